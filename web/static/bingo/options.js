/** @import { OptionField, Options, Preset } from "../types.js" */

/** @param {Options} options */
const byTurns = ({ caller }) => caller === "turns";

/** @type {OptionField[]} */
export const optionFields = [
  { name: "size", initial: () => 5, range: () => [3, 7] },
  { name: "lines", follows: "size", initial: ({ size }) => size, range: ({ size }) => [1, 2 * +size + 2] },
  {
    name: "pool",
    follows: "size",
    initial: ({ size }) => (+size) ** 2,
    range: ({ size }) => [(+size) ** 2, 200],
    when: ({ words }) => !words,
  },
  { name: "caller", initial: () => "turns", choices: ["turns", "host", "timer"] },
  { name: "call_seconds", initial: () => 6, range: () => [1, 120], when: ({ caller }) => caller === "timer" },
  { name: "ties", initial: () => "caller", choices: ["caller", "share"], when: byTurns },
  { name: "turn_seconds", initial: () => 30, range: () => [0, 300], when: byTurns },
  { name: "bot_delay_ms", initial: () => 800, range: () => [0, 5000], when: byTurns },
  { name: "places", initial: () => 1, range: () => [1, 3] },
  { name: "arrange_seconds", initial: () => 0, range: () => [0, 600] },
  { name: "words", initial: () => false },
  { name: "claim", initial: () => false },
  { name: "open_cards", initial: () => false },
];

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
