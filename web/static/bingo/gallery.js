/** Several players' cards side by side. */
/** @import { Member } from "../types.js" */
/** @import { Board } from "./boards.js" */
/** @import { Design } from "./card.js" */
import { t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { createCard } from "./card.js";
import { winningCalls } from "./shape.js";
import { running } from "./state.js";

/** Past this many across, cards are at their least size on any screen. */
const MOST_ACROSS = 12;

/**
 * A CSS length: the widest that so many cards can be with all in view, at any number across.
 * @param {number} count
 * @param {import("./shape.js").Shape} shape
 */
function widthToFit(count, { columns, rows }) {
  const widths = Array.from({ length: Math.min(count, MOST_ACROSS) }, (_, index) => {
    const across = index + 1;
    const height = `100cqh / ${Math.ceil(count / across)} - var(--caption) - var(--gap)`;
    return `min(100cqw / ${across} - var(--gap), (${height}) * ${columns / rows})`;
  });
  return `max(${widths})`;
}

/**
 * @param {Member[]} players
 * @param {Record<string, number[]>} cards
 * @param {Design} design
 * @returns {Board}
 */
export function gallery(players, cards, design) {
  const { shape, words } = design;
  const shown = players.map((player) => {
    const { id, name } = player;
    const card = createCard(cards[id], design, { name: t("bingo.card_of", { name }) });
    const caption = h("figcaption", {}, avatar(player), h("bdi", { class: "name" }, name), icon("crown"));
    return { id, card, figure: h("figure", {}, caption, card.element) };
  });
  const element = h(
    "div",
    {
      class: words ? "gallery wordy" : "gallery",
      role: "group",
      tabindex: 0,
      "aria-label": t("bingo.all_cards"),
      "--columns": shape.columns,
      "--rows": shape.rows,
      "--width-to-fit": widthToFit(players.length, shape),
    },
    ...shown.map(({ figure }) => figure),
  );
  return {
    element,
    enlargeable: Boolean(words),
    update(state, advice) {
      const { called, winners, target, last } = state;
      for (const { id, card, figure } of shown) {
        const look = { marked: called, latest: called.at(-1) };
        if (advice && id === last?.by) {
          card.update({ ...look, wanted: [advice.number], aims: advice.lines.map((line) => shape.lines[line]) });
          figure.scrollIntoView({ block: "nearest" });
        } else {
          const starred = running(state) && !advice;
          card.update({ ...look, wanted: starred ? winningCalls(shape, cards[id], called, target) : [] });
        }
        figure.classList.toggle("winner", winners?.includes(id) ?? false);
      }
    },
  };
}
