/** @import { GameContext } from "../types.js" */
/** @import { Field } from "./state.js" */
import { lookup, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { arrowKeys } from "../ui/grid.js";
import { icon } from "../ui/icons.js";
import { drawStill } from "./art.js";
import { COLUMNS, EMPTY, EMPTY_FIELD, ROWS } from "./state.js";

const KINDS = [..."RGBYPO", EMPTY];

/** @param {string} kind */
const kindName = (kind) => (kind === EMPTY ? t("puyo.empty") : lookup(`kind.${kind}`, kind));

/** @param {number} index */
const cellAt = (index) => [Math.floor(index / COLUMNS), index % COLUMNS];

/**
 * The palette, and a grid of buttons over the canvas that paints and describes each cell.
 * @param {GameContext["send"]} send
 */
export function createEditor(send) {
  let brush = KINDS[0];
  let field = EMPTY_FIELD;
  let enabled = false;
  let sending = false;
  /** Strokes made while one is on its way: at most one for each cell. @type {Map<number, string>} */
  const unsent = new Map();

  const swatches = KINDS.map((kind) => {
    const label = kind === EMPTY ? t("puyo.erase") : kindName(kind);
    const picture = kind === EMPTY ? icon("erase") : drawStill([kind], 96);
    return button(picture, () => choose(kind), {
      class: "swatch",
      "data-kind": kind,
      "aria-label": label,
      title: label,
    });
  });
  const palette = h("div", { class: "palette panel", role: "group", "aria-label": t("puyo.palette") }, ...swatches);

  const cells = Array.from({ length: ROWS * COLUMNS }, (_, index) => {
    const cell = h("button", { type: "button" });
    // A pointer has already painted on its way down; this click is a key or an assistive tool.
    cell.addEventListener("click", ({ detail }) => detail === 0 && paint(index, brush));
    cell.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      const kind = key === "Delete" || key === "Backspace" ? EMPTY : key.toUpperCase();
      if (KINDS.includes(kind) && !ctrlKey && !metaKey && !altKey) paint(index, kind);
    });
    return cell;
  });
  arrowKeys(cells, COLUMNS, (ROWS - 1) * COLUMNS);
  const grid = h("div", { class: "cells", role: "group", "aria-label": t("puyo.field") }, ...cells);

  grid.addEventListener("pointerdown", (event) => {
    grid.setPointerCapture(event.pointerId);
    paintUnder(event);
  });
  grid.addEventListener("pointermove", (event) => grid.hasPointerCapture(event.pointerId) && paintUnder(event));
  grid.addEventListener("contextmenu", (event) => event.preventDefault());

  /** @param {PointerEvent} event the right button erases */
  function paintUnder({ clientX, clientY, buttons }) {
    const index = cells.indexOf(/** @type {HTMLButtonElement} */ (document.elementFromPoint(clientX, clientY)));
    if (index >= 0) paint(index, buttons === 2 ? EMPTY : brush);
  }

  /** @param {string} kind */
  function choose(kind) {
    brush = kind;
    for (const swatch of swatches) swatch.ariaPressed = String(swatch.dataset.kind === kind);
  }

  /**
   * @param {number} index
   * @param {string} kind
   */
  function paint(index, kind) {
    if (!enabled || (!sending && field.join("")[index] === kind)) return;
    unsent.set(index, kind);
    if (!sending) flush();
  }

  /** Sends one command at a time, so a fast drag stays far below the rate limit. */
  async function flush() {
    sending = true;
    for (const [first, colour] of unsent) {
      const batch = [...unsent.keys()].filter((index) => unsent.get(index) === colour);
      for (const index of batch) unsent.delete(index);
      if (batch.length === 1 && field.join("")[first] === colour) continue;
      if (!(await send({ type: "paint", cells: batch.map(cellAt), colour }))) unsent.clear();
    }
    sending = false;
  }

  /**
   * @param {Field} latest
   * @param {boolean} canEdit
   */
  function update(latest, canEdit) {
    field = latest;
    enabled = canEdit;
    grid.classList.toggle("editable", enabled);
    cells.forEach((cell, index) => {
      const [row, column] = cellAt(index);
      const values = { row: ROWS - row, column: column + 1, kind: kindName(field[row][column]) };
      cell.dataset.kind = field[row][column];
      cell.ariaLabel = row === 0 ? t("puyo.hidden_cell", values) : t("puyo.cell", values);
      cell.ariaDisabled = String(!enabled);
    });
  }

  choose(brush);
  return { palette, grid, update };
}
