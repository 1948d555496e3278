/** @import { Options } from "../types.js" */
/** @import { Board } from "./boards.js" */
import { lookup, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { ball } from "../ui/tokens.js";

/**
 * @param {Options} options
 * @param {number} words the length of the room's list
 * @param {HTMLElement | false} presets
 * @returns {Board}
 */
export function lobby(options, words, presets) {
  const pool = options.words ? t("bingo.pool_words", { count: words }) : t("bingo.pool_numbers", options);
  const extras = [
    +options.arrange_seconds > 0 && t("bingo.how_arrange"),
    options.claim ? t("bingo.how_claim") : t("bingo.how_marks"),
    +options.places > 1 && t("bingo.how_places", options),
    options.open_cards && t("bingo.how_open"),
  ];
  const sentences = [lookup(`how.${options.caller}`, "", options), ...extras].filter(Boolean);
  const element = h(
    "div",
    { class: "lobby" },
    h("div", { class: "balls", "aria-hidden": "true" }, ...[...t("bingo.letters")].map(ball)),
    h("ul", {}, ...sentences.map((sentence) => h("li", {}, String(sentence)))),
    h("p", { class: "rules" }, t("bingo.rules", { ...options, pool, count: options.lines })),
    presets,
  );
  return { element, update() {} };
}
