/** @import { Message } from "../types.js" */

/**
 * @typedef {string[]} Field rows from the top, the hidden one first
 * @typedef {[row: number, column: number]} Cell
 * @typedef {[column: number, from: number, to: number]} Fall
 * @typedef {{field: Field, resolving: boolean, chain: number, score: number, can_rewind: boolean}} Lab
 */

export const COLUMNS = 6;
export const ROWS = 13;
export const EMPTY = ".";
export const NUISANCE = "O";

/** @type {Field} */
export const EMPTY_FIELD = Array(ROWS).fill(EMPTY.repeat(COLUMNS));

/**
 * @param {Lab} state
 * @param {Message} event
 * @returns {Lab}
 */
export function advance(state, { type, field, chain, chains, score }) {
  switch (type) {
    case "field":
      return { field, resolving: false, chain: 0, score: 0, can_rewind: false };
    case "snapshot":
      return { field, resolving: true, chain, score, can_rewind: true };
    case "resolved":
      return { ...state, field, resolving: false, chain: chains, score };
    default:
      return state;
  }
}
