import { icon } from "../ui/icons.js";

/** @type {import("../types.js").Preset[]} */
export const presets = [
  { name: "sudden", picture: () => icon("bolt"), shade: 5, options: { players: 2, wins: 1 } },
  { name: "standard", picture: () => icon("flame"), shade: 0, options: { players: 2, wins: 2 } },
  { name: "long_set", picture: () => icon("trophy"), shade: 1, options: { players: 2, wins: 5 } },
  { name: "party", picture: () => icon("people"), shade: 2, options: { players: 4 } },
];
