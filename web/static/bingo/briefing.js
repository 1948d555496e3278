/** @import { GameContext } from "../types.js" */
/** @import { BingoEvent } from "./events.js" */
/** @import { Bingo } from "./state.js" */
import { lookup, t } from "../text/index.js";
import { h, refiller } from "../ui/dom.js";
import { roundSize } from "./round-size.js";

/** @param {import("../types.js").Options} options */
function howToPlay(options) {
  const sentences = [
    lookup(`how.${options.caller}`, "", options),
    +options.arrange_seconds > 0 && t("bingo.how_arrange"),
    options.claim ? t("bingo.how_claim") : t("bingo.how_marks"),
    +options.places > 1 && t("bingo.how_places", options),
    +options.teams > 0 && t("bingo.how_teams", options),
    options.open_cards && t("bingo.how_open"),
  ];
  return sentences.filter(Boolean).join(" ");
}

/**
 * Bingo's part of the lobby: the rules as they are set, and the host's tools.
 * @param {GameContext<BingoEvent>["table"]} table
 */
export function createBriefing(table) {
  const words = h("div");
  const tools = h("div", { class: "row" });
  const [showWords, showTools] = [words, tools].map(refiller);

  /**
   * @param {Bingo} state
   * @param {import("../ui/dom.js").Child[]} hostTools
   */
  function update({ list }, hostTools) {
    const { options } = table;
    const count = roundSize(list, +options.size);
    const drawn =
      count < list.words ? t("bingo.pool_sample", { count, total: list.words }) : t("bingo.pool_words", { count });
    const pool = options.words ? drawn : t("bingo.pool_numbers", options);
    showWords(
      h("h2", { class: "rules" }, t("bingo.rules", { ...options, pool, count: options.lines })),
      h("p", {}, howToPlay(options)),
    );
    showTools(...hostTools);
  }

  return { element: h("div", { class: "briefing" }, words, tools), update };
}
