/** @import { Held } from "./held.js" */
import { t } from "../../text/index.js";
import { button, fill, h } from "../../ui/dom.js";
import { keyHints, openControlsDialog } from "./dialog.js";
import { gamepadReader } from "./gamepad.js";
import { listenToKeys } from "./keyboard.js";
import { readLayout } from "./labels.js";
import { createTouchPad, listenToSwipes } from "./touch.js";

/**
 * Joins the keyboard, gamepads and touch to one set of held actions.
 * @param {Held} held
 * @param {HTMLElement} field
 * @param {() => boolean} inPlay
 */
export function createInput(held, field, inPlay) {
  const hints = h("ul", { class: "key-hints" });
  const showHints = () => fill(hints, ...keyHints());
  const open = button(t("versus.controls"), () => openControlsDialog(showHints), {
    id: "open-controls",
    class: "button small",
  });
  listenToKeys(held, inPlay, showHints);
  listenToSwipes(field, held);
  showHints();
  readLayout().then(showHints);
  return { help: h("div", { class: "help" }, hints, open), pad: createTouchPad(held), poll: gamepadReader(held) };
}
