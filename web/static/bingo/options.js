/** @type {import("../types.js").OptionField[]} */
export const optionFields = [
  { name: "size", initial: () => 5, range: () => [3, 7] },
  { name: "lines", follows: "size", initial: ({ size }) => size, range: ({ size }) => [1, 2 * +size + 2] },
  { name: "pool", follows: "size", initial: ({ size }) => (+size) ** 2, range: ({ size }) => [(+size) ** 2, 200] },
  { name: "ties", initial: () => "caller", choices: ["caller", "share"] },
  { name: "turn_seconds", initial: () => 30, range: () => [0, 300] },
  { name: "bot_delay_ms", initial: () => 800, range: () => [0, 5000] },
];
