/** @import { GameModule } from "./types.js" */
import { loadMessages } from "./text/index.js";
import { h } from "./ui/dom.js";

/** @type {Record<string, () => Promise<GameModule>>} */
const catalogue = {
  bingo: () => import("./bingo/index.js"),
  puyo: () => import("./puyo/index.js"),
  versus: () => import("./versus/index.js"),
};

export const gameNames = Object.keys(catalogue);

/**
 * Fetches a game's messages, code and style sheet.
 * @param {string} name
 */
export async function loadGame(name) {
  const styled = new Promise((onload, onerror) => {
    const href = `static/${name}/style.css`;
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  const [game] = await Promise.all([loadMessages(name).then(catalogue[name]), styled]);
  return game;
}
