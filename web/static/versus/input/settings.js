import { recall, remember } from "../../storage.js";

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
  remember(/** @type {any} */ ("versus"), Object.assign(settings, change));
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
