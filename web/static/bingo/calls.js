/** The board of calls: the whole pool, lit as it is called. */
/** @import { Board } from "./boards.js" */
import { t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { arrowKeys } from "../ui/grid.js";
import { ball } from "../ui/tokens.js";
import { label } from "./state.js";

/** More would not fit across a phone at a size that a finger can hit. */
const MOST_COLUMNS = 11;

/**
 * Uncalled words are listed only for a host who picks from them.
 * @param {{pool: number, words?: string[]}} match
 * @param {{pick?: (number: number) => void, columns?: number}} [setup] `pick` makes each a button
 * @returns {Board}
 */
export function callsBoard(
  { pool, words },
  { pick, columns = Math.min(MOST_COLUMNS, Math.ceil(Math.sqrt(pool))) } = {},
) {
  const faces = Array.from({ length: pool }, (_, index) =>
    words ? h("bdi", { class: "chip" }, words[index]) : ball(index + 1, index + 1),
  );
  const slots = faces.map((face, index) => (pick ? button(face, () => pick(index + 1), { class: "pick" }) : face));
  if (pick) arrowKeys(slots, words ? 1 : columns);
  const element = h(
    "div",
    {
      class: words ? "word-calls" : "calls",
      role: pick || words ? "group" : "img",
      tabindex: !pick && 0,
      "--columns": columns,
      "--rows": Math.ceil(pool / columns),
    },
    ...slots,
  );
  return {
    element,
    update({ called }) {
      const numbers = called.map((number) => label({ words }, number)).join(", ");
      element.setAttribute("aria-label", t("bingo.called_so_far", { numbers }));
      faces.forEach((face, index) => {
        const position = called.indexOf(index + 1);
        face.classList.toggle("uncalled", position < 0);
        face.classList.toggle("latest", called.at(-1) === index + 1);
        if (pick) slots[index].setAttribute("aria-disabled", String(position >= 0));
        else if (words) face.style.order = String(-position);
      });
    },
  };
}
