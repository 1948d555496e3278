/** @import { Options, Preset } from "../types.js" */
import { optionFields } from "./options.js";

/**
 * @param {string} name
 * @param {Options} changes to the default options
 * @param {boolean} [teaching] the host holds no card, and chat is off
 * @returns {Preset}
 */
function preset(name, changes, teaching = false) {
  const options = { ...changes };
  for (const field of optionFields) options[field.name] ??= field.initial(options);
  const commands = [
    { type: "set_options", options, chat_off: teaching },
    { type: "set_role", role: teaching ? "spectator" : "player" },
  ];
  return { name, commands };
}

export const presets = [
  preset("classic", {}),
  preset("words", { words: true, lines: 3 }),
  preset("classroom", { caller: "host", claim: true, places: 3, pool: 50, lines: 2, ties: "share" }, true),
];
