/** @import { GameModule, Message, OptionField } from "../types.js" */
/** @import { Cell, Lab } from "./state.js" */
import { locale, t } from "../text/index.js";
import { button, fill, h, refiller } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { createBoard } from "./board.js";
import { createEditor } from "./editor.js";
import { createExamples } from "./examples.js";
import { acceptPastes } from "./paste.js";
import { createSpeed } from "./speed.js";
import { advance, EMPTY_FIELD, ROWS } from "./state.js";

/** @type {OptionField[]} */
export const optionFields = [];
export const hasMatches = false;

/**
 * Where a call-out can sit without hiding the pop that it announces.
 * @param {Cell[]} cells
 */
function rowClearOf(cells) {
  const rows = cells.map(([row]) => row);
  const above = Math.min(...rows) - 2;
  return above > 0 ? above : Math.min(Math.max(...rows) + 1.5, ROWS - 2);
}

/** @type {GameModule["mount"]} */
export function mount(root, context) {
  const { table, send } = context;
  /** @type {Lab} */
  let state = { field: EMPTY_FIELD, resolving: false, chain: 0, score: 0, can_rewind: false };
  const isPlayer = () => table.role === "player";
  const load = (/** @type {string} */ text) => send({ type: "set_field", text });

  const board = createBoard();
  const editor = createEditor(send);
  const examples = createExamples(load);
  const speed = createSpeed(send);
  const openPaste = acceptPastes(context, () => isPlayer() && root.isConnected);
  const callout = h("div", { class: "chain-callout", "aria-hidden": "true" });
  const invitation = h("p", { class: "invitation" });
  const hiddenRow = h("span", { class: "hidden-row" }, h("span", {}, t("puyo.hidden_row")));
  const well = h("div", { class: "well" }, board.canvas, hiddenRow, invitation, editor.grid, callout);
  const tally = h("div", { class: "tally panel", role: "status" });
  const showTally = refiller(tally);

  const pop = button(t("puyo.pop"), () => send({ type: "resolve" }), { id: "pop", class: "button primary large" });
  const rewind = button(t("puyo.rewind"), () => send({ type: "rewind" }), { id: "rewind" });
  const paste = button(t("puyo.paste"), openPaste, { id: "paste" });
  const clear = button(t("puyo.clear"), () => load(EMPTY_FIELD.join("\n")), { id: "clear" });
  const actions = h("div", { class: "actions" }, pop, rewind, paste, clear, speed.element);
  const element = h(
    "div",
    { class: "puyo" },
    tally,
    h("div", { class: "pit" }, well),
    editor.palette,
    actions,
    examples,
  );
  fill(root, element);

  /** @param {Message} snapshot */
  function animate({ phase, field, cells, falls, step_ms, chain }) {
    if (phase !== "pop") return board.fall(field, falls ?? [], step_ms);
    board.pop(field, cells, step_ms);
    fill(callout, h("b", { "--row": rowClearOf(cells) }, t("puyo.callout", { count: chain })));
  }

  function render() {
    const canEdit = isPlayer() && !state.resolving;
    const empty = state.field.join() === EMPTY_FIELD.join();
    element.classList.toggle("watching", !isPlayer());
    editor.update(state.field, canEdit);
    pop.disabled = clear.disabled = !canEdit || empty;
    paste.disabled = examples.disabled = !canEdit;
    rewind.disabled = !canEdit || !state.can_rewind;
    speed.update(table);
    invitation.hidden = !empty || state.resolving;
    if (state.chain > 0) invitation.textContent = t("puyo.all_clear");
    else invitation.textContent = isPlayer() ? t("puyo.invitation") : t("puyo.nothing_yet");
    showTally(
      h("p", {}, h("small", {}, t("puyo.chain")), h("b", { id: "chain" }, state.chain)),
      h("p", {}, h("small", {}, t("puyo.score")), h("b", { id: "score" }, state.score.toLocaleString(locale))),
    );
  }

  return {
    reset(view) {
      state = view;
      if (view.resolving && view.phase) animate(view);
      else board.show(state.field);
      render();
    },
    apply(event) {
      state = advance(state, event);
      if (event.type === "snapshot") animate(event);
      if (event.type === "field" || event.type === "resolved") board.show(state.field);
      if (event.type === "field") fill(callout);
      if (event.type === "resolved" && event.chains === 0) toast(t("puyo.no_chain"));
      render();
    },
  };
}
