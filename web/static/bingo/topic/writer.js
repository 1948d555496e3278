/** The board on which a player writes their card. */
/** @import { Board } from "../boards.js" */
/** @import { Setting } from "./switch.js" */
import { t } from "../../text/index.js";
import { button, form, h, refiller } from "../../ui/dom.js";
import { createDraft } from "./draft.js";

const MAX_LENGTH = 40;

/**
 * The field stands above the card, where no on-screen keyboard reaches. Each cell has an input of its own, which is
 * never rebuilt or written to while it has the focus: moving the focus is the one way to end a Korean syllable
 * that every keyboard honours.
 * @param {Setting} setting
 * @returns {Board}
 */
export function writer({ parts, context, current }) {
  const { shape, own_words: saved = [] } = current();
  const draft = createDraft(context, saved, () => current().deadline);
  const { words } = draft;
  let selected = Math.max(0, words.indexOf(""));

  const inputs = words.map((word, cell) =>
    h("input", {
      value: word,
      hidden: cell !== selected,
      maxlength: MAX_LENGTH,
      placeholder: t("topic.cell", { number: cell + 1, count: words.length }),
      "aria-label": t("topic.cell", { number: cell + 1, count: words.length }),
      enterkeyhint: "next",
      autocomplete: "off",
      autocapitalize: "off",
      onblur: draft.save,
      oninput() {
        draft.type(cell, inputs[cell].value);
        draw();
      },
    }),
  );
  // A press that took the focus from the field would close the keyboard for a moment.
  const keepFocus = { onmousedown: (/** @type {Event} */ event) => event.preventDefault() };
  const cells = words.map((_, cell) => button("", () => select(cell), { class: "cell", ...keepFocus }));
  const card = parts.cardFrame(cells, { shape, words }, t("bingo.your_card"));
  // A form is not submitted by the Enter that settles a Japanese conversion, and only once by one that ends a syllable.
  const field = form(
    next,
    { class: "row" },
    ...inputs,
    h("button", { class: "button", ...keepFocus }, t("topic.next")),
  );
  const ready = button("", finish, { id: "ready", class: "button primary" });
  const warning = h("p", { class: "note", role: "status" });
  const [showReady, showWarning] = [ready, warning].map(refiller);
  const element = h("div", { class: "writer" }, field, h("div", { class: "middle" }, card.element));
  /** @type {string[]} */
  const drawn = [];

  /** @param {number} cell */
  function select(cell) {
    selected = cell;
    inputs[cell].hidden = false;
    inputs[cell].focus();
    inputs[cell].setSelectionRange(MAX_LENGTH, MAX_LENGTH);
    for (const input of inputs) input.hidden = input !== inputs[cell];
    draw();
  }

  /** After the last cell comes any that is still empty, and then the button that ends it. */
  function next() {
    const empty = words.findIndex((word, cell) => cell !== selected && !word.trim());
    if (selected + 1 < words.length) select(selected + 1);
    else if (empty >= 0) select(empty);
    else ready.focus();
  }

  async function finish() {
    await draft.save();
    await context.send({ type: "ready" });
  }

  function draw() {
    const { repeats = [], rude = [], ready: done } = current();
    cells.forEach((element, cell) => {
      if (drawn[cell] !== words[cell]) parts.inscribe(element, words[cell].trim());
      drawn[cell] = words[cell];
      if (inputs[cell].value !== words[cell] && inputs[cell] !== document.activeElement)
        inputs[cell].value = words[cell];
      const repeated = repeats.includes(cell);
      const name = repeated ? t("topic.repeated", { word: words[cell] }) : words[cell].trim();
      element.classList.toggle("repeated", repeated);
      element.setAttribute("aria-label", name || t("arrange.empty"));
      element.setAttribute("aria-current", String(cell === selected));
    });
    const count = words.filter((word) => !word.trim()).length;
    const isReady = done.includes(context.table.you);
    ready.setAttribute("aria-pressed", String(isReady));
    showReady(count > 0 ? t("topic.ready_with_gaps", { count }) : t("arrange.ready"));
    if (rude.length > 0) showWarning(t("topic.rude", { number: rude[0] + 1 }));
    else showWarning(repeats.length > 0 && t("topic.repeated", { word: words[repeats[0]] }));
  }

  return {
    element,
    tools: [warning, ready],
    update({ own_words = [] }) {
      draft.adopt(own_words, inputs[selected] === document.activeElement ? selected : -1);
      draw();
    },
  };
}
