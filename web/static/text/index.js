import { en } from "./en.js";

/**
 * @typedef {keyof typeof en} Key
 * @typedef {Record<string, string | number>} Values
 */

export const locale = "en";

/** @type {Record<string, string | Record<string, string>>} */
const table = en;
const plurals = new Intl.PluralRules(locale);
const lists = new Intl.ListFormat(locale);

/**
 * The message for a key that the server chose, which this page may not know.
 * @param {string} key
 * @param {string} fallback
 * @param {Values} [values] fill `{name}` slots; `count` also picks the plural form
 */
export function lookup(key, fallback, values = {}) {
  const entry = table[key];
  if (entry === undefined) return fallback;
  const text = typeof entry === "string" ? entry : (entry[plurals.select(Number(values.count))] ?? entry.other);
  return text.replace(/\{(\w+)\}/g, (_, name) => String(values[name] ?? ""));
}

/**
 * @param {Key} key
 * @param {Values} [values]
 */
export const t = (key, values) => lookup(key, key, values);

/** @param {string} game */
export const gameTitle = (game) => lookup(`game.${game}`, game);

/** Joins names, and counts those past the third. @param {string[]} names */
export function nameList(names) {
  if (names.length <= 4) return lists.format(names);
  return lists.format([...names.slice(0, 3), t("list.others", { count: names.length - 3 })]);
}

/** @param {import("../types.js").Failure} failure */
export function failureText({ code, message = code, reason, details }) {
  if (reason) return lookup(`reason.${reason}`, message, details);
  return lookup(`error.${code}`, message);
}
