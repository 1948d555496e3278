/** @import { Message } from "../types.js" */

/**
 * @typedef {object} Bingo
 * @property {number[] | null} card
 * @property {number[]} called
 * @property {string[]} order
 * @property {string | null} turn
 * @property {Record<string, number>} lines
 * @property {number} size
 * @property {number} target
 * @property {number} pool
 * @property {number | null} deadline
 * @property {number | null} turn_ms
 * @property {{by: string, number: number, stand_in: boolean} | null} last
 * @property {Record<string, string>} names
 * @property {string[]} gone
 * @property {string[] | null} winners
 * @property {Record<string, number[]> | null} cards
 */

/**
 * @param {any} view
 * @returns {Bingo}
 */
export function fromView(view) {
  const { called, order, lines, names, gone } = view;
  return {
    ...view,
    called: called ?? [],
    order: order ?? [],
    lines: lines ?? {},
    names: names ?? {},
    gone: gone ?? [],
  };
}

/**
 * @param {Bingo} state
 * @param {Message} event
 * @returns {Bingo}
 */
export function advance(state, event) {
  switch (event.type) {
    case "called": {
      const { by, number, stand_in, lines, turn, deadline } = event;
      return { ...state, called: [...state.called, number], last: { by, number, stand_in }, lines, turn, deadline };
    }
    case "clock":
      return { ...state, deadline: event.deadline };
    case "abandoned":
      return { ...state, gone: [...state.gone, event.by] };
    case "finished":
      return { ...state, turn: null, deadline: null, winners: event.winners ?? [], cards: event.cards };
    default:
      return state;
  }
}

/**
 * The lines to strike on a card, each as the indexes of its cells.
 * @param {number[]} card
 * @param {number[]} called
 */
export function completeLines(card, called) {
  const size = Math.sqrt(card.length);
  const steps = [...Array(size).keys()];
  const line = (/** @type {number} */ first, /** @type {number} */ stride) => steps.map((i) => first + i * stride);
  const lines = [
    ...steps.map((row) => line(row * size, 1)),
    ...steps.map((column) => line(column, size)),
    line(0, size + 1),
    line(size - 1, size - 1),
  ];
  return lines.filter((cells) => cells.every((cell) => called.includes(card[cell])));
}
