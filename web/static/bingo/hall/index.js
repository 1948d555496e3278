/** @import { GameModule, Member } from "../../types.js" */
/** @import { BingoEvent } from "../events.js" */
import { fill } from "../../ui/dom.js";
import { confetti } from "../../ui/result.js";
import { playSound } from "../../ui/sound.js";
import { createCaller } from "./caller.js";
import { createProjectorScreen } from "./projector.js";
import { createPersonalScreen } from "./screen.js";
import { advance, fromView } from "./state.js";

/**
 * @typedef {object} Screen
 * @property {HTMLElement[]} elements
 * @property {HTMLElement} [briefing]
 * @property {(event?: BingoEvent) => void} render gets the event that has just changed the state, if one did
 */

/** @type {GameModule<BingoEvent>["mount"]} */
export function mount(root, context) {
  const { table, ending, projector } = context;
  let state = fromView({});
  const current = () => state;

  /**
   * @param {string} id
   * @returns {Member}
   */
  const who = (id) => table.members.find((member) => member.id === id) ?? { id, name: state.names[id] ?? "" };
  const caller = createCaller(context, current, who, () => screen.render());
  const screen = projector
    ? createProjectorScreen(context, current, who)
    : createPersonalScreen(context, current, who, caller);
  fill(root, ...screen.elements);

  /** @param {BingoEvent} event */
  function announce(event) {
    caller.hear(event);
    if (event.type === "called") playSound("roll");
    if (event.type !== "prize") return;
    const cheers = projector || event.players.includes(table.you);
    playSound(cheers ? "win" : "turn");
    if (cheers) confetti();
  }

  return {
    briefing: screen.briefing,
    reset(view) {
      state = fromView(view);
      screen.render();
    },
    apply(event) {
      state = advance(state, event, table.you);
      if (state.style && !ending) announce(event);
      screen.render(event);
    },
  };
}
