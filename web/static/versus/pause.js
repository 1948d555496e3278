/** Pausing a match in which nobody else is kept waiting. */
/** @import { GameContext, Tool } from "../types.js" */
/** @import { Versus } from "./state.js" */
import { t } from "../text/index.js";
import { button } from "../ui/dom.js";
import { isShortcut, pressedButtons, settings, takesKeys } from "./input/buttons.js";
import { mayPause } from "./state.js";

const KEYS = ["Escape", "KeyP"];
const START_BUTTON = "Pad9";

/**
 * @param {GameContext} context
 * @param {() => Versus} current
 * @param {HTMLElement} root
 */
export function createPause({ table, send, request }, current, root) {
  const allowed = () => root.isConnected && Boolean(current()) && mayPause(current(), table);
  const playing = () => allowed() && current().order.includes(table.you);
  const pause = () => send({ type: "pause" });
  const resume = () => send({ type: "resume" });
  const toggle = () => (current().paused ? resume() : pause());
  let startHeld = false;

  addEventListener("keydown", (event) => {
    const taken = event.repeat || isShortcut(event) || takesKeys(event.target) || settings.bindings[event.code];
    if (KEYS.includes(event.code) && !taken && playing()) toggle();
  });
  // A hidden page draws no frames, and its pairs would pile up unseen.
  document.addEventListener("visibilitychange", () => {
    if (document.hidden && playing() && current().solo && !current().paused) request({ type: "pause" });
  });

  return {
    /** @returns {Tool[]} */
    tools() {
      if (!allowed()) return [];
      return current().paused
        ? [{ id: "pause", icon: "play", label: t("versus.resume"), onclick: resume }]
        : [{ id: "pause", icon: "pause", label: t("versus.pause"), onclick: pause }];
    },

    resumeButton: () =>
      current().paused && allowed() && button(t("versus.resume"), resume, { id: "resume", class: "button" }),

    pollGamepad() {
      const held = pressedButtons().has(START_BUTTON) && !settings.bindings[START_BUTTON];
      if (held && !startHeld && playing()) toggle();
      startHeld = held;
    },
  };
}
