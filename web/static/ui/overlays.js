/** Things that appear over or in place of a page: dialogs, toasts and notices. */
/** @import { Child } from "./dom.js" */
import { failureText, t } from "../text/index.js";
import { button, h } from "./dom.js";
import { iconButton } from "./icons.js";
import { ball } from "./tokens.js";

const TOAST_MS = 4000;

/**
 * @param {string} title
 * @param {Child[]} children
 */
export function openDialog(title, ...children) {
  const close = iconButton("close", t("dialog.close"), () => dialog.close());
  const dialog = h("dialog", { class: "panel", "aria-label": title }, h("h2", {}, title), ...children);
  // Last, so that focus starts on the first field.
  dialog.append(close);
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}

/** Shows one line for a moment, in place of any earlier one. @param {string} text */
export function toast(text) {
  const line = h("p", { class: "toast" }, text);
  document.getElementById("toasts")?.replaceChildren(line);
  setTimeout(() => line.remove(), TOAST_MS);
}

/** A place in a form for what went wrong. */
export const problemLine = () => h("p", { class: "problem", role: "alert" });

/**
 * A whole-page message that says what to do next.
 * @param {string} text
 * @param {Child[]} actions
 */
export function notice(text, ...actions) {
  const home = h("a", { class: "button", href: "./" }, t("notice.home"));
  return h(
    "section",
    { class: "notice panel" },
    ball("!", 1),
    h("p", { role: "alert" }, text),
    h("div", { class: "row" }, ...actions, home),
  );
}

/** A page that could not be had, with a second try. @param {import("../types.js").Failure} failure */
export function failureNotice(failure) {
  const retry = button(t("entry.retry"), () => location.reload(), { class: "button primary" });
  return notice(failureText(failure), retry);
}

export const loadingNotice = () => h("p", { class: "loading", role: "status" }, ball("", 1), t("app.loading"));
