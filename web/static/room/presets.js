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
