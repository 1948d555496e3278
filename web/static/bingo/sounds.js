/** Which sound a change makes. */
/** @import { Bingo } from "./state.js" */
import { contenders, oneCallAway, placeOf } from "./state.js";

/** @typedef {[name: Parameters<typeof import("../ui/sound.js").playSound>[0], step?: number]} Sound */

/**
 * Whether a win has just come within reach: the viewer's own, or for one who watches, anyone's.
 * @param {Bingo} before
 * @param {Bingo} after
 * @param {string} you
 */
function cameClose(before, after, you) {
  if (after.card) return oneCallAway(after, you) && !oneCallAway(before, you);
  return contenders(after).players.length > contenders(before).players.length;
}

/**
 * The sound of the most important thing that an event has changed, if there is one.
 * @param {Bingo} before
 * @param {Bingo} after
 * @param {string} you
 * @returns {Sound | undefined}
 */
export function soundOf(before, after, you) {
  const { winners, card, turn, lines, called, clue, marks, claims, podium } = after;
  if (winners !== before.winners) {
    if (!winners?.length) return undefined;
    return [!card || placeOf(after, you) ? "win" : "lose"];
  }
  if (placeOf(after, you) > placeOf(before, you)) return ["win"];
  if (claims.length > before.claims.length || podium.length > before.podium.length) return ["go"];
  if (lines[you] > before.lines[you]) return ["line", lines[you] - 1];
  if (cameClose(before, after, you)) return ["near"];
  if (turn === you && before.turn !== you) return ["turn"];
  if (called !== before.called) return ["call"];
  if (clue !== before.clue) return ["count"];
  if (marks.length !== before.marks.length) return [marks.length > before.marks.length ? "mark" : "land"];
  return undefined;
}
