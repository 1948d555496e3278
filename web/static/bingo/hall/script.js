/** What the caller says. It is in the room's language, which need not be the page's, so it is not in the message tables. */
import { letterOf } from "./patterns.js";

/**
 * @typedef {object} Script
 * @property {(letter: string, number: number) => string} lettered a 75-ball call
 * @property {(number: number) => string} plain a 90-ball call
 * @property {(names: string[]) => string} bingo
 */

/** A voice would read a lone Latin letter in English, or skip it. @type {Record<string, Record<string, string>>} */
const SPOKEN_LETTERS = {
  ko: { B: "비", I: "아이", N: "엔", G: "지", O: "오" },
  ja: { B: "ビー", I: "アイ", N: "エヌ", G: "ジー", O: "オー" },
};

/** @type {Record<string, Script>} */
const SCRIPTS = {
  en: {
    lettered: (letter, number) => `${letter}, ${number}`,
    // The digits tell thirteen from thirty.
    plain: (number) => (number < 10 ? `On its own, number ${number}` : `${[...String(number)].join(", ")}. ${number}`),
    bingo: (names) => `Bingo! ${names.join(", ")}`,
  },
  ko: {
    lettered: (letter, number) => `${SPOKEN_LETTERS.ko[letter]} 줄, ${number}번`,
    plain: (number) => `${number}번`,
    bingo: (names) => `빙고! ${names.join(", ")}`,
  },
  ja: {
    lettered: (letter, number) => `${SPOKEN_LETTERS.ja[letter]}の、${number}番`,
    plain: (number) => `${number}番`,
    bingo: (names) => `ビンゴ！ ${names.join("、")}`,
  },
};

const MOST_NAMES = 3;

/**
 * @param {string} language
 * @param {string} style
 * @param {number} number
 */
export function callWords(language, style, number) {
  const script = SCRIPTS[language] ?? SCRIPTS.en;
  return style === "75" ? script.lettered(letterOf(style, number), number) : script.plain(number);
}

/**
 * @param {string} language
 * @param {string[]} names
 */
export const prizeWords = (language, names) =>
  (SCRIPTS[language] ?? SCRIPTS.en).bingo(names.length > MOST_NAMES ? [] : names);
