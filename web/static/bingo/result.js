/** The end of a match: the winning card, the winner's name and the podium. */
/** @import { Board, Plan } from "./boards.js" */
/** @import { Who } from "./commentary.js" */
/** @import { Bingo } from "./state.js" */
import { t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { resultCard } from "../ui/result.js";
import { createCard } from "./card.js";
import { headline, holderOf, reasons } from "./commentary.js";
import { textWidth } from "./fit.js";
import { placeOf, standings, together } from "./state.js";

/**
 * @param {Bingo} state
 * @param {string} you
 * @param {Who} who
 * @param {boolean} live it has just happened, so the lines light up in turn
 * @returns {Board}
 */
function resultBoard(state, you, who, live) {
  const { cards, called, lines, target } = state;
  const winners = state.winners ?? [];
  const holder = placeOf(state, you) > 0 ? you : winners[0];
  const name = t("bingo.card_of", { name: holderOf(who)(holder).name });
  const card = createCard(cards?.[holder] ?? [], state, { name });
  card.update({ marked: called, latest: called.at(-1) });

  const placings = standings(state).map(({ id, place }) => ({
    member: holderOf(who)(id),
    place,
    note: state.claim
      ? t("bingo.call_number", { count: state.podium[place - 1]?.calls ?? called.length })
      : t("bingo.line_count", { count: lines[id] }),
  }));
  const offPodium = you in lines && !placings.some(({ member }) => together(state, member.id, you));
  const progress = { lines: lines[you], target };
  const own = state.claim ? t("result.calls_made", progress) : t("bingo.your_lines", progress);
  const sentences = [...reasons(state, who), offPodium && own];
  const title = headline(state, { you }, who);
  const summary = resultCard({
    title,
    detail: sentences.filter(Boolean).join(" "),
    placings,
  });
  const element = h(
    "div",
    { class: "bingo-result panel night", tabindex: 0, "--title-ems": textWidth(title).toFixed(1) },
    h("div", { class: "winning-card" }, card.element),
    summary,
  );
  element.classList.toggle("celebrating", live);
  return { element, update() {} };
}

/**
 * @param {Bingo} state of a match that has a winner
 * @param {string} you
 * @param {Who} who
 * @param {boolean} live
 * @returns {Plan}
 */
export function resultPlan(state, you, who, live) {
  const faces = state.order.map(who).map(({ name, avatar }) => [name, avatar]);
  return { source: [state.winners, state.cards, faces], build: () => resultBoard(state, you, who, live) };
}
