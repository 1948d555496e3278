/** Asks for the expert's moves one at a time, so that a page never has more than one search in the server's queue. */
/** @import { Failure } from "../types.js" */
/** @import { Placement } from "./types.js" */

/**
 * @typedef {{field: string[], pairs: string[], incoming: number, within: number}} Question
 * @typedef {{data?: Placement, failure?: Failure}} Answer
 */

/**
 * @param {(question: Question) => Promise<Answer>} ask
 * @param {() => void} onAnswer
 */
export function createAdviser(ask, onAnswer) {
  /** @type {Map<string, Answer>} */
  const answers = new Map();
  /** @type {Question[]} */
  let wanted = [];
  let asking = false;

  const answerTo = (/** @type {Question} */ question) => answers.get(JSON.stringify(question));

  async function askNext() {
    const question = wanted.find((each) => !answerTo(each));
    if (asking || !question) return;
    asking = true;
    answers.set(JSON.stringify(question), await ask(question));
    asking = false;
    onAnswer();
    askNext();
  }

  return {
    answerTo,

    /**
     * Replaces what is still to be asked. A question that has failed gets another try.
     * @param {Question[]} questions the most urgent first
     */
    want(questions) {
      for (const [key, { failure }] of answers) if (failure) answers.delete(key);
      wanted = questions;
      askNext();
    },
  };
}
