/** The coach's note on a call in a replay. */
/** @import { Bingo } from "./state.js" */
import { locale, t } from "../text/index.js";
import { label } from "./state.js";

/** @typedef {{level: string, number: number, lines: number[], plan: number[]}} Advice what a bot makes of a call */

/**
 * @param {number[]} lines
 * @param {import("./shape.js").Shape} shape
 */
function lineNames(lines, { rows, columns }) {
  const names = lines.map((line) => {
    if (line < rows) return t("coach.row", { n: line + 1 });
    if (line < rows + columns) return t("coach.column", { n: line - rows + 1 });
    return line === rows + columns ? t("coach.falling") : t("coach.rising");
  });
  return new Intl.ListFormat(locale).format(names);
}

/**
 * @param {Bingo} state just after the call
 * @param {Advice} advice
 * @param {string} name the caller's
 */
export function coaching(state, { level, number, lines }, name) {
  const played = state.last?.number ?? number;
  const values = { name, best: label(state, number), call: label(state, played), lines: lineNames(lines, state.shape) };
  if (level === "hard") return t("coach.chasing", values);
  return played === number ? t("coach.agrees", values) : t("coach.differs", values);
}
