/** @import { Command, Preset } from "../types.js" */
import { lookup } from "../text/index.js";

/**
 * A preset as a card shows it.
 * @param {Preset} preset
 * @returns {import("../ui/modes.js").Mode & {value: string}}
 */
export function presetMode({ name, picture, shade }) {
  const [title, line] = [lookup(`preset.${name}`, name), lookup(`preset_line.${name}`, "")];
  return { value: name, picture: picture(), shade, title, line };
}

/**
 * What a host sends to set a room up. The server keeps whatever is not named.
 * @param {Preset} preset
 * @returns {Command[]}
 */
export function presetCommands({ options, chat_off, private_replays, role }) {
  const change = { type: "set_options", options, chat_off, private_replays };
  return role ? [change, { type: "set_role", role }] : [change];
}

/**
 * The preset that describes these options, if one does. Of two that do, it is the one that names more.
 * @param {Preset[]} presets
 * @param {import("../types.js").Options} options
 */
export function presetInUse(presets, options) {
  const named = (/** @type {Preset} */ preset) => Object.entries(preset.options);
  const fitting = presets.filter((preset) => named(preset).every(([name, value]) => (options[name] ?? "") === value));
  return fitting.sort((a, b) => named(b).length - named(a).length).at(0);
}
