/** @import { Command, GameContext, GameModule, Member, OptionField, Options, Preset } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { remember } from "../storage.js";
import { failureText, loadMessages, lookup, t } from "../text/index.js";
import { button, form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine, toast } from "../ui/overlays.js";
import { presetCommands, presetMode } from "./presets.js";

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
 * Loads the host's dialogs, which most players never need.
 * @param {(dialogs: typeof import("./moderation.js")) => void} open
 */
export function moderate(open) {
  Promise.all([import("./moderation.js"), loadMessages("moderation")]).then(
    ([dialogs]) => open(dialogs),
    () => toast(failureText({ code: "offline" })),
  );
}

/**
 * @param {RoomState} room
 * @param {GameContext["send"]} send
 * @param {Member} [other] the player whom the host is renaming
 */
export function openRenameDialog(room, send, other) {
  const input = h("input", { name: "name", value: (other ?? room).name, maxlength: 48, required: true });
  async function submit() {
    dialog.close();
    const accepted = await send({ type: "rename", name: input.value, member: other?.id });
    if (accepted && !other) remember("name", input.value);
  }
  const fields = [
    labelled(other ? t("roster.rename_other", { name: other.name }) : t("rename.label"), input),
    submitButton(t("dialog.save")),
  ];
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
    const tick = typeof values[name] === "boolean";
    const kind = tick ? { type: "checkbox", checked: values[name] } : { type: "number", required: true };
    const input = listed ? h("select", { name }, ...listed) : h("input", { name, ...kind });
    input.addEventListener("change", () => {
      if (tick) values[name] = !values[name];
      else values[name] = choices ? input.value : Number(input.value);
      for (const other of fields) if (other.follows === name) values[other.name] = other.initial(values);
      refresh();
    });
    return input;
  });

  function refresh() {
    fields.forEach(({ name, range, when }, index) => {
      rows[index].hidden = inputs[index].disabled = when?.(values) === false;
      inputs[index].value = String(values[name]);
      const [min, max] = range?.(values) ?? [];
      if (range) Object.assign(inputs[index], { min, max });
    });
  }

  const rows = inputs.map((input) => labelled(lookup(`option.${input.name}`, input.name), input));
  refresh();
  return { values, rows };
}

/**
 * @param {Preset[]} presets
 * @param {(command: Command) => unknown} send
 */
export function presetButtons(presets, send) {
  const buttons = presets.map((preset) =>
    button(presetMode(preset).title, () => presetCommands(preset).map((command) => send(command)), {
      class: `button small preset-${preset.name}`,
    }),
  );
  return h("div", { class: "presets row", role: "group", "aria-label": t("settings.presets") }, ...buttons);
}

/**
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {Pick<GameContext, "send" | "request">} context
 */
export function openSettingsDialog(room, { optionFields: fields, presets, hasQueue }, { send, request }) {
  const locked = room.phase === "playing" && fields.length > 0;
  const { values, rows } = optionInputs(fields, room.options);
  const listed = h("input", { type: "checkbox", name: "public", checked: room.public });
  const silent = h("input", { type: "checkbox", name: "chat_off", checked: room.chat_off });
  const closed = h("input", { type: "checkbox", name: "locked", checked: room.locked });
  const autoNext = h("input", { type: "checkbox", name: "auto_next", checked: room.auto_next });
  const problem = problemLine();

  /** @param {Command} command */
  function sendAndClose(command) {
    dialog.close();
    send(command);
  }

  async function submit() {
    const options = locked || fields.length === 0 ? undefined : values;
    const house = {
      public: listed.checked,
      chat_off: silent.checked,
      auto_next: autoNext.checked,
      locked: room.manages ? closed.checked : undefined,
    };
    const failure = await request({ type: "set_options", options, ...house });
    if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  const dialog = openDialog(
    t("settings.title"),
    form(
      submit,
      { class: "stack settings" },
      presets && !locked && presetButtons(presets, sendAndClose),
      locked && h("p", {}, t("settings.locked")),
      rows.length > 0 && h("fieldset", { disabled: locked }, ...rows),
      h(
        "fieldset",
        {},
        hasQueue && labelled(t("settings.auto_next"), autoNext),
        labelled(t("settings.public"), listed),
        labelled(t("settings.chat_off"), silent),
        room.manages && labelled(t("settings.lock"), closed),
      ),
      problem,
      submitButton(t("dialog.save")),
    ),
  );
}
