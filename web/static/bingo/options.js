/** @import { OptionField, Options, Preset } from "../types.js" */
import { locale, t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { icon } from "../ui/icons.js";
import { ball } from "../ui/tokens.js";

/** @param {Options} options */
const byTurns = ({ caller, style }) => caller === "turns" && !style;

/** @param {Options} options */
const inHall = ({ style }) => Boolean(style);

/** What a hall does without. @type {Options} */
const NOT_IN_HALL = { places: 1, arrange_seconds: 0, words: false, own_words: false, open_cards: false, teams: 0 };
const WORD_LINES = 3;
const SET_BY_STYLE = ["size", "lines", "pool"];

/** @param {Options} options */
const writesCards = (options) => byTurns(options) && options.own_words;
/** @param {Options} options */
const dealsCards = (options) => !writesCards(options);

/** @type {OptionField[]} */
const commonFields = [
  { name: "size", initial: () => 5, range: () => [3, 7] },
  {
    name: "lines",
    follows: "size",
    initial: ({ size, words }) => (words ? WORD_LINES : size),
    range: ({ size }) => [1, 2 * +size + 2],
  },
  {
    name: "pool",
    follows: "size",
    initial: ({ size }) => (+size) ** 2,
    range: ({ size }) => [(+size) ** 2, 200],
    when: (options) => !options.words && dealsCards(options),
  },
  { name: "caller", initial: () => "turns", choices: ["turns", "host", "timer"] },
  { name: "call_seconds", initial: () => 6, range: () => [1, 120], when: ({ caller }) => caller === "timer" },
  { name: "ties", initial: () => "caller", choices: ["caller", "share"], when: byTurns },
  { name: "turn_seconds", initial: () => 30, range: () => [0, 300], when: byTurns },
  { name: "bot_delay_ms", initial: () => 800, range: () => [0, 5000], when: byTurns },
  { name: "places", initial: () => 1, range: () => [1, 3] },
  { name: "arrange_seconds", initial: () => 0, range: () => [0, 600], when: dealsCards },
  { name: "words", initial: () => false, when: dealsCards },
  { name: "own_words", initial: () => false, when: byTurns },
  { name: "write_seconds", initial: () => 180, range: () => [10, 900], when: writesCards },
  { name: "claim", initial: () => false, when: dealsCards },
  { name: "open_cards", initial: () => false, when: dealsCards },
  { name: "teams", initial: () => 0, range: () => [0, 8], when: dealsCards },
  { name: "filter_names", initial: () => false },
  { name: "late_cards", initial: () => false, when: (options) => !byTurns(options) },
];

/** @param {OptionField} field */
function unlessHallFixes(field) {
  if (!(field.name in NOT_IN_HALL) && !SET_BY_STYLE.includes(field.name)) return field;
  return { ...field, when: (/** @type {Options} */ options) => !inHall(options) && field.when?.(options) !== false };
}

/** @type {OptionField[]} */
export const optionFields = [
  { name: "style", initial: () => "", choices: ["", "75", "90"] },
  { name: "cards", initial: () => 1, range: () => [1, 6], when: inHall },
  { name: "language", initial: () => locale, choices: ["en", "ko", "ja"], when: inHall },
  ...commonFields.map(unlessHallFixes),
];

/** Leaves out of the settings form's values whatever does not fit with the style. @param {Options} values */
export function optionsToSend(values) {
  const unfit = inHall(values) ? SET_BY_STYLE : ["cards", "language"];
  const fitting = Object.fromEntries(Object.entries(values).filter(([name]) => !unfit.includes(name)));
  if (!inHall(values)) return fitting;
  return { ...fitting, ...NOT_IN_HALL, caller: values.caller === "turns" ? "timer" : values.caller };
}

/** Paper cards, and people's own, need no seat. @param {Options} options */
export const fewestPlayers = ({ paper, caller_only }) => (paper || caller_only ? 0 : 2);

/** Starts a hall game at once. @type {import("../types.js").Command[]} */
export const WITH_BOTS = [...Array(3).fill({ type: "add_bot", level: "easy" }), { type: "start" }];

/** @type {Preset[]} */
const usualPresets = [
  {
    name: "classic",
    picture: () => ball(7, 1),
    shade: 0,
    options: {
      size: 5,
      lines: 5,
      pool: 25,
      caller: "turns",
      ties: "caller",
      places: 1,
      words: false,
      own_words: false,
      claim: false,
    },
    chat_off: false,
    role: "player",
  },
  {
    name: "words",
    picture: () => ball(t("home.word_ball"), 3),
    shade: 2,
    options: { words: true, own_words: false, lines: WORD_LINES },
  },
  {
    name: "topic",
    picture: () => icon("edit"),
    shade: 4,
    options: { own_words: true, caller: "turns", size: 4, lines: 3 },
  },
  {
    name: "classroom",
    picture: () => avatar({ id: "", avatar: "owl-4" }),
    shade: 3,
    options: {
      caller: "host",
      claim: true,
      places: 3,
      pool: 50,
      lines: 2,
      ties: "share",
      late_cards: true,
      filter_names: true,
    },
    keeps: ["words"],
    chat_off: true,
    private_replays: true,
    role: "spectator",
  },
];

/** @type {Preset[]} */
export const presets = [
  ...usualPresets.map((preset) => ({ ...preset, options: { ...preset.options, style: "" } })),
  ...["75", "90"].map((style, index) => ({
    name: index === 0 ? "hall75" : "hall90",
    picture: () => ball(style, 4 - 2 * index),
    shade: 1 + 3 * index,
    options: { style, caller: "timer", late_cards: true },
    opening: [{ type: "set_options", options: { language: locale, cards: 2, call_seconds: 4 } }, ...WITH_BOTS],
  })),
];
