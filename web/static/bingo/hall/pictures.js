/** The small drawings that every hall screen shares: a ball, and a pattern. */
/** @import { Goal } from "../events.js" */
import { lookup } from "../../text/index.js";
import { h } from "../../ui/dom.js";
import { ball } from "../../ui/tokens.js";
import { gridOf, includes, letterOf, shadeOf, ways } from "./patterns.js";

/** @param {string} pattern */
export const patternName = (pattern) => lookup(`pattern.${pattern}`, pattern);

/**
 * @param {string} style
 * @param {number} number
 */
export function numberBall(style, number) {
  const element = ball(number, shadeOf(style, number));
  if (style === "75") element.prepend(h("i", {}, letterOf(style, number)));
  return element;
}

/**
 * @param {string} style
 * @param {Goal} goal
 * @param {number} [turn] picks one of the ways to make a pattern that has several
 */
export function patternPicture(style, goal, turn = 0) {
  const { rows, columns } = gridOf(style);
  const all = ways(goal);
  const way = all[turn % all.length];
  const dots = Array.from({ length: rows * columns }, (_, cell) => h("i", { class: includes(way, cell) && "on" }));
  return h("span", { class: "hall-pattern", "--columns": columns, "aria-hidden": "true" }, ...dots);
}
