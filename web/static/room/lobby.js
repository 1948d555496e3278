/** @import { GameModule, RoomContext } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { t } from "../text/index.js";
import { h, refiller } from "../ui/dom.js";
import { modeButton } from "../ui/modes.js";
import { createDoor } from "./door.js";
import { openSettings } from "./on-demand.js";
import { presetInUse, presetMode } from "./presets.js";
import { createSeats } from "./seats.js";

/**
 * What a room shows before its first match: the way in, who has come, and what will be played.
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {RoomContext} context
 * @param {HTMLElement | undefined} briefing the game's own part
 */
export function createLobby(room, game, context, briefing) {
  const { presets = [] } = game;
  const door = createDoor(room);
  const seats = createSeats(room, context);
  const modes = h("div", { class: "lobby-modes", role: "group", "aria-label": t("settings.presets") });
  const showModes = refiller(modes);
  const plan = h("section", { class: "lobby-plan panel" }, modes, briefing);
  const layout = h("div", { class: "lobby-layout" }, door.element, seats.element, plan);
  const element = h("div", { class: "lobby-screen" }, layout);

  /** @param {import("../types.js").Preset} preset */
  function presetButton(preset) {
    const card = modeButton(`mode-${preset.name}`, presetMode(preset), () => openSettings(room, game, context, preset));
    card.setAttribute("aria-current", String(preset === presetInUse(presets, room.options)));
    return card;
  }

  function render() {
    door.render();
    seats.render();
    modes.hidden = !room.can("caretaker") || presets.length === 0 || room.seeking;
    showModes(...(modes.hidden ? [] : presets.map(presetButton)));
  }

  return { element, render };
}
