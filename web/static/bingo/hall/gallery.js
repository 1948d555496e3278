/** The host's choice of prizes: from the gallery, or drawn. */
/** @import { GameContext } from "../../types.js" */
/** @import { BingoEvent, Goal } from "../events.js" */
import { failureText, t } from "../../text/index.js";
import { form, h, refiller, submitButton } from "../../ui/dom.js";
import { arrowKeys } from "../../ui/grid.js";
import { openDialog, problemLine } from "../../ui/overlays.js";
import { setOf } from "./patterns.js";
import { patternName, patternPicture } from "./pictures.js";

const MAX_PRIZES = 8;
const SIDE = 5;
const FREE_CENTRE = 12;

/**
 * @template T
 * @param {T[]} list
 * @param {T} item
 */
const toggled = (list, item) => (list.includes(item) ? list.filter((other) => other !== item) : [...list, item]);

/**
 * @param {GameContext<BingoEvent>} context
 * @param {Goal[]} offered
 */
export function openPrizesDialog({ table, request }, offered) {
  const { style } = table.options;
  /** @type {string[]} */
  let chosen = table.options.prizes;
  /** @type {number[]} */
  let drawn = table.options.drawn ?? [];
  const gallery = h("div", { class: "hall-gallery" });
  const order = h("p", { id: "prize-order", role: "status" });
  const [showGallery, showOrder] = [gallery, order].map(refiller);
  const problem = problemLine();

  /** @param {string} pattern */
  function choose(pattern) {
    const next = toggled(chosen, pattern);
    problem.textContent = next.length > MAX_PRIZES ? t("hall.too_many_prizes", { count: MAX_PRIZES }) : "";
    // A full house holds every other pattern, so it stays last.
    if (next.length <= MAX_PRIZES) chosen = next.sort((a, b) => Number(a === "full") - Number(b === "full"));
    render();
  }

  /** @param {number} cell */
  function draw(cell) {
    if (cell === FREE_CENTRE) return;
    drawn = toggled(drawn, cell);
    if (chosen.includes("drawn") !== drawn.length > 0) choose("drawn");
    render();
  }

  const pad = Array.from({ length: SIDE * SIDE }, (_, cell) => {
    const place = t("hall.cell_at", { row: Math.floor(cell / SIDE) + 1, column: (cell % SIDE) + 1 });
    const free = cell === FREE_CENTRE;
    return h(
      "button",
      { type: "button", "aria-label": free ? t("hall.free") : place, onclick: () => draw(cell) },
      free && "★",
    );
  });
  arrowKeys(pad, SIDE);

  /** @param {Goal} goal */
  function tile(goal) {
    const { pattern } = goal;
    const place = chosen.indexOf(pattern) + 1;
    return h(
      "button",
      { type: "button", id: `pattern-${pattern}`, "aria-pressed": String(place > 0), onclick: () => choose(pattern) },
      patternPicture(style, goal),
      patternName(pattern),
      place > 0 && h("b", {}, place),
    );
  }

  function render() {
    const own = drawn.length > 0 ? [{ pattern: "drawn", parts: [setOf(drawn)], need: 1 }] : [];
    showGallery(...[...offered, ...own].map(tile));
    showOrder(chosen.map(patternName).join(" → "));
    for (const [cell, element] of pad.entries()) element.setAttribute("aria-pressed", String(drawn.includes(cell)));
  }

  async function submit() {
    const failure = chosen.length > 0 && (await request({ type: "set_options", options: { prizes: chosen, drawn } }));
    if (chosen.length === 0) problem.textContent = t("hall.pick_a_prize");
    else if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  const drawing = h("div", { class: "hall-pad", role: "group", "aria-label": t("hall.draw_own") }, ...pad);
  const body = form(
    submit,
    { class: "stack" },
    h("p", {}, t("hall.prizes_help")),
    gallery,
    style === "75" && h("h3", {}, t("hall.draw_own")),
    style === "75" && drawing,
    h("div", { class: "hall-foot" }, order, problem, submitButton(t("dialog.save"))),
  );
  render();
  const dialog = openDialog(t("option.prizes"), body);
  dialog.classList.add("hall-wide");
}
