/**
 * Makes a double click one action. Its second half would press the control again, or whatever has taken its place.
 * Controls that are meant to be pressed quickly over and over go inside an element with `data-repeatable`.
 */
export function ignoreDoubleClicks() {
  /** Where the control was that took the latest click. @type {DOMRect | undefined} */
  let pressed;

  /** @param {MouseEvent} event */
  function filter(event) {
    const { detail, clientX: x, clientY: y } = event;
    const samePlace = pressed && x >= pressed.left && x <= pressed.right && y >= pressed.top && y <= pressed.bottom;
    if (detail > 0 && detail % 2 === 0 && samePlace) {
      event.preventDefault();
      event.stopImmediatePropagation();
      return;
    }
    const control = event.target instanceof Element ? event.target.closest("button, a") : null;
    pressed = control?.closest("[data-repeatable]") ? undefined : control?.getBoundingClientRect();
  }

  addEventListener("click", filter, { capture: true });
}
