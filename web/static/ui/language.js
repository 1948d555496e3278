import { justSwitched, languages, locale, switchLanguage, t } from "../text/index.js";
import { h } from "./dom.js";

/** The browser's own menu, unseen, over a round button that shows a letter of the present language. */
export function languageSwitch() {
  const options = Object.entries(languages).map(([lang, { name }]) =>
    h("option", { lang, value: lang, selected: lang === locale }, name),
  );
  const menu = h("select", { id: "language", "aria-label": t("app.language"), autocomplete: "off" }, ...options);
  // Arrow keys switch at each step, so the focus must outlive the reload.
  menu.autofocus = justSwitched;
  menu.onchange = () => switchLanguage(menu.value);
  return h("span", { class: "button language" }, h("span", { "aria-hidden": "true" }, languages[locale].mark), menu);
}
