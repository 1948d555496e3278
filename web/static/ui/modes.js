/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Mode
 * @property {string} value
 * @property {Child} picture
 * @property {string} title
 * @property {string} [line] what it is, in one line
 */

/**
 * Cards of which one is chosen. They are radio buttons, so arrow keys and forms work as usual.
 * @param {{name: string, label: string, chosen?: string, onchange?: (value: string) => void}} group
 * @param {Mode[]} modes
 */
export function modeCards({ name, label, chosen, onchange }, modes) {
  const cards = modes.map(({ value, picture, title, line }, index) =>
    h(
      "label",
      { class: `mode candy-${index % 5}` },
      h("input", {
        type: "radio",
        id: `${name}-${value}`,
        name,
        value,
        checked: value === chosen,
        onchange: () => onchange?.(value),
      }),
      h(
        "span",
        { class: "mode-card" },
        h("span", { class: "mode-picture", "aria-hidden": "true" }, picture),
        h("b", {}, title),
        line && h("small", {}, line),
        h("span", { class: "mode-tick" }, icon("check")),
      ),
    ),
  );
  return h("div", { class: "modes", role: "radiogroup", "aria-label": label }, ...cards);
}

/**
 * Details that stay folded until someone asks.
 * @param {string} title
 * @param {Child[]} children
 */
export function fold(title, ...children) {
  return h("details", { class: "fold" }, h("summary", {}, title, icon("more")), ...children);
}
