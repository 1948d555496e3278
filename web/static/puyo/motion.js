/** What every moving thing on a field shares. */
import { prefersStillness } from "../ui/motion.js";

/**
 * Makes a function that starts an effect on the next frame. Of several calls before then only the last counts,
 * so scrubbing through a replay, or returning to a hidden tab, sets off one effect and not hundreds.
 * @template {unknown[]} A
 * @param {(...args: A) => void} start
 * @returns {(...args: A) => void} does nothing under reduced motion
 */
export function effect(start) {
  let frame = 0;
  return (...args) => {
    cancelAnimationFrame(frame);
    if (!prefersStillness() && !document.hidden) frame = requestAnimationFrame(() => start(...args));
  };
}

/**
 * Shows an element for the length of one animation.
 * @param {HTMLElement} parent
 * @param {HTMLElement} element
 * @param {Keyframe[]} keyframes of `transform` and `opacity` only, which the browser animates off the main thread
 * @param {KeyframeAnimationOptions} timing
 */
export function playOnce(parent, element, keyframes, timing) {
  parent.append(element);
  const animation = element.animate(keyframes, { fill: "both", ...timing });
  animation.onfinish = animation.oncancel = () => element.remove();
}
