/** @import { GameModule } from "./types.js" */
import { loadMessages } from "./text/index.js";
import { loadStyle } from "./ui/style.js";

/** @type {Record<string, {code: () => Promise<GameModule>, style: string}>} */
const catalogue = {
  bingo: { code: () => import("./bingo/index.js"), style: "static/bingo/style.css" },
  puyo: { code: () => import("./puyo/index.js"), style: "static/puyo/style.css" },
  versus: { code: () => import("./versus/index.js"), style: "static/versus/style.css" },
};

export const gameNames = Object.keys(catalogue);

/**
 * Fetches a game's messages, code and style sheet.
 * @param {string} name
 */
export async function loadGame(name) {
  const { code, style } = catalogue[name];
  const parts = /** @type {const} */ ([loadMessages(name).then(code), loadStyle(style)]);
  // After a deploy both are gone. That is no failure to report, since the request for the code reloads the page.
  await Promise.allSettled(parts);
  const [game] = await Promise.all(parts);
  return game;
}

/**
 * Starts to fetch a game while its socket opens. The room reports any failure.
 * @param {string} [name]
 */
export function preloadGame(name) {
  if (name) loadGame(name).catch(() => {});
}
