/** The Edit tab. */
/** @import { GameContext } from "../types.js" */
/** @import { Lab, Rights } from "./state.js" */
import { api } from "../net/api.js";
import { failureText, lookup, t } from "../text/index.js";
import { button, fill, form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";
import { drawStill } from "./art.js";
import { allow, small } from "./buttons.js";
import { kindName } from "./editor.js";

/**
 * A list of ready-made chains. Disabling the returned element disables them all.
 * @param {(text: string) => void} load
 */
function createExamples(load) {
  const list = h("div", { class: "example-list" });

  /** @param {{id: string, field: string[], chains: number}} example */
  function thumbnail({ id, field, chains }) {
    const choice = button(drawStill(field, 16, 1), () => load(field.join("\n")), {
      id: `example-${id}`,
      class: "example",
    });
    choice.append(h("b", {}, lookup(`example.${id}`, id)), h("small", {}, t("puyo.chain_of", { count: chains })));
    return choice;
  }

  async function fetchList() {
    const { data, failure } = await api("api/puyo/examples");
    if (failure) fill(list, failureText(failure), button(t("entry.retry"), fetchList));
    else fill(list, ...data.examples.map(thumbnail));
  }

  fetchList();
  const title = t("puyo.examples");
  return h("fieldset", { class: "examples", "aria-label": title }, h("h2", {}, title), list);
}

/**
 * @param {GameContext["request"]} request
 * @param {string[]} pairs
 */
function openPairsDialog(request, pairs) {
  const area = h("textarea", { rows: 4, spellcheck: "false", autocapitalize: "characters" }, pairs.join(" "));
  const problem = problemLine();
  const typed = () => area.value.normalize("NFKC").toUpperCase().replace(/[\s,]/g, "").match(/..?/g) ?? [];

  /** @param {import("../types.js").Command} command */
  async function submit(command) {
    const failure = await request(command);
    if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  function save() {
    if (typed().every((pair) => /^[RGBYP]{2}$/.test(pair))) submit({ type: "set_pairs", pairs: typed() });
    else problem.textContent = t("puyo.pairs_typo");
  }

  /** @param {string} kind */
  function add(kind) {
    area.value += kind;
    area.value = typed().join(" ");
  }

  const colours = [..."RGBYP"].map((kind) =>
    button(drawStill([kind], 96), () => add(kind), { class: "swatch", "aria-label": kindName(kind) }),
  );
  const deal = button(t("puyo.deal"), () => submit({ type: "deal" }));
  const fields = [labelled(t("puyo.pairs_help"), area), h("div", { class: "palette" }, ...colours), problem];
  const actions = h("div", { class: "row" }, submitButton(t("puyo.save")), deal);
  const dialog = openDialog(t("puyo.pairs"), form(save, { class: "stack" }, ...fields, actions));
}

/**
 * @param {GameContext} context
 * @param {{palette: HTMLElement, inserting: HTMLElement}} editor
 * @param {() => void} openPaste
 * @param {() => Lab} current
 */
export function createTools({ send, request }, { palette, inserting }, openPaste, current) {
  const command = (/** @type {string} */ type, /** @type {string} */ label) =>
    small(label, () => send({ type }), { id: type });
  let mayChange = false;
  const undo = small(t("puyo.undo"), () => travel("undo"), { id: "undo" });
  const redo = small(t("puyo.redo"), () => travel("redo"), { id: "redo" });
  const travel = (/** @type {string} */ type) => send({ type, interrupt: true });
  const editPairs = () => openPairsDialog(request, current().pairs.slice(current().played));
  const edits = [
    inserting,
    command("mirror", t("puyo.mirror")),
    command("clear", t("puyo.clear")),
    small(t("puyo.pairs"), editPairs, { id: "pairs" }),
  ];
  const paste = small(t("puyo.paste"), openPaste, { id: "paste" });
  const lock = small(t("puyo.lock"), () => send({ type: "lock", locked: !current().locked }), {
    id: "lock",
    title: t("puyo.lock_help"),
  });
  const examples = createExamples((text) => send({ type: "set_field", text }));
  const element = h("div", {}, palette, h("div", { class: "actions" }, paste, undo, redo, ...edits, lock), examples);

  document.addEventListener("keydown", (event) => {
    const shortcut = (event.ctrlKey || event.metaKey) && /^[zy]$/i.test(event.key);
    if (!shortcut || !element.isConnected || isTyping(event)) return;
    event.preventDefault();
    // Not through the buttons, which are off until the server has answered the change before.
    if (mayChange) travel(event.shiftKey || /y/i.test(event.key) ? "redo" : "undo");
  });

  /**
   * @param {Lab} state
   * @param {Rights} rights
   */
  function update({ can_undo, can_redo, locked, resolving }, { change, host }) {
    const free = change && !resolving;
    for (const control of edits) allow(control, free);
    allow(paste, change);
    mayChange = change;
    allow(undo, change && can_undo);
    allow(redo, change && can_redo);
    examples.disabled = !free;
    lock.hidden = !host;
    lock.ariaPressed = String(Boolean(locked));
  }

  return { element, update };
}

/** @param {Event} event */
export const isTyping = ({ target }) => target instanceof Element && target.closest("input, textarea, select, dialog");
