/** What the practice pages work out about a field by themselves. What pops is for the server to say. */
/** @import { Move } from "../puyo/events.js" */
/** @import { Field } from "../puyo/state.js" */
/** @import { Step } from "./types.js" */
import { EMPTY } from "../puyo/state.js";

/** Where the child is from the axis, by rotation. */
const ACROSS = [0, 1, 0, -1];
const CHILD_BELOW = 2;

/**
 * @param {Field} field
 * @param {string} pair
 * @param {Move} move
 * @returns {Field}
 */
function land(field, [axis, child], { column, rotation }) {
  const rows = field.map((row) => [...row]);
  const halves = [
    { kind: axis, at: column },
    { kind: child, at: column + ACROSS[rotation] },
  ];
  for (const { kind, at } of rotation === CHILD_BELOW ? halves.reverse() : halves) {
    const lowest = rows.filter((row) => row[at] === EMPTY).at(-1);
    if (lowest) lowest[at] = kind;
  }
  return rows.map((row) => row.join(""));
}

/**
 * A step's field with some of its pairs landed.
 * @param {Pick<Step, "field" | "pairs">} step
 * @param {Move[]} moves
 */
export const fieldAfter = ({ field, pairs }, moves) =>
  moves.reduce((built, move, i) => land(built, pairs[i], move), field);

/**
 * The puyos of a field that lie where another has none.
 * @param {Field} field
 * @param {Field} other
 */
export const added = (field, other) =>
  field.flatMap((text, row) =>
    [...text].flatMap((kind, column) =>
      kind !== EMPTY && other[row][column] === EMPTY ? [{ kind, row, column }] : [],
    ),
  );

/**
 * How many of some moves can be kept on the way to a step's solution. Two moves that build the same are the same.
 * @param {Pick<Step, "field" | "pairs" | "solution">} step
 * @param {Move[]} moves
 */
export function movesOnTrack(step, moves) {
  const built = (/** @type {Move[]} */ line, /** @type {number} */ count) =>
    fieldAfter(step, line.slice(0, count)).join();
  let kept = Math.min(moves.length, step.solution.length - 1);
  while (kept > 0 && built(moves, kept) !== built(step.solution, kept)) kept--;
  return kept;
}
