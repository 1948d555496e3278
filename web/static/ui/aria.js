/** The properties such as `ariaLabel` that the page uses, which Firefox has only from version 119. */
export const ARIA_PROPERTIES = [
  "ariaDescription",
  "ariaDisabled",
  "ariaExpanded",
  "ariaLabel",
  "ariaLive",
  "ariaPressed",
  "ariaSelected",
];

export function polyfillAria() {
  for (const property of ARIA_PROPERTIES.filter((name) => !(name in Element.prototype))) {
    const attribute = property.replace("aria", "aria-").toLowerCase();
    Object.defineProperty(Element.prototype, property, {
      get() {
        return this.getAttribute(attribute);
      },
      set(value) {
        if (value === null || value === undefined) this.removeAttribute(attribute);
        else this.setAttribute(attribute, value);
      },
    });
  }
}
