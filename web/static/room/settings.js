/** @import { GameModule, Preset, RoomContext } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { failureText, lookup, t } from "../text/index.js";
import { form, h, labelled, refiller, submitButton } from "../ui/dom.js";
import { fold, modeCards } from "../ui/modes.js";
import { openDialog, problemLine } from "../ui/overlays.js";
import { switchPreset } from "./following.js";
import { optionInputs, optionLabel } from "./option-fields.js";
import { presetInUse, presetMode } from "./presets.js";

/** @typedef {{label: string, from: unknown, to: unknown}} Change */

/** @param {unknown} value */
function valueText(value) {
  if (typeof value === "boolean") return value ? t("settings.on") : t("settings.off");
  return lookup(`choice.${value === "" ? "none" : value}`, String(value));
}

/** @param {Change} change */
function changeRow({ label, from, to }) {
  const values = h("span", {}, h("del", {}, valueText(from)), " → ", h("ins", {}, valueText(to)));
  return h("li", {}, h("span", {}, label), values);
}

/**
 * The room's switches that this person may set, by their names in `set_options`.
 * @param {RoomState} room
 * @param {boolean} [hasQueue]
 */
function houseSwitches(room, hasQueue) {
  const switches = [
    { name: "public", label: t("settings.public"), from: room.public },
    { name: "chat_off", label: t("settings.chat_off"), from: room.chat_off },
    ...(hasQueue ? [{ name: "auto_next", label: t("settings.auto_next"), from: room.auto_next }] : []),
    ...(room.manages ? [{ name: "locked", label: t("settings.lock"), from: room.locked }] : []),
  ];
  return switches.map((one) => ({
    ...one,
    input: h("input", { type: "checkbox", name: one.name, checked: one.from }),
  }));
}

/**
 * Mode cards over folded details. Nothing is sent until Save, and all that Save would change is listed above it.
 * @param {RoomState} room
 * @param {GameModule} game
 * @param {RoomContext} context
 * @param {Preset} [chosen]
 */
export function openSettingsDialog(room, game, { request }, chosen) {
  const { optionFields: fields, presets = [], hasQueue, optionsToSend = (values) => values } = game;
  const inMatch = room.phase === "playing" && fields.length > 0;
  const options = optionInputs(fields, room.options, render);
  const saved = { ...options.values };
  const house = houseSwitches(room, hasQueue);
  const summary = h("div", { class: "changes", role: "status" });
  const showSummary = refiller(summary);
  const problem = problemLine();
  /** @type {Preset | undefined} */
  let preset;

  const changedFields = () => fields.filter(({ name }) => options.values[name] !== saved[name]);
  const changedSwitches = () => house.filter(({ from, input }) => input.checked !== from);
  const wantedRole = () => preset?.role ?? room.role;

  function render() {
    const shown = changedFields().filter(({ when }) => when?.(options.values) !== false);
    const changes = [
      ...shown.map(({ name }) => ({ label: optionLabel(name), from: saved[name], to: options.values[name] })),
      ...changedSwitches().map(({ label, from }) => ({ label, from, to: !from })),
      ...(wantedRole() === room.role ? [] : [{ label: t("settings.role"), from: room.role, to: wantedRole() }]),
    ];
    if (changes.length === 0) showSummary();
    else showSummary(h("h3", {}, t("settings.changes")), h("ul", {}, ...changes.map(changeRow)));
  }

  /** @param {Preset | undefined} next */
  function choose(next) {
    options.set(switchPreset(preset, next, saved));
    const chat = house.find(({ name }) => name === "chat_off");
    if (chat && (next?.chat_off ?? preset?.chat_off) !== undefined) chat.input.checked = next?.chat_off ?? chat.from;
    preset = next;
    render();
  }

  async function submit() {
    const switches = Object.fromEntries(changedSwitches().map(({ name, from }) => [name, !from]));
    const change = {
      type: "set_options",
      options: changedFields().length > 0 ? optionsToSend(options.values) : undefined,
      ...switches,
    };
    const role = wantedRole();
    const failure = (await request(change)) ?? (role === room.role ? null : await request({ type: "set_role", role }));
    if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  const cards = modeCards(
    {
      name: "preset",
      label: t("settings.presets"),
      chosen: (chosen ?? presetInUse(presets, saved))?.name,
      onchange: (value) => choose(presets.find(({ name }) => name === value)),
    },
    presets.map(presetMode),
  );
  const hasCards = presets.length > 0 && !inMatch;
  const rules = fold(t("settings.rules"), h("fieldset", { disabled: inMatch }, ...options.rows));
  const access = fold(
    t("settings.room"),
    h("fieldset", { onchange: render }, ...house.map(({ label, input }) => labelled(label, input))),
  );
  rules.id = "rules";
  access.id = "access";
  rules.open = !hasCards && !inMatch;
  access.open = !hasCards;

  const body = form(
    submit,
    { class: "stack settings" },
    hasCards && cards,
    inMatch && h("p", {}, t("settings.locked")),
    fields.length > 0 && rules,
    access,
    summary,
    h("div", { class: "dialog-foot" }, problem, submitButton(t("dialog.save"))),
  );
  // A browser cannot point at a wrong value that is folded away.
  body.addEventListener("invalid", () => rules.setAttribute("open", ""), true);
  const dialog = openDialog(t("settings.title"), body);
  dialog.classList.toggle("wide", fields.length > 0);
  choose(chosen);
}
