/** @import { GameContext, OptionField, Options } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { remember } from "../storage.js";
import { failureText, lookup, t } from "../text/index.js";
import { form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";

/**
 * @param {string} title
 * @param {string} warning
 * @param {() => unknown} act
 */
export function confirmThen(title, warning, act) {
  function submit() {
    dialog.close();
    act();
  }
  const dialog = openDialog(title, form(submit, { class: "stack" }, h("p", {}, warning), submitButton(title)));
}

/**
 * @param {RoomState} room
 * @param {GameContext["send"]} send
 */
export function openRenameDialog(room, send) {
  const input = h("input", { name: "name", value: room.name, maxlength: 48, required: true });
  async function submit() {
    dialog.close();
    if (await send({ type: "rename", name: input.value })) remember("name", input.value);
  }
  const fields = [labelled(t("rename.label"), input), submitButton(t("dialog.save"))];
  const dialog = openDialog(t("roster.rename"), form(submit, { class: "stack" }, ...fields));
  input.select();
}

/**
 * The inputs for a game's options, each kept within the range that the others allow.
 * @param {OptionField[]} fields
 * @param {Options} current
 */
function optionInputs(fields, current) {
  /** @type {Options} */
  const values = {};
  const inputs = fields.map(({ name, choices, initial }) => {
    values[name] = current[name] ?? initial(values);
    const listed = choices?.map((value) => h("option", { value }, lookup(`choice.${value}`, value)));
    const input = listed ? h("select", { name }, ...listed) : h("input", { name, type: "number", required: true });
    input.addEventListener("change", () => {
      values[name] = choices ? input.value : Number(input.value);
      for (const other of fields) if (other.follows === name) values[other.name] = other.initial(values);
      refresh();
    });
    return input;
  });

  function refresh() {
    fields.forEach(({ name, range }, index) => {
      inputs[index].value = String(values[name]);
      const [min, max] = range?.(values) ?? [];
      if (range) Object.assign(inputs[index], { min, max });
    });
  }

  refresh();
  const rows = inputs.map((input) => labelled(lookup(`option.${input.name}`, input.name), input));
  return { values, rows };
}

/**
 * @param {RoomState} room
 * @param {OptionField[]} fields
 * @param {GameContext["request"]} request
 */
export function openSettingsDialog(room, fields, request) {
  const locked = room.phase === "playing" && fields.length > 0;
  const { values, rows } = optionInputs(fields, room.options);
  const listed = h("input", { type: "checkbox", name: "public", checked: room.public });
  const problem = problemLine();

  async function submit() {
    const options = locked || fields.length === 0 ? undefined : values;
    const failure = await request({ type: "set_options", options, public: listed.checked });
    if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  const dialog = openDialog(
    t("settings.title"),
    form(
      submit,
      { class: "stack" },
      locked && h("p", {}, t("settings.locked")),
      rows.length > 0 && h("fieldset", { disabled: locked }, ...rows),
      labelled(t("settings.public"), listed),
      problem,
      submitButton(t("dialog.save")),
    ),
  );
}
