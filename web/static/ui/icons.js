import { button, svg } from "./dom.js";
import { ICON_PATHS } from "./icon-paths.js";

/** @typedef {keyof typeof ICON_PATHS} IconName */

/** @param {IconName} name */
export function icon(name) {
  const attributes = { class: "icon", viewBox: "0 0 24 24", "aria-hidden": "true" };
  return svg("svg", attributes, svg("path", { d: ICON_PATHS[name] }));
}

/**
 * A round button that shows only an icon.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export function iconButton(name, label, onclick, attributes) {
  const defaults = { class: "button round", "aria-label": label, title: label };
  return button(icon(name), onclick, { ...defaults, ...attributes });
}

/**
 * A button that shows an icon before its label.
 * @param {IconName} name
 * @param {string} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export function actionButton(name, label, onclick, attributes) {
  const element = button(label, onclick, attributes);
  element.prepend(icon(name));
  return element;
}
