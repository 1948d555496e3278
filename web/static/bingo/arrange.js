/** @import { Board } from "./boards.js" */
import { t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { cardFrame, inscribe } from "./card.js";
import { label } from "./state.js";

/** @param {number[]} numbers */
const shuffled = (numbers) =>
  numbers
    .map((number) => [Math.random(), number])
    .sort(([a], [b]) => a - b)
    .map(([, number]) => number);

/**
 * A card to lay out: a tap fills an empty cell with the next number, and two taps or a drag swap cells.
 * @param {number[]} dealt
 * @param {import("./card.js").Design} design
 * @param {{keep: (card: number[]) => Promise<unknown>, ready: (card: number[]) => void}} send
 *   `keep` stores the layout so far, for a reload or the end of the time
 * @returns {Board}
 */
export function arranger(dealt, { shape, words }, { keep, ready }) {
  /** 0 is an empty cell. */
  let layout = [...dealt];
  let picked = -1;
  let keeping = false;
  let finished = false;
  const unplaced = () => dealt.filter((number) => !layout.includes(number)).sort((a, b) => a - b);
  const cells = dealt.map((_, index) => button("", () => tap(index), { class: "cell" }));
  const { element } = cardFrame(cells, { shape, words }, t("bingo.your_card"));
  element.classList.add("arranging");
  const hint = h("p", { class: "note", role: "status" });

  /** @param {number[]} next */
  function show(next, pick = -1) {
    const changed = String(next) !== String(layout);
    [layout, picked] = [next, pick];
    if (changed) keepDraft();
    cells.forEach((cell, index) => {
      const text = layout[index] ? label({ words }, layout[index]) : "";
      cell.textContent = text;
      cell.setAttribute("aria-label", text || t("arrange.empty"));
      cell.setAttribute("aria-pressed", String(index === picked));
      if (words && text) inscribe(cell, text);
    });
    const [due] = unplaced();
    hint.textContent = due ? t("arrange.next", { label: label({ words }, due) }) : t("arrange.swap");
  }

  /**
   * @param {number} a
   * @param {number} b
   */
  const swap = (a, b) => show(layout.map((number, i) => (i === a ? layout[b] : i === b ? layout[a] : number)));

  /** @param {number} index */
  function tap(index) {
    if (picked >= 0) swap(picked, index);
    else if (layout[index]) show(layout, index);
    else show(layout.map((number, i) => (i === index ? unplaced()[0] : number)));
  }

  cells.forEach((cell, index) => {
    cell.addEventListener("pointerdown", (down) => {
      const drag = new AbortController();
      const { signal } = drag;
      /** @param {PointerEvent} at */
      const under = (at) => {
        const stack = document.elementsFromPoint(at.clientX, at.clientY);
        return cells.findIndex((other) => other !== cell && stack.includes(other));
      };
      /** @param {PointerEvent} at */
      function drop(at) {
        drag.abort();
        const target = at.type === "pointerup" ? under(at) : -1;
        cell.style.translate = "";
        if (target < 0) return;
        swap(index, target);
        // A mouse follows the drop with a click, which is no tap.
        const ignore = (/** @type {MouseEvent} */ click) =>
          click.detail && click.timeStamp - at.timeStamp < 50 && click.stopPropagation();
        element.addEventListener("click", ignore, { capture: true, once: true });
      }
      /** @param {PointerEvent} at */
      function follow(at) {
        cell.style.translate = `${at.clientX - down.clientX}px ${at.clientY - down.clientY}px`;
      }
      addEventListener("pointermove", follow, { signal });
      addEventListener("pointerup", drop, { signal });
      addEventListener("pointercancel", drop, { signal });
    });
  });

  function completed() {
    const rest = shuffled(unplaced());
    return layout.map((number) => number || Number(rest.pop()));
  }

  /** One draft is on its way at a time, so that a slow link gets the latest and no queue. */
  async function keepDraft() {
    if (keeping || finished) return;
    const sent = layout;
    keeping = true;
    await keep(completed());
    keeping = false;
    if (sent !== layout) keepDraft();
  }

  function finish() {
    finished = true;
    ready(completed());
  }

  show(layout);
  const tools = [
    hint,
    button(t("arrange.clear"), () => show(dealt.map(() => 0)), { id: "in-order", class: "button small" }),
    button(t("arrange.shuffle"), () => show(shuffled(dealt)), { id: "shuffle", class: "button small" }),
    button(t("arrange.ready"), finish, { id: "ready", class: "button primary" }),
  ];
  return { element, tools, enlargeable: Boolean(words), update() {} };
}
