/** The latest ball, word or clue, and the few before it. */
/** @import { Who } from "./commentary.js" */
/** @import { Bingo } from "./state.js" */
import { t } from "../text/index.js";
import { h, refiller } from "../ui/dom.js";
import { ball } from "../ui/tokens.js";
import { fittedSize, textWidth } from "./fit.js";
import { label } from "./state.js";

const EARLIER_CALLS = 5;
/** In ems: more than two lines on a phone. */
const LONG_CLUE = 45;

/**
 * Text of any length, with what its style needs to size it.
 * @param {string} text
 * @param {string} className
 */
function phrase(text, className) {
  return h("bdi", { class: className, "--fitted": fittedSize(text) }, text);
}

/**
 * @param {Bingo} state
 * @param {Who} who
 */
function caption({ last, called, caller }, who) {
  if (!last) return t("bingo.no_calls");
  if (caller !== "turns") return t("bingo.call_number", { count: called.length });
  const { name } = who(last.by);
  return last.stand_in ? t("bingo.stand_in", { name }) : t("bingo.called_by", { name });
}

/** @param {Who} who */
export function createLastCall(who) {
  // Each part is redrawn alone, so that a ball rolls in once, whatever changes beside it.
  const face = h("div", { class: "call-face" });
  const text = h("div", { class: "call-text" });
  const earlier = h("div", { class: "earlier", "aria-hidden": "true" });
  const [showFace, showText, showEarlier] = [face, text, earlier].map(refiller);
  const element = h(
    "div",
    { class: "last-call panel", role: "group", tabindex: 0, "aria-label": t("bingo.last_call"), "aria-live": "polite" },
    face,
    text,
    earlier,
  );

  /** @param {Bingo} state */
  function update(state) {
    const { last, called, words } = state;
    const clue = state.clue || (!last?.stand_in && last?.clue);
    const word = !state.clue && last && words && label(state, last.number);
    element.classList.toggle("has-word", Boolean(word));
    element.classList.toggle("has-clue", Boolean(clue));
    element.classList.toggle("long-clue", textWidth(clue || "") > LONG_CLUE);

    if (state.clue || !last) showFace(ball("?", 4));
    else if (word) showFace(phrase(word, `word candy-${last.number % 5}`));
    else showFace(ball(last.number, last.number));

    showText(clue ? phrase(clue, state.clue ? "clue" : "clue answered") : h("p", {}, caption(state, who)));

    const before = words ? [] : called.slice(-EARLIER_CALLS - 1, -1).reverse();
    showEarlier(...before.map((number) => ball(number, number)));
  }

  return { element, update };
}
