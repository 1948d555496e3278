/** @import { Command } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
import { gameTitle } from "../text/index.js";
import { h } from "../ui/dom.js";
import { helpButton } from "../ui/help.js";

/**
 * The ways into a room. Each reports its own failure.
 * @typedef {object} Launcher
 * @property {(room: object, opening?: Command[]) => void} play creates a room, enters it and sends the commands
 * @property {(game: string) => void} quick finds a stranger
 */

/**
 * A game's place on the home page.
 * @param {string} game
 * @param {{poster: Child[], pitch: string}} look
 * @param {HTMLElement[]} ways each starts play in one click; most are a `modeButton`
 */
export function gameTile(game, { poster, pitch }, ...ways) {
  return h(
    "section",
    { class: `tile panel tile-${game}` },
    h(
      "div",
      { class: "poster" },
      h("h2", {}, gameTitle(game)),
      h("div", { class: "poster-art", "aria-hidden": "true" }, ...poster),
      helpButton(game),
    ),
    h("p", { class: "pitch" }, pitch),
    h("div", { class: "ways" }, ...ways),
  );
}
