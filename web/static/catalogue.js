/** @import { GameModule } from "./types.js" */
import { h } from "./ui/dom.js";

/** @type {Record<string, () => Promise<GameModule>>} */
const catalogue = {
  bingo: () => import("./bingo/index.js"),
  puyo: () => import("./puyo/index.js"),
  versus: () => import("./versus/index.js"),
};

export const gameNames = Object.keys(catalogue);

/**
 * Fetches a game's code and its style sheet.
 * @param {string} name
 */
export async function loadGame(name) {
  const styled = new Promise((onload, onerror) => {
    const href = `static/${name}/style.css`;
    document.head.append(h("link", { rel: "stylesheet", href, onload, onerror }));
  });
  const [game] = await Promise.all([catalogue[name](), styled]);
  return game;
}
