/** What can fill the middle of the table. Each is built once and then updated call by call. */
/** @import { Member, Options } from "../types.js" */
/** @import { Bingo } from "./state.js" */
/** @import { Advice } from "./panels.js" */
import { lookup, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { arrowKeys } from "../ui/grid.js";
import { icon } from "../ui/icons.js";
import { ball } from "../ui/tokens.js";
import { createCard } from "./card.js";
import { allLines, label, racing, running, winningCalls } from "./state.js";

/**
 * @typedef {object} Board
 * @property {HTMLElement} element
 * @property {HTMLElement[]} [tools] go under the board, in place of the usual notes and buttons
 * @property {(state: Bingo, advice?: Advice) => void} update
 */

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

/** The marks that show on the viewer's own card. @param {Bingo} state */
export const ownMarks = ({ claim, marks, called }) => (claim ? marks : called);

/**
 * @param {number[]} numbers
 * @param {string[] | undefined} words
 * @param {string} you
 * @param {(number: number) => void} press
 * @returns {Board}
 */
export function ownCard(numbers, words, you, press) {
  const card = createCard(numbers, { name: t("bingo.your_card"), words, press });
  return {
    element: card.element,
    update(state) {
      const marked = ownMarks(state);
      const live = state.turn === you;
      card.update({
        marked,
        live,
        latest: marked.at(-1),
        wanted: winningCalls(numbers, marked, state.target),
        enabled: (number) => (state.claim ? racing(state, you) : live && !marked.includes(number)),
      });
    },
  };
}

/**
 * The pool, lit as it is called. Uncalled words are listed only for a host who picks from them.
 * @param {Bingo} match
 * @param {false | ((number: number) => void)} pick
 * @returns {Board}
 */
export function callsBoard({ pool, words }, pick) {
  const faces = Array.from({ length: pool }, (_, index) =>
    words ? h("bdi", { class: "chip" }, words[index]) : ball(index + 1, index + 1),
  );
  const slots = faces.map((face, index) => (pick ? button(face, () => pick(index + 1), { class: "pick" }) : face));
  const columns = Math.ceil(Math.sqrt(pool));
  if (pick) arrowKeys(slots, words ? 1 : columns);
  const element = h(
    "div",
    {
      class: words ? "word-calls" : "calls",
      role: pick || words ? "group" : "img",
      tabindex: words && !pick && 0,
      "--columns": columns,
      "--pool": pool,
    },
    ...slots,
  );
  return {
    element,
    update({ called }) {
      const numbers = called.map((number) => label({ words }, number)).join(", ");
      element.ariaLabel = t("bingo.called_so_far", { numbers });
      faces.forEach((face, index) => {
        const position = called.indexOf(index + 1);
        face.classList.toggle("uncalled", position < 0);
        face.classList.toggle("latest", called.at(-1) === index + 1);
        if (pick) slots[index].ariaDisabled = String(position >= 0);
        else if (words) face.style.order = String(-position);
      });
    },
  };
}

/**
 * @param {Member[]} players
 * @param {Record<string, number[]>} cards
 * @param {string[] | undefined} words
 * @returns {Board}
 */
export function gallery(players, cards, words) {
  const shown = players.map(({ id, name }) => {
    const card = createCard(cards[id], { name: t("bingo.card_of", { name }), words });
    const caption = h("figcaption", {}, icon("crown"), h("bdi", { class: "name" }, name));
    return { id, card, figure: h("figure", {}, caption, card.element) };
  });
  // The cards take the largest size that any number of columns allows.
  const fits = players.map(
    (_, i) => `min(100cqw / ${i + 1} - 0.9rem, 100cqh / ${Math.ceil(players.length / (i + 1))} - 2.3rem)`,
  );
  // Words and crowds scroll, rather than shrink past reading.
  if (words) fits.push("min(19rem, 100cqw - 1rem, 100cqh - 4.5rem)");
  if (players.length > 6) fits.push("8.5rem");
  const element = h(
    "div",
    { class: "gallery", role: "group", tabindex: 0, "aria-label": t("bingo.all_cards"), "--card": `max(${fits})` },
    ...shown.map(({ figure }) => figure),
  );
  return {
    element,
    update(state, advice) {
      const { called, winners, target, size, last } = state;
      for (const { id, card, figure } of shown) {
        const coached = advice && id === last?.by;
        let wanted = running(state) && !advice ? winningCalls(cards[id], called, target) : [];
        if (coached) wanted = [advice.number];
        const aims = coached ? advice.lines.map((line) => allLines(size)[line]) : [];
        card.update({ marked: called, latest: called.at(-1), wanted, aims });
        figure.classList.toggle("winner", winners?.includes(id) ?? false);
        if (coached) figure.scrollIntoView({ block: "nearest" });
      }
    },
  };
}
