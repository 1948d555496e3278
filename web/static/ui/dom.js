/** @typedef {Node | string | number | false | null | undefined} Child */

/**
 * Builds an element. Children that are strings become text, never markup.
 * @template {keyof HTMLElementTagNameMap} K
 * @param {K} tag
 * @param {Record<string, any>} [attributes] functions are listeners; `--name` sets a CSS variable
 * @param {Child[]} children
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value === false || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

/**
 * Replaces an element's children. Focus passes to the new control with the same id.
 * @param {HTMLElement} parent
 * @param {Child[]} children
 */
export function fill(parent, ...children) {
  const focused = parent.contains(document.activeElement) && document.activeElement?.id;
  const shown = children.filter((child) => child || child === 0);
  parent.replaceChildren(...shown.map((child) => (child instanceof Node ? child : String(child))));
  if (focused) document.getElementById(focused)?.focus({ preventScroll: true });
}

/**
 * Makes a `fill` that leaves the page alone when nothing differs, so that a press in progress,
 * an animation or a screen reader's place outlives unrelated events.
 * @param {HTMLElement} parent
 * @returns {(...children: Child[]) => void}
 */
export function refiller(parent) {
  let drawn = "";
  return (...children) => {
    const draft = h("div", {}, ...children);
    if (draft.outerHTML === drawn) return;
    drawn = draft.outerHTML;
    fill(parent, ...draft.childNodes);
  };
}

/**
 * @param {Child} label
 * @param {() => unknown} onclick
 * @param {Record<string, any>} [attributes]
 */
export function button(label, onclick, attributes = {}) {
  return h("button", { type: "button", class: "button", onclick, ...attributes }, label);
}

/**
 * @param {() => unknown} submit
 * @param {Record<string, any>} attributes
 * @param {Child[]} children
 */
export function form(submit, attributes, ...children) {
  const element = h("form", attributes, ...children);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** @param {string} label */
export const submitButton = (label) => h("button", { class: "button primary" }, label);

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function labelled(label, control) {
  const element = h("label", { class: "labelled" }, h("span", {}, label), control);
  element.classList.toggle("with-checkbox", control.matches("[type=checkbox]"));
  return element;
}

/**
 * Builds an element of a drawing.
 * @param {keyof SVGElementTagNameMap} tag
 * @param {Record<string, string | number>} attributes
 * @param {SVGElement[]} children
 */
export function svg(tag, attributes, ...children) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.append(...children);
  return element;
}
