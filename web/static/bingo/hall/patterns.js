/** What a pattern asks of a card. A set of cells is a number with a bit for each, row by row. */
/** @import { Goal } from "../events.js" */

export const LETTERS = [..."BINGO"];

/** @param {string} style */
export const gridOf = (style) => (style === "90" ? { rows: 3, columns: 9 } : { rows: 5, columns: 5 });

/**
 * @param {number} set
 * @param {number} cell
 */
export const includes = (set, cell) => Boolean((set >> cell) & 1);

/** @param {number[]} cells */
export const setOf = (cells) => cells.reduce((set, cell) => set | (1 << cell), 0);

/**
 * Every set of cells that makes the pattern.
 * @param {Pick<Goal, "parts" | "need">} goal
 * @returns {number[]}
 */
export function ways({ parts, need }) {
  if (need === 0) return [0];
  return parts.flatMap((part, i) => ways({ parts: parts.slice(i + 1), need: need - 1 }).map((rest) => part | rest));
}

/**
 * How near a card is.
 * @param {Goal} goal
 * @param {number[]} card
 * @param {number[]} marked
 * @returns {{away: number, best: number}} how many numbers it needs, and the cells of the ways that need so few
 */
export function measure(goal, card, marked) {
  const open = card.flatMap((number, cell) => (number === 0 || marked.includes(number) ? [] : [cell]));
  const needs = ways(goal).map((way) => ({ way, count: open.filter((cell) => includes(way, cell)).length }));
  const away = Math.min(...needs.map(({ count }) => count));
  return { away, best: needs.reduce((set, { way, count }) => (count === away ? set | way : set), 0) };
}

/**
 * The letter over a number's column, on a 75-ball card.
 * @param {string} style
 * @param {number} number
 */
export const letterOf = (style, number) => (style === "75" ? LETTERS[Math.floor((number - 1) / 15)] : "");

/**
 * A number's colour, which goes by its column.
 * @param {string} style
 * @param {number} number
 */
export const shadeOf = (style, number) =>
  style === "75" ? Math.floor((number - 1) / 15) : Math.min(Math.floor(number / 10), 8) % 5;
