/** @import { GameContext } from "../types.js" */
/** @import { Move } from "./events.js" */
/** @import { Lab } from "./state.js" */

/** More than anyone drops in a round trip or a long chain. */
export const MAX_WAITING = 16;

/**
 * Lets a person play ahead of the server. Their drops wait here, and go out in order as the room is ready for each.
 * @param {GameContext["send"]} send
 * @param {() => Lab} current
 * @param {() => void} render
 */
export function createDrops(send, current, render) {
  /** @type {(Move & {piece: number})[]} */
  let waiting = [];
  let sending = false;

  /** The drops that the field does not show yet. */
  const unseen = () => waiting.filter(({ piece }) => piece >= current().played);
  /** The number of the pair in hand. */
  const piece = () => (unseen().at(-1)?.piece ?? current().played - 1) + 1;

  /** Call this whenever a chain may have ended. */
  async function flush() {
    if (sending) return;
    sending = true;
    while (waiting.length > 0 && !current().resolving) {
      const [first] = waiting;
      const accepted = await send({ type: "place", ...first });
      // The later drops were aimed at a field that a refused one never made.
      if (waiting[0] === first) waiting = accepted ? waiting.slice(1) : [];
      render();
    }
    sending = false;
  }

  /**
   * @param {Move} move
   * @returns {boolean} whether there was room for it
   */
  function add(move) {
    if (waiting.length >= MAX_WAITING) return false;
    waiting.push({ ...move, piece: piece() });
    flush();
    return true;
  }

  function cancel() {
    waiting = [];
  }

  return { add, flush, cancel, piece, unseen };
}
