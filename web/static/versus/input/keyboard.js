/** @import { Held } from "./held.js" */
import { learnKey } from "./labels.js";
import { settings } from "./settings.js";

/** @param {EventTarget | null} target */
const takesKeys = (target) => target instanceof Element && target.closest("input, textarea, select, dialog");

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
    const taken = event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey || takesKeys(target);
    if (!action || !inPlay() || taken) return;
    event.preventDefault();
    if (event.repeat) return;
    held.set(event.code, action);
    if (learnKey(event)) onLearn();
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
