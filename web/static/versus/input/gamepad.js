/** @import { Held } from "./held.js" */
import { settings } from "./settings.js";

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
