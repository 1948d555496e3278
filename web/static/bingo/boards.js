/** What can fill the middle of the table. Each is built once and then updated call by call. */
/** @import { Member, Options } from "../types.js" */
/** @import { Bingo } from "./state.js" */
import { t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { ball } from "../ui/tokens.js";
import { createCard } from "./card.js";
import { optionFields } from "./options.js";

/** @typedef {{element: HTMLElement, update: (state: Bingo) => void}} Board */

/**
 * @param {Options} options
 * @returns {Board}
 */
export function lobby(options) {
  const rules = { ...options };
  for (const { name, initial } of optionFields) rules[name] ??= initial(rules);
  const element = h(
    "div",
    { class: "lobby" },
    h("div", { class: "balls", "aria-hidden": "true" }, ...[...t("bingo.letters")].map(ball)),
    h("p", {}, t("bingo.how")),
    h("p", { class: "rules" }, t("bingo.rules", { ...rules, count: rules.lines })),
  );
  return { element, update() {} };
}

/**
 * @param {number[]} numbers
 * @param {string} you
 * @param {(number: number) => void} call
 * @returns {Board}
 */
export function ownCard(numbers, you, call) {
  const card = createCard(numbers, t("bingo.your_card"), call);
  return { element: card.element, update: ({ called, turn }) => card.update(called, turn === you) };
}

/**
 * Every number in the pool, lit as it is called.
 * @param {number} pool
 * @returns {Board}
 */
export function callsBoard(pool) {
  const slots = Array.from({ length: pool }, (_, index) => ball(index + 1, index + 1));
  const columns = Math.ceil(Math.sqrt(pool));
  const element = h("div", { class: "calls", role: "img", "--columns": columns }, ...slots);
  return {
    element,
    update({ called }) {
      element.ariaLabel = t("bingo.called_so_far", { numbers: called.join(", ") });
      slots.forEach((slot, index) => {
        slot.classList.toggle("uncalled", !called.includes(index + 1));
        slot.classList.toggle("latest", called.at(-1) === index + 1);
      });
    },
  };
}

/**
 * @param {Member[]} players
 * @param {Record<string, number[]>} cards
 * @returns {Board}
 */
export function gallery(players, cards) {
  const shown = players.map(({ id, name }) => {
    const card = createCard(cards[id], t("bingo.card_of", { name }));
    const caption = h("figcaption", {}, icon("crown"), h("bdi", { class: "name" }, name));
    return { id, card, figure: h("figure", {}, caption, card.element) };
  });
  const element = h(
    "div",
    { class: "gallery", role: "group", tabindex: 0, "aria-label": t("bingo.all_cards") },
    ...shown.map(({ figure }) => figure),
  );
  return {
    element,
    update({ called, winners }) {
      for (const { id, card, figure } of shown) {
        card.update(called);
        figure.classList.toggle("winner", winners?.includes(id) ?? false);
      }
    },
  };
}
