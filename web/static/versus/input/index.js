/** The controls as a player meets them: the hints beside the field, and the dialog that changes them. */
/** @import { Held } from "../controller.js" */
/** @import { Action } from "./buttons.js" */
import { t } from "../../text/index.js";
import { button, fill, h, labelled } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { openDialog } from "../../ui/overlays.js";
import {
  ACTIONS,
  bind,
  codesOf,
  gamepadReader,
  isPad,
  isShortcut,
  labelOf,
  learnKey,
  listenToKeys,
  pressedButtons,
  readLayout,
  saveSettings,
  settings,
} from "./buttons.js";
import { actionName, createTouchPad, listenToSwipes } from "./touch.js";

/** @param {string} code */
const keycap = (code) => h("kbd", {}, labelOf(code));

/** Each action with its first key, as a reminder beside the field. */
function keyHints() {
  return ACTIONS.map((action) => {
    const key = codesOf(action).find((code) => !isPad(code));
    return h("li", {}, key && keycap(key), actionName(action));
  });
}

/**
 * @param {"delay" | "interval"} name
 * @param {number} max
 * @param {(count: number) => string} describe
 */
function slider(name, max, describe) {
  const input = h("input", { type: "range", id: `repeat-${name}`, min: 1, max, value: settings[name] });
  const row = labelled(describe(settings[name]), input);
  input.addEventListener("input", () => {
    saveSettings({ [name]: input.valueAsNumber });
    row.children[0].textContent = describe(settings[name]);
  });
  return row;
}

/** @param {() => void} onClose */
function openControlsDialog(onClose) {
  /** The action that the next key or button is for. @type {Action | null} */
  let asking = null;
  const body = h("div", { class: "stack bindings" });
  const help = h("p", { class: "hint", role: "status" });
  const dialog = openDialog(t("versus.controls"), help, body);

  /** @param {Action | null} action */
  function ask(action) {
    asking = action;
    help.textContent = action ? t("versus.press_for", { action: actionName(action) }) : t("versus.rebind");
    fill(
      body,
      ...ACTIONS.map(row),
      slider("delay", 20, (count) => t("versus.repeat_delay", { count })),
      slider("interval", 10, (count) => t("versus.repeat_interval", { count })),
      h("small", {}, t("versus.touch_help")),
      button(t("versus.standard_controls"), restore, { id: "standard-controls" }),
    );
  }

  /** @param {Action} action */
  function row(action) {
    const hasPad = navigator.getGamepads?.().some(Boolean);
    const caps = codesOf(action).filter((code) => hasPad || !isPad(code));
    const attributes = { id: `bind-${action}`, class: "button small", "aria-pressed": String(asking === action) };
    const element = button(h("span", {}, actionName(action)), () => ask(action), attributes);
    element.append(...(caps.length > 0 ? caps.map(keycap) : [t("versus.unbound")]));
    return element;
  }

  function restore() {
    saveSettings();
    ask(null);
  }

  /** @param {string | undefined} code */
  function choose(code) {
    if (!asking || !code) return;
    if (code !== "Escape") bind(asking, code);
    ask(null);
  }

  function watchGamepads() {
    choose([...pressedButtons()][0]);
    if (dialog.open) requestAnimationFrame(watchGamepads);
  }

  dialog.addEventListener("keydown", (event) => {
    if (!asking || event.code === "Tab" || isShortcut(event)) return;
    event.preventDefault();
    // The Enter that chose the action may still be down.
    if (event.repeat) return;
    learnKey(event);
    choose(event.code);
  });
  dialog.addEventListener("close", onClose);
  ask(null);
  body.querySelector("button")?.focus();
  watchGamepads();
}

/**
 * Joins the keyboard, gamepads and touch to one set of held actions.
 * @param {Held} held
 * @param {HTMLElement} field
 * @param {() => boolean} inPlay
 */
export function createInput(held, field, inPlay) {
  const hints = h("ul", { class: "key-hints" });
  const showHints = () => fill(hints, ...keyHints());
  const open = iconButton("settings", t("versus.controls"), () => openControlsDialog(showHints), {
    id: "open-controls",
    class: "button small",
  });
  open.append(h("span", {}, t("versus.controls")));
  listenToKeys(held, inPlay, showHints);
  listenToSwipes(field, held);
  showHints();
  readLayout().then(showHints);
  return { help: h("div", { class: "help" }, hints, open), pad: createTouchPad(held), poll: gamepadReader(held) };
}
