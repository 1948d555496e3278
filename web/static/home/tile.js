/** @import { Command } from "../types.js" */
import { gameTitle } from "../text/index.js";
import { h } from "../ui/dom.js";
import { helpButton } from "../ui/help.js";

/** @typedef {(room: object, opening?: Command[]) => void} Play creates a room, enters it and sends the commands */

/**
 * A game's place on the home page.
 * @param {string} game
 * @param {{poster: HTMLElement, pitch: string}} look
 * @param {HTMLElement[]} actions
 */
export function gameTile(game, { poster, pitch }, ...actions) {
  const words = h("div", {}, h("h2", {}, gameTitle(game)), h("p", {}, pitch), helpButton(game));
  return h("section", { class: `tile panel tile-${game}` }, poster, words, h("div", { class: "ways" }, ...actions));
}
