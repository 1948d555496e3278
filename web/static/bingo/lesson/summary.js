/** What a lesson's report adds up to. */
/** @import { ReportEvent, ReportedFor } from "../events.js" */

/** @typedef {Omit<ReportEvent, "type">} Report */

/**
 * @param {Report} report
 * @param {number} number
 */
export const wordOf = ({ words }, number) => words?.[number - 1] ?? String(number);

/**
 * @param {ReportedFor} player
 * @param {string} verdict
 */
export const answersWith = ({ answers }, verdict) => answers.filter((answer) => answer.verdict === verdict);

/**
 * The calls that gave trouble, worst first. Someone had trouble with a call if they did not mark it,
 * marked it only once it was shown, or marked something else for it and never found it.
 * @param {Report} report
 * @returns {{number: number, missed: number, tried: number, mistakenFor: number[]}[]}
 */
export function missedCalls({ called, players }) {
  const calls = called.map((number) => {
    const answered = players
      .map(({ answers }) =>
        answers.filter((answer) => (answer.verdict === "wrong" ? answer.during : answer.number) === number),
      )
      .filter((answers) => answers.length > 0);
    const failed = answered.filter((answers) => !answers.some(({ verdict }) => verdict === "right"));
    const mistakes = failed.flat().filter(({ verdict }) => verdict === "wrong");
    const mistakenFor = [...new Set(mistakes.map((answer) => answer.number))];
    return { number, missed: failed.length, tried: answered.length, mistakenFor };
  });
  return calls.filter(({ missed }) => missed > 0).sort((a, b) => b.missed - a.missed || a.tried - b.tried);
}
