/** A card's geometry. Whatever draws or judges a card takes a shape, and assumes nothing else of it. */

/**
 * @typedef {object} Shape
 * @property {number} columns
 * @property {number} rows
 * @property {number[][]} lines each as the indexes of its cells, from one end to the other
 */

/**
 * The card of the game in turns. Its lines are rows, columns, then diagonals, as the server counts them.
 * @param {number} size
 * @returns {Shape}
 */
export function squareShape(size) {
  const steps = [...Array(size).keys()];
  const line = (/** @type {number} */ first, /** @type {number} */ stride) => steps.map((i) => first + i * stride);
  const rows = steps.map((row) => line(row * size, 1));
  const columns = steps.map((column) => line(column, size));
  const diagonals = [line(0, size + 1), line(size - 1, size - 1)];
  return { columns: size, rows: size, lines: [...rows, ...columns, ...diagonals] };
}

/**
 * A cell's row and column, from 0.
 * @param {Shape} shape
 * @param {number} cell
 */
export const positionOf = ({ columns }, cell) => ({ row: Math.floor(cell / columns), column: cell % columns });

/**
 * The finished lines, in the order in which they were finished.
 * @param {Shape} shape
 * @param {number[]} card
 * @param {number[]} marked oldest first
 */
export function completeLines({ lines }, card, marked) {
  const finishedAt = (/** @type {number[]} */ line) => Math.max(...line.map((cell) => marked.indexOf(card[cell])));
  return lines
    .filter((line) => line.every((cell) => marked.includes(card[cell])))
    .sort((a, b) => finishedAt(a) - finishedAt(b));
}

/**
 * The numbers that would each finish a card, if it is one short.
 * @param {Shape} shape
 * @param {number[]} card
 * @param {number[]} marked
 * @param {number} target how many lines finish it
 */
export function winningCalls({ lines }, card, marked, target) {
  const gaps = lines.map((line) => line.map((cell) => card[cell]).filter((number) => !marked.includes(number)));
  if (gaps.filter((gap) => gap.length === 0).length >= target) return [];
  const linesWith = (/** @type {number} */ call) => gaps.filter((gap) => gap.every((number) => number === call)).length;
  return card.filter((number) => linesWith(number) >= target);
}
