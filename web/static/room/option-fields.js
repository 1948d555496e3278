/** @import { OptionField, Options } from "../types.js" */
import { lookup } from "../text/index.js";
import { h, labelled } from "../ui/dom.js";
import { createFollowing } from "./following.js";

/** @param {string} name */
export const optionLabel = (name) => lookup(`option.${name}`, name);

/** @param {OptionField} field @param {Options[string]} value */
function inputFor({ name, choices }, value) {
  const listed = choices?.map((choice) => h("option", { value: choice }, lookup(`choice.${choice || "none"}`, choice)));
  if (listed) return h("select", { name }, ...listed);
  return h("input", typeof value === "boolean" ? { name, type: "checkbox" } : { name, type: "number", required: true });
}

/**
 * The inputs for a game's options, each kept within the range that the others allow.
 * @param {OptionField[]} fields
 * @param {Options} current
 * @param {() => void} onchange
 */
export function optionInputs(fields, current, onchange) {
  /** @type {Options} */
  const values = {};
  for (const { name, initial } of fields) values[name] = current[name] ?? initial(values);
  const inputs = fields.map((field) => inputFor(field, values[field.name]));
  const rows = inputs.map((input) => labelled(optionLabel(input.name), input));

  const following = createFollowing(fields, values);

  /**
   * @param {string} name
   * @param {Options[string]} value
   */
  function edit(name, value) {
    values[name] = value;
    Object.assign(values, following.edit(name, values));
    set({});
    onchange();
  }

  /** @param {Options} changes */
  function set(changes) {
    Object.assign(values, changes);
    following.note(changes, values);
    fields.forEach(({ name, range, when }, index) => {
      const input = inputs[index];
      rows[index].hidden = input.disabled = when?.(values) === false;
      Object.assign(input, input.type === "checkbox" ? { checked: values[name] } : { value: values[name] });
      const [min, max] = range?.(values) ?? [];
      if (range) Object.assign(input, { min, max });
    });
  }

  for (const input of inputs) {
    input.addEventListener("change", () => {
      if (input instanceof HTMLSelectElement) edit(input.name, input.value);
      else edit(input.name, input.type === "checkbox" ? input.checked : Number(input.value));
    });
  }
  set({});
  return { values, rows, set };
}
