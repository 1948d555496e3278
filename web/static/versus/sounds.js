/** @import { VersusEvent } from "./events.js" */
/** @import { Versus } from "./state.js" */
import { playSound } from "../ui/sound.js";
import { inDanger } from "./mood.js";
import { isLive } from "./state.js";

/**
 * Plays what a live event sounds like.
 * @param {VersusEvent} event
 * @param {{before: Versus, after: Versus}} change
 * @param {string} you empty unless you are playing
 */
export function sound(event, { before, after }, you) {
  /** @param {string | null | undefined} winner */
  const result = (winner) => winner && playSound(you && winner !== you ? "lose" : "win");
  const threatened = (/** @type {Versus} */ state) =>
    isLive(state) && you in state.boards && inDanger(state.boards[you]);

  if (event.type === "snapshot" && event.attack) {
    playSound("pop", event.chain - 1);
    if (event.attack.cancelled > 0) playSound("offset");
    if (event.attack.sent > 0) playSound("attack", event.chain - 1);
  }
  if (event.type === "resolved" && event.all_clear && event.chains > 0) playSound("clear");
  if (event.type === "go") playSound("go");
  if (event.type === "margin" || event.type === "wave") playSound("near");
  if (event.type === "nuisance") playSound("nuisance");
  if (event.type === "round") result(event.winner);
  if (event.type === "finished" && !before.result) result(event.winners[0]);
  if (threatened(after) && !threatened(before)) playSound("danger");
}
