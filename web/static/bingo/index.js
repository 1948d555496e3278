/** @import { GameModule } from "../types.js" */
/** @import { BingoEvent } from "./events.js" */
import { confetti } from "../ui/result.js";
import { playSound } from "../ui/sound.js";
import { createProjectorScreen } from "./projector.js";
import { createPersonalScreen } from "./screen.js";
import { soundOf } from "./sounds.js";
import { advance, countedFromCards, fromView } from "./state.js";
import { teamFace } from "./teams.js";
import { topicChanges } from "./topic/state.js";
import { switchToTopic } from "./topic/switch.js";
import { withHall } from "./with-hall.js";

export { fewestPlayers, optionFields, optionsToSend, presets } from "./options.js";
export const hasMatches = true;
export const hasProjector = true;

/**
 * A way to show a match: a person's own screen, or the projector's.
 * @typedef {object} Screen
 * @property {HTMLElement[]} elements
 * @property {HTMLElement} [briefing]
 * @property {(event?: BingoEvent) => void} render gets the event that has just changed the state, if one did
 */

export const mount = withHall(mountUsual);

/** @type {GameModule<BingoEvent>["mount"]} */
function mountUsual(root, context) {
  const { table, ending, projector } = context;
  let state = fromView({});

  /** @type {import("./commentary.js").Who} */
  function who(id) {
    const member = table.members.find((one) => one.id === id) ?? { id, name: state.names[id] ?? "" };
    const team = state.teams?.[id];
    return team ? { ...member, team: { ...teamFace(team), id } } : member;
  }
  const current = () => countedFromCards(state, ending?.cards ?? (state.winners && state.cards));
  const createUsual = () => (projector ? createProjectorScreen : createPersonalScreen)(context, current, who);
  const screen = switchToTopic(root, { context, current, who }, createUsual);

  /**
   * @param {BingoEvent} event
   * @param {import("./state.js").Bingo} before
   */
  function announce(event, before) {
    if (event.type === "started") playSound("turn");
    if (event.type === "called" && projector) playSound("roll");
    const sound = soundOf(before, state, table.you);
    if (sound) playSound(...sound);
    if (sound?.[0] === "win") confetti();
  }

  return {
    briefing: screen.briefing,
    reset(view) {
      state = fromView(view);
      screen.render();
    },
    apply(event) {
      const before = state;
      state = { ...advance(state, event), ...topicChanges(state, event, table.you) };
      if (!ending) announce(event, before);
      screen.render(event);
    },
  };
}
