/** The room's dialogs that a first match does not need, each fetched when it is opened. */
/** @import { GameModule, Preset, RoomContext } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { failureText, loadMessages } from "../text/index.js";
import { toast } from "../ui/overlays.js";
import { loadStyle } from "../ui/style.js";

/**
 * @template M
 * @param {Promise<M>} code
 * @param {(module: M) => void} open
 */
function whenLoaded(code, open) {
  Promise.all([code, loadMessages("dialogs"), loadStyle("static/css/dialogs.css")]).then(
    // A second click may have come while the first was loading.
    ([module]) => document.querySelector("dialog[open]") || open(module),
    () => toast(failureText({ code: "offline" })),
  );
}

/**
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {RoomContext} context
 * @param {Preset} [preset] chosen already, and not yet saved
 */
export function openSettings(room, game, context, preset) {
  whenLoaded(import("./settings.js"), (module) => module.openSettingsDialog(room, game, context, preset));
}

/**
 * @param {RoomState} room
 * @param {RoomContext} context
 */
export function openAppearance(room, context) {
  whenLoaded(import("./appearance.js"), (module) => module.openAppearanceDialog(room, context));
}

/**
 * @param {RoomState} room
 * @param {RoomContext} context
 */
export function openBotPicker(room, context) {
  whenLoaded(import("./bot-picker.js"), (module) => module.openBotDialog(room, context));
}
