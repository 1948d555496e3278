/** How a field is going for its player. */
/** @import { Mood } from "../ui/avatar-art.js" */
/** @import { Board } from "./state.js" */
import { COLUMNS, EMPTY } from "../puyo/state.js";

/** The round is lost when this column is 12 high. */
const LOSING_COLUMN = 2;
const DANGEROUS_HEIGHT = 10;
/** The most nuisance that falls at once. */
export const FULL_DROP = 30;

/** Whether the next fall of nuisance would leave no room for more than a pair. @param {Board} board */
export function inDanger({ field, queue, state }) {
  if (state === "lost") return false;
  const height = field.filter((row) => row[LOSING_COLUMN] !== EMPTY).length;
  const falling = Math.min(queue.ready + queue.pending, FULL_DROP);
  return height + Math.floor(falling / COLUMNS) >= DANGEROUS_HEIGHT;
}

/**
 * @param {Board} board
 * @param {boolean} [won] undefined while the round is undecided
 * @returns {Mood}
 */
export function moodOf(board, won) {
  if (won) return "happy";
  if (won === false || board.state === "lost") return "lost";
  if (board.chain > 0) return "fierce";
  if (inDanger(board) || board.state === "nuisance" || board.queue.ready + board.queue.pending >= FULL_DROP) {
    return "worried";
  }
  return board.all_clear ? "happy" : "calm";
}
