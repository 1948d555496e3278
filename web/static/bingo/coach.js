/** @import { Bingo } from "./state.js" */
import { locale, t } from "../text/index.js";
import { label } from "./state.js";

/** @typedef {{level: string, number: number, lines: number[], plan: number[]}} Advice what a bot makes of a call */

/**
 * @param {number[]} lines
 * @param {number} size
 */
function lineNames(lines, size) {
  const names = lines.map((line) => {
    if (line < size) return t("coach.row", { n: line + 1 });
    if (line < 2 * size) return t("coach.column", { n: line - size + 1 });
    return line === 2 * size ? t("coach.falling") : t("coach.rising");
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
  const values = { name, best: label(state, number), call: label(state, played), lines: lineNames(lines, state.size) };
  if (level === "hard") return t("coach.chasing", values);
  return played === number ? t("coach.agrees", values) : t("coach.differs", values);
}
