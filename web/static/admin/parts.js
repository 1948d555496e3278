/** What the admin page's panels share. */
/** @import { Child } from "../ui/dom.js" */
/** @import { Admin, Period } from "./types.js" */
import { failureText, locale, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";

const HOUR = 60;
const DAY = 24 * HOUR;

const dates = new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {number} time */
export const when = (time) => dates.format(time);

/** @param {Period} period */
export const ending = ({ until }) => (until ? t("admin.until", { time: when(until) }) : t("admin.no_end"));

/** @param {Child[]} parts */
export const facts = (...parts) => h("small", {}, parts.filter(Boolean).join(" · "));

/**
 * @param {string} id
 * @param {Child} title
 * @param {Child[]} children
 */
export const panel = (id, title, ...children) => h("section", { id, class: "panel" }, h("h2", {}, title), ...children);

export const list = (/** @type {Child[]} */ ...items) => h("ul", { class: "admin-list" }, ...items);

/**
 * @param {Child[]} words
 * @param {Child[]} actions
 */
export const item = (words, ...actions) => h("li", {}, h("div", {}, ...words), h("div", { class: "row" }, ...actions));

/** @param {string} text */
export const emptyItem = (text) => h("li", {}, h("small", {}, text));

/**
 * @param {string} id
 * @param {string} label
 * @param {() => unknown} act
 */
export const action = (id, label, act) => button(label, act, { id, class: "button small" });

/**
 * Makes a change that has no form to show a refusal in.
 * @param {Admin} admin
 * @param {string} path
 * @param {object} body
 */
export async function changeOrTell(admin, path, body) {
  const { failure } = await admin.change(path, body);
  if (failure) toast(failureText(failure));
}

/** A choice of how long something lasts, in minutes. */
export function durationSelect() {
  /** @param {number} count @param {string} unit @param {number} minutes */
  const choice = (count, unit, minutes) =>
    h(
      "option",
      { value: count * minutes, selected: count * minutes === DAY },
      new Intl.NumberFormat(locale, { style: "unit", unit, unitDisplay: "long" }).format(count),
    );
  return h(
    "select",
    { name: "minutes" },
    choice(15, "minute", 1),
    choice(1, "hour", HOUR),
    choice(1, "day", DAY),
    choice(7, "day", DAY),
    choice(30, "day", DAY),
    h("option", { value: 0 }, t("admin.no_end")),
  );
}

/**
 * The code or id in what was typed or pasted, which may be a whole link.
 * @param {string} typed
 */
export function lastSegment(typed) {
  const [path] = typed.trim().split(/[?#]/);
  return encodeURIComponent(path.split("/").findLast(Boolean) ?? "-");
}
