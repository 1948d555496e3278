/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";
import { icon } from "./icons.js";

/**
 * @typedef {object} Mode
 * @property {Child} picture
 * @property {number} [shade] of the picture's background, from 0 to 6
 * @property {string} title
 * @property {string} [line] what it is, in one line
 */

/**
 * Cards of which one is chosen. They are radio buttons, so arrow keys and forms work as usual.
 * @param {{name: string, label: string, chosen?: string, onchange?: (value: string) => void}} group
 * @param {(Mode & {value: string})[]} modes
 */
export function modeCards({ name, label, chosen, onchange }, modes) {
  const cards = modes.map(({ value, picture, shade, title, line }, index) =>
    h(
      "label",
      { class: `mode candy-${shade ?? index % 5}` },
      h("input", {
        type: "radio",
        class: "cover",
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
 * A mode that starts at a click.
 * @param {string} id
 * @param {Mode} mode
 * @param {() => unknown} onclick
 */
export function modeButton(id, { picture, shade = 1, title, line }, onclick) {
  return h(
    "button",
    { type: "button", id, class: `button mode-button candy-${shade}`, onclick },
    h("span", { class: "mode-picture", "aria-hidden": "true" }, picture),
    h("span", { class: "mode-words" }, h("b", {}, title), line && h("small", {}, line)),
  );
}

/**
 * Details that stay folded until someone asks.
 * @param {string} title
 * @param {Child[]} children
 */
export function fold(title, ...children) {
  return h("details", { class: "fold" }, h("summary", {}, title, icon("more")), ...children);
}
