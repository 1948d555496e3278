import { recall, remember } from "../storage.js";

/**
 * @typedef {import("./keys.js").Key} Key
 * @typedef {Record<string, string | number>} Values
 */

/** Each has a table, in the file named by its code. @type {Record<string, {name: string, mark: string}>} */
export const languages = {
  en: { name: "English", mark: "EN" },
  ko: { name: "한국어", mark: "한" },
  ja: { name: "日本語", mark: "あ" },
};

/** What a switch hands across its reload in the tab's history, which works even where storage is blocked. */
const CARRIED = /** @type {const} */ ([
  "language",
  "key",
  "seats",
  "name",
  "avatar",
  "theme",
  "muted",
  "puzzles",
  "matches",
  "replayKeys",
]);

export const justSwitched = Boolean(history.state?.carried);
if (justSwitched) {
  for (const [key, value] of history.state.carried) if (value) remember(key, value);
  history.replaceState(null, "");
}

function carryAcrossReload() {
  history.replaceState({ carried: CARRIED.map((key) => [key, recall(key)]) }, "");
}

// After a deploy, the server answers for a script that is gone with one that sends this event and reloads.
addEventListener("outdated", carryAcrossReload);

/** @param {string} language */
export function switchLanguage(language) {
  remember("language", language);
  carryAcrossReload();
  location.reload();
}

const wanted = [recall("language"), ...navigator.languages].map((tag) => String(tag).split("-")[0]);
export const locale = wanted.find((code) => Object.hasOwn(languages, code)) ?? "en";
document.documentElement.lang = locale;

/** @type {Record<string, string | Record<string, string>>} */
const table = (await import(`./${locale}.js`)).messages;
const plurals = new Intl.PluralRules(locale);
const lists = new Intl.ListFormat(locale);

/**
 * Adds the messages of a part of the page that is loaded on demand.
 * @param {string} area the name of a file in each language's folder
 */
export async function loadMessages(area) {
  Object.assign(table, (await import(`./${locale}/${area}.js`)).messages);
}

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
  // The server's own words are English.
  const general = lookup(`error.${code}`, locale === "en" ? message : `${t("error.bad_message")} (${code})`);
  const [option, other] = [details?.option, details?.other].map((name) => lookup(`option.${name}`, String(name)));
  return lookup(`reason.${reason}`, general, { ...details, option, other });
}
