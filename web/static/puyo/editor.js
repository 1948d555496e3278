/** @import { GameContext } from "../types.js" */
/** @import { Field } from "./state.js" */
import { lookup, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { arrowKeys } from "../ui/grid.js";
import { icon } from "../ui/icons.js";
import { drawStill } from "./art.js";
import { toggle } from "./buttons.js";
import { COLUMNS, EMPTY, EMPTY_FIELD, ROWS } from "./state.js";

/** @typedef {{kind: string, stroke: number, sent?: boolean}} Dab */

const KINDS = [..."RGBYPO", EMPTY];

/** @param {string} kind */
export const kindName = (kind) => (kind === EMPTY ? t("puyo.empty") : lookup(`kind.${kind}`, kind));

/** @param {number} index */
const cellAt = (index) => [Math.floor(index / COLUMNS), index % COLUMNS];

/**
 * The palette, and a grid of buttons over the canvas that paints and describes each cell.
 * @param {GameContext["send"]} send
 * @param {() => void} repaint called when the unconfirmed painting changes
 */
export function createEditor(send, repaint) {
  let brush = KINDS[0];
  let field = EMPTY_FIELD;
  let enabled = false;
  let unanswered = 0;
  /** Tells the server which dabs are one drag, and so one undo. It starts from the clock to differ after a reload. */
  let stroke = Date.now();
  /** Painting that the server has not confirmed, by cell. @type {Map<number, Dab>} */
  const pending = new Map();
  const inserting = toggle(t("puyo.insert"), () => {}, { id: "insert", title: t("puyo.insert_help") });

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
  const palette = h("div", { class: "palette", role: "group", "aria-label": t("puyo.palette") }, ...swatches);

  const cells = Array.from({ length: ROWS * COLUMNS }, (_, index) => {
    const cell = h("button", { type: "button" });
    // A pointer has already painted on its way down; this click is a key or an assistive tool.
    cell.addEventListener("click", ({ detail }) => detail === 0 && paintOne(index, brush));
    cell.addEventListener("keydown", ({ key, ctrlKey, metaKey, altKey }) => {
      const kind = key === "Delete" || key === "Backspace" ? EMPTY : key.toUpperCase();
      if (KINDS.includes(kind) && !ctrlKey && !metaKey && !altKey) paintOne(index, kind);
    });
    return cell;
  });
  arrowKeys(cells, COLUMNS, (ROWS - 1) * COLUMNS);
  const grid = h("div", { class: "cells", role: "group", "aria-label": t("puyo.field") }, ...cells);

  let last = { x: 0, y: 0 };
  grid.addEventListener("pointerdown", (event) => {
    if (!event.isPrimary) return;
    stroke++;
    if (inserting.ariaPressed !== "true") grid.setPointerCapture(event.pointerId);
    paintUnder(event.x, event.y, event.buttons);
    last = event;
  });
  grid.addEventListener("pointermove", (event) => {
    if (!grid.hasPointerCapture(event.pointerId) || !event.isPrimary) return;
    // A quick drag crosses several cells between two events.
    const [dx, dy] = [event.x - last.x, event.y - last.y];
    const dabs = Math.ceil(Math.hypot(dx, dy) / cells[0].offsetWidth);
    for (let i = 1; i <= dabs; i++) paintUnder(last.x + (dx * i) / dabs, last.y + (dy * i) / dabs, event.buttons);
    last = event;
  });
  // The rest of a drag goes out as it ends, ahead of an undo or anything else that this person does next.
  for (const type of ["pointerup", "pointercancel"]) grid.addEventListener(type, flush);
  grid.addEventListener("contextmenu", (event) => event.preventDefault());

  /**
   * @param {number} x
   * @param {number} y
   * @param {number} buttons the right one erases
   */
  function paintUnder(x, y, buttons) {
    const index = cells.indexOf(/** @type {HTMLButtonElement} */ (document.elementFromPoint(x, y)));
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
    if (!enabled) return;
    if (inserting.ariaPressed === "true") send({ type: "insert", cell: cellAt(index), colour: kind });
    else if (withStrokes(field).join("")[index] !== kind) {
      pending.set(index, { kind, stroke });
      repaint();
      // A drag waits for each answer, so a fast one stays far below the rate limit.
      if (unanswered === 0) flush();
    }
  }

  /**
   * @param {number} index
   * @param {string} kind
   */
  function paintOne(index, kind) {
    stroke++;
    paint(index, kind);
    flush();
  }

  /** Sends the painting that has not gone out yet, in a command for each colour of each drag. */
  function flush() {
    const unsent = [...pending].filter(([, dab]) => !dab.sent);
    for (const [, first] of unsent) {
      if (!first.sent) transmit(unsent.filter(([, dab]) => dab.kind === first.kind && dab.stroke === first.stroke));
    }
  }

  /** @param {[number, Dab][]} batch */
  async function transmit(batch) {
    const [[, first]] = batch;
    for (const [, dab] of batch) dab.sent = true;
    unanswered++;
    const places = batch.map(([index]) => cellAt(index));
    if (!(await send({ type: "paint", cells: places, colour: first.kind, stroke: first.stroke }))) pending.clear();
    unanswered--;
    for (const [index, dab] of batch) if (pending.get(index) === dab) pending.delete(index);
    repaint();
    if (unanswered === 0) flush();
  }

  /** Lays this person's unconfirmed painting over a field. @param {Field} rows */
  function withStrokes(rows) {
    return rows.map((text, row) => [...text].map((kind, i) => pending.get(row * COLUMNS + i)?.kind ?? kind).join(""));
  }

  /**
   * @param {Field} latest
   * @param {boolean} canEdit
   * @param {{order?: Field, numbered: boolean, popping: number}} marks `order` has the step that pops each puyo
   */
  function update(latest, canEdit, { order, numbered, popping }) {
    field = latest;
    enabled = canEdit;
    grid.classList.toggle("editable", enabled);
    const shown = withStrokes(field);
    cells.forEach((cell, index) => {
      const [row, column] = cellAt(index);
      const step = Number.parseInt(order?.[row][column] ?? EMPTY, 36);
      const name = kindName(shown[row][column]);
      const kind = numbered && step ? t("puyo.numbered", { kind: name, step }) : name;
      const values = { row: ROWS - row, column: column + 1, kind };
      cell.dataset.kind = shown[row][column];
      cell.dataset.step = String((numbered && step) || "");
      cell.classList.toggle("popping", step === popping);
      cell.ariaLabel = row === 0 ? t("puyo.hidden_cell", values) : t("puyo.cell", values);
      cell.ariaDisabled = String(!enabled);
    });
  }

  choose(brush);
  return { palette, inserting, grid, update, withStrokes };
}
