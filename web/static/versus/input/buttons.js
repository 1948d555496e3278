/** Keys and gamepad buttons: what they are bound to, their names, and their presses. */
/** @import { Held } from "../controller.js" */
import { recall, remember } from "../../storage.js";
import { t } from "../../text/index.js";
import { keyName, withKey } from "./key-names.js";

/**
 * @typedef {"left" | "right" | "drop" | "turn_left" | "turn_right"} Action
 * @typedef {object} Settings
 * @property {Record<string, Action>} bindings by a key's physical `code`, or by "Pad" and a button's number
 * @property {Record<string, string>} printed what a key typed when it was last pressed, by its code
 * @property {number} delay frames before a held direction repeats
 * @property {number} interval frames between repeats
 */

/** @type {Record<Action, string[]>} */
const STANDARD = {
  left: ["ArrowLeft", "KeyA", "Pad14"],
  right: ["ArrowRight", "KeyD", "Pad15"],
  drop: ["ArrowDown", "KeyS", "Pad13"],
  turn_left: ["KeyZ", "KeyJ", "Pad0", "Pad2"],
  turn_right: ["KeyX", "ArrowUp", "KeyK", "Pad1", "Pad3"],
};

export const ACTIONS = /** @type {Action[]} */ (Object.keys(STANDARD));

const standard = () => ({
  bindings: Object.fromEntries(ACTIONS.flatMap((action) => STANDARD[action].map((code) => [code, action]))),
  delay: 8,
  interval: 2,
});

/** @type {Settings} */
export const settings = { printed: {}, ...standard(), ...recall(/** @type {any} */ ("versus")) };

/** @param {Partial<Settings>} [change] the standard controls if left out */
export function saveSettings(change = standard()) {
  remember("versus", Object.assign(settings, change));
}

/** @param {string} code */
export const isPad = (code) => code.startsWith("Pad");

/** @param {Action} action */
export const codesOf = (action) => Object.keys(settings.bindings).filter((code) => settings.bindings[code] === action);

/**
 * Gives an action this key in place of its other keys, or this button in place of its other buttons.
 * @param {Action} action
 * @param {string} code
 */
export function bind(action, code) {
  const kept = Object.entries(settings.bindings).filter(([old, does]) => does !== action || isPad(old) !== isPad(code));
  saveSettings({ bindings: { ...Object.fromEntries(kept), [code]: action } });
}

/** @type {Record<string, string>} */
const ARROWS = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

/** @type {Map<string, string>} */
let layout = new Map();

/** Only some browsers tell the layout, and none over plain HTTP. The others teach it press by press. */
export async function readLayout() {
  layout = (await /** @type {any} */ (navigator).keyboard?.getLayoutMap().catch(() => null)) ?? layout;
}

/** Reports whether the label was news. @param {KeyboardEvent} event */
export function learnKey({ code, key, shiftKey }) {
  if (shiftKey || code.startsWith("Numpad") || !/^\S$/u.test(key) || settings.printed[code] === key) return false;
  saveSettings({ printed: withKey(settings.printed, code, key) });
  return true;
}

/** Names a key as the player's own keyboard does. @param {string} code */
export function labelOf(code) {
  if (isPad(code)) return t("versus.pad_button", { number: code.slice(3) });
  let known = Object.fromEntries(layout);
  for (const [pressed, key] of Object.entries(settings.printed)) known = withKey(known, pressed, key);
  return ARROWS[code] ?? keyName(known, code);
}

/** Shortcuts belong to the browser. @param {KeyboardEvent} event */
export const isShortcut = ({ ctrlKey, metaKey, altKey }) => ctrlKey || metaKey || altKey;

/** @param {EventTarget | null} target */
export const takesKeys = (target) => target instanceof Element && target.closest("input, textarea, select, dialog");

/**
 * @param {Held} held
 * @param {() => boolean} inPlay when false, keys are left to the page
 * @param {() => void} onLearn a key turned out to have another label
 */
export function listenToKeys(held, inPlay, onLearn) {
  addEventListener("keydown", (event) => {
    const { target, key, isComposing } = event;
    if (key === "Escape" && !isComposing && inPlay() && target instanceof HTMLInputElement) target.blur();
    const action = settings.bindings[event.code];
    const taken = event.defaultPrevented || isShortcut(event) || takesKeys(target);
    if (!inPlay() || taken) return;
    // A key that does nothing still tells where its letter is, and so where it is not.
    if (learnKey(event)) onLearn();
    if (!action) return;
    event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, action);
  });
  addEventListener("keyup", (event) => {
    held.set(event.code, undefined);
    // macOS sends no release for a key that is let go while Command is down.
    if (event.key === "Meta") held.releaseAll();
    // A bound Space would otherwise click the focused button.
    if (settings.bindings[event.code] && inPlay() && !takesKeys(event.target)) event.preventDefault();
  });

  // After any of these, the release may never arrive.
  addEventListener("focusin", ({ target }) => takesKeys(target) && held.releaseAll());
  for (const type of ["blur", "contextmenu", "visibilitychange"]) addEventListener(type, () => held.releaseAll());
}

const STICK_TILT = 0.55;

/** What is down on any gamepad. The left stick counts as the standard layout's direction pad. */
export function pressedButtons() {
  /** @type {Set<string>} */
  const codes = new Set();
  for (const pad of navigator.getGamepads?.() ?? []) {
    if (!pad) continue;
    for (const [number, { pressed }] of pad.buttons.entries()) if (pressed) codes.add(`Pad${number}`);
    const [x = 0, y = 0] = pad.axes;
    if (Math.abs(x) > Math.max(STICK_TILT, y)) codes.add(x < 0 ? "Pad14" : "Pad15");
    else if (y > STICK_TILT) codes.add("Pad13");
  }
  return codes;
}

/**
 * Gamepads send no events. The result reads them, and is called once a frame.
 * @param {Held} held
 */
export function gamepadReader(held) {
  /** @type {Set<string>} */
  let before = new Set();
  return () => {
    const now = pressedButtons();
    for (const code of before) if (!now.has(code)) held.set(code, undefined);
    for (const code of now) if (!before.has(code)) held.set(code, settings.bindings[code]);
    before = now;
  };
}
