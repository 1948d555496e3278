/** One attempt at a lesson's step. Pairs land at once, and the server's verdict follows. */
/** @import { Move } from "../puyo/events.js" */
/** @import { Failure } from "../types.js" */
/** @import { Attempt, Step } from "./types.js" */

/**
 * @param {Step} step
 * @param {(moves: Move[]) => Promise<{data?: Attempt, failure?: Failure}>} judge
 * @param {() => void} onAnswer called when the attempt ends, or the server cannot be reached
 */
export function createAttempt(step, judge, onAnswer) {
  const attempt = {
    step,
    /** @type {Move[]} */
    moves: [],
    /** @type {Attempt | undefined} */
    ending: undefined,
    /** @type {Failure | undefined} */
    failure: undefined,

    /** The pair in hand, if there is one. @returns {string | undefined} */
    pair: () => (attempt.ending ? undefined : step.pairs[attempt.moves.length]),

    /** @param {Move} move */
    place(move) {
      attempt.moves = [...attempt.moves, move];
      return attempt.ask();
    },

    /** @param {number} count how many moves to keep */
    rewind(count) {
      attempt.moves = attempt.moves.slice(0, Math.max(count, 0));
      attempt.ending = attempt.failure = undefined;
    },

    async ask() {
      const asked = attempt.moves;
      attempt.failure = undefined;
      const { data, failure } = await judge(asked);
      // A later move has its own answer on the way, and that covers this one.
      if (asked !== attempt.moves || (data && !data.verdict)) return;
      if (data) attempt.moves = asked.slice(0, data.verdict === "no_room" ? data.played + 1 : data.played);
      attempt.ending = data;
      attempt.failure = failure;
      onAnswer();
    },
  };
  return attempt;
}
