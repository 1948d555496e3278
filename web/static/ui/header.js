import { recall, remember } from "../storage.js";
import { t } from "../text/index.js";
import { setTitle } from "./attention.js";
import { h } from "./dom.js";
import { icon, iconButton } from "./icons.js";
import { languageSwitch } from "./language.js";
import { playSound } from "./sound.js";
import { ball } from "./tokens.js";

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "";
}

function switchTheme() {
  const system = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  remember("theme", (recall("theme") ?? system) === "dark" ? "light" : "dark");
  applyTheme();
}

function muteSwitch() {
  const element = iconButton("sound", t("app.mute"), toggle, { id: "mute" });
  function render() {
    element.ariaPressed = String(Boolean(recall("muted")));
    element.replaceChildren(icon(recall("muted") ? "muted" : "sound"));
  }
  function toggle() {
    remember("muted", !recall("muted"));
    render();
    playSound("turn");
  }
  addEventListener("storage", render);
  render();
  return element;
}

/** @param {import("./dom.js").Child[]} children what the page adds beside the logo */
export function header(...children) {
  const name = t("app.name");
  const balls = [...name.slice(0, 3).toUpperCase()].map(ball);
  const logo = h(
    "a",
    { class: "logo", href: "./", "aria-label": t("app.home") },
    ...balls,
    h("span", { class: "logo-tail" }, name.slice(3)),
  );
  const theme = iconButton("theme", t("app.theme"), switchTheme, { id: "theme" });
  return h("header", { class: "top" }, logo, ...children, muteSwitch(), languageSwitch(), theme);
}

/**
 * A header that will hold more than one extra button. On a phone its logo is one ball.
 * @param {import("./dom.js").Child[]} children
 */
export function crowdedHeader(...children) {
  const element = header(...children);
  element.classList.add("crowded");
  return element;
}

/**
 * Names the tab, and returns the same words as a heading for screen readers.
 * @param {string} title
 */
export function pageTitle(title) {
  setTitle(t("app.title", { title }));
  return h("h1", { class: "unseen" }, title);
}
