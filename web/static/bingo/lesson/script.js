/** What the projector says. */

/**
 * The language that a text is written in, as far as its script tells.
 * @param {string} text
 * @param {string} usual for any other script, and for digits
 */
export function languageOf(text, usual) {
  if (/\p{Script=Hangul}/u.test(text)) return "ko";
  if (/[\p{Script=Hiragana}\p{Script=Katakana}]/u.test(text)) return "ja";
  if (/\p{Script=Han}/u.test(text)) return ["zh", "ko"].includes(usual) ? usual : "ja";
  return /\p{Script=Latin}/u.test(text) && ["ko", "ja", "zh"].includes(usual) ? "en" : usual;
}

/**
 * A clue while it is on show, and the word only once it is called.
 * @param {{clue: string, last: {number: number} | null, words?: string[]}} state
 */
export function lineToSay({ clue, last, words }) {
  if (clue || !last) return clue;
  return words?.[last.number - 1] ?? String(last.number);
}
