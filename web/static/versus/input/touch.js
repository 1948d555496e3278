/** @import { Held } from "../controller.js" */
/** @import { Action } from "./buttons.js" */
import { COLUMNS } from "../../puyo/state.js";
import { lookup } from "../../text/index.js";
import { h } from "../../ui/dom.js";

/** @type {Action[]} */
const PAD_ORDER = ["left", "drop", "right", "turn_left", "turn_right"];
/** How far a finger goes to move the pair one column, in cells. */
const STRIDE = 0.8;

/** @param {Action} action */
export const actionName = (action) => lookup(`action.${action}`, action);

/**
 * Buttons for two thumbs. A thumb can slide from one to the next without lifting.
 * @param {Held} held
 */
export function createTouchPad(held) {
  const buttons = PAD_ORDER.map((action) =>
    h("button", {
      type: "button",
      class: `button ${action}`,
      "aria-label": actionName(action),
      // A click with no pointer comes from a keyboard or a screen reader.
      onclick: (/** @type {MouseEvent} */ { detail }) => detail === 0 && held.tap(action),
    }),
  );
  const pad = h("div", { class: "touch-pad" }, ...buttons);

  /** @param {PointerEvent} event */
  function follow({ pointerId, clientX, clientY }) {
    if (!pad.hasPointerCapture(pointerId)) return;
    const distances = buttons.map((button) => {
      const { left, right, top, bottom } = button.getBoundingClientRect();
      return Math.hypot(Math.max(left - clientX, 0, clientX - right), Math.max(top - clientY, 0, clientY - bottom));
    });
    held.set(`finger${pointerId}`, PAD_ORDER[distances.indexOf(Math.min(...distances))]);
  }

  pad.addEventListener("pointerdown", (event) => {
    pad.setPointerCapture(event.pointerId);
    follow(event);
  });
  pad.addEventListener("pointermove", follow);
  pad.addEventListener("lostpointercapture", ({ pointerId }) => held.set(`finger${pointerId}`, undefined));
  keepLongPresses(pad);
  return pad;
}

/**
 * On the field itself: drag sideways to move, pull down to drop, and tap either half to turn that way.
 * @param {HTMLElement} field
 * @param {Held} held
 */
export function listenToSwipes(field, held) {
  /** @type {{id: number, x: number, y: number, dragged: boolean} | null} */
  let finger = null;

  field.addEventListener("pointerdown", ({ pointerType, pointerId, clientX, clientY }) => {
    if (pointerType !== "mouse") finger ??= { id: pointerId, x: clientX, y: clientY, dragged: false };
  });
  field.addEventListener("pointermove", ({ pointerId, clientX, clientY }) => {
    if (finger?.id !== pointerId) return;
    const stride = (STRIDE * field.clientWidth) / COLUMNS;
    while (Math.abs(clientX - finger.x) >= stride) {
      const way = Math.sign(clientX - finger.x);
      finger = { id: pointerId, x: finger.x + way * stride, y: clientY, dragged: true };
      held.tap(way < 0 ? "left" : "right");
    }
    const pulled = clientY - finger.y > stride;
    finger.dragged ||= pulled;
    held.set("swipe", pulled ? "drop" : undefined);
  });

  /** @param {PointerEvent} event */
  function lift({ type, pointerId, clientX }) {
    if (finger?.id !== pointerId) return;
    const { left, width } = field.getBoundingClientRect();
    if (type === "pointerup" && !finger.dragged) held.tap(clientX < left + width / 2 ? "turn_left" : "turn_right");
    held.set("swipe", undefined);
    finger = null;
  }

  field.addEventListener("pointerup", lift);
  field.addEventListener("pointercancel", lift);
  keepLongPresses(field);
}

/** A long press is a held button here, not a call for a menu. @param {HTMLElement} element */
function keepLongPresses(element) {
  element.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    event.stopPropagation();
  });
}
