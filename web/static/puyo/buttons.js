import { button } from "../ui/dom.js";

/** @type {typeof button} */
export const small = (label, onclick, attributes) => button(label, onclick, { class: "button small", ...attributes });

/**
 * A button that stays pressed.
 * @param {string} label
 * @param {(pressed: boolean) => unknown} change
 * @param {Record<string, any>} attributes
 */
export function toggle(label, change, attributes) {
  const element = small(label, flip, { "aria-pressed": "false", ...attributes });
  function flip() {
    element.ariaPressed = String(element.ariaPressed !== "true");
    change(element.ariaPressed === "true");
  }
  return element;
}

/**
 * Turns a button on or off without `disabled`, which would drop the keyboard's focus at every chain.
 * @param {HTMLElement} control
 * @param {unknown} allowed
 */
export function allow(control, allowed) {
  control.ariaDisabled = String(!allowed);
}

/** Makes the buttons that `allow` has turned off ignore presses. @param {HTMLElement} root */
export function guardButtons(root) {
  const ignore = (/** @type {Event} */ event) =>
    event.target instanceof Element && event.target.closest("[aria-disabled=true]") && event.stopPropagation();
  root.addEventListener("click", ignore, true);
}
