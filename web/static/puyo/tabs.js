import { t } from "../text/index.js";
import { button, h } from "../ui/dom.js";

/**
 * One panel of tools at a time.
 * @param {{name: string, label: string, panel: HTMLElement}[]} pages
 * @param {(name: string) => void} onPick called for a person's choice, and not for `show`
 */
export function createTabs(pages, onPick) {
  let current = "";
  const tabs = pages.map(({ name, label, panel }) => {
    Object.assign(panel, { id: `panel-${name}`, role: "tabpanel", ariaLabel: label });
    const pick = () => {
      show(name);
      onPick(name);
    };
    return button(label, pick, { id: `tab-${name}`, class: "tab", role: "tab", "aria-controls": panel.id });
  });

  /** @param {string} name */
  function show(name) {
    current = name;
    pages.forEach((page, i) => {
      page.panel.hidden = page.name !== name;
      tabs[i].ariaSelected = String(page.name === name);
    });
  }

  /** @param {string[]} names the tabs to offer */
  function offer(names) {
    pages.forEach(({ name }, i) => {
      tabs[i].hidden = !names.includes(name);
    });
    if (!names.includes(current)) show(names[0]);
  }

  const list = h("div", { role: "tablist", "aria-label": t("puyo.tools") }, ...tabs);
  const element = h("div", { class: "tools panel" }, list, ...pages.map(({ panel }) => panel));
  return { element, show, offer, current: () => current };
}
