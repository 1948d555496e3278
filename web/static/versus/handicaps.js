/** Each player's own rules: the badge on a field, the list in the lobby, and the dialog that sets them. */
/** @import { GameContext, Member, Table, Tool } from "../types.js" */
/** @import { Handicap } from "./events.js" */
import { failureText, locale, lookup, t } from "../text/index.js";
import { form, h, labelled, submitButton } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openDialog, problemLine } from "../ui/overlays.js";
import { FRAMES } from "./pair.js";
import { FIRST_RATE } from "./state.js";

const factors = new Intl.NumberFormat(locale, { maximumFractionDigits: 2 });
/** @param {number} factor */
const times = (factor) => `×${factors.format(factor)}`;

/**
 * @typedef {object} Rule
 * @property {keyof Handicap} name
 * @property {import("../ui/icons.js").IconName} picture
 * @property {number} usual
 * @property {number[]} choices from easiest to hardest
 * @property {(value: number) => string} brief
 * @property {(value: number) => string} [detail]
 */

/** @type {Rule[]} */
const RULES = [
  {
    name: "rate",
    picture: "bolt",
    usual: FIRST_RATE,
    choices: [20, 35, 50, 70, 100, 140, 280, 700],
    brief: (rate) => times(FIRST_RATE / rate),
    detail: (rate) => t("handicaps.points", { factor: times(FIRST_RATE / rate), rate }),
  },
  { name: "rows", picture: "warning", usual: 0, choices: [0, 1, 2, 3, 4, 5, 6, 7, 8], brief: String },
  {
    name: "fall_frames",
    picture: "timer",
    usual: FRAMES.fall,
    choices: [64, 32, 16, 8, 4, 2],
    brief: (frames) => times(FRAMES.fall / frames),
  },
];

/** @param {Rule} rule */
const labelOf = ({ name }) => lookup(`option.${name}`, name);

/** @param {Handicap} handicap */
const changedRules = (handicap) => RULES.filter(({ name, usual }) => handicap[name] !== usual);

/** @param {Handicap} handicap */
const describe = (handicap) =>
  changedRules(handicap)
    .map((rule) => `${labelOf(rule)} ${rule.brief(handicap[rule.name])}`)
    .join(" · ");

/** @param {Handicap} [handicap] */
export function handicapBadge(handicap) {
  if (!handicap) return false;
  const parts = changedRules(handicap).map(({ name, picture, brief }) =>
    h("span", {}, icon(picture), brief(handicap[name])),
  );
  return h("p", { class: "handicap display", title: describe(handicap) }, ...parts);
}

/** @param {Table} table */
export function handicapList({ members, options }) {
  const lines = members
    .filter(({ id }) => options.handicaps?.[id])
    .map(({ id, name }) => h("li", {}, h("b", {}, h("bdi", {}, name)), " ", describe(options.handicaps[id])));
  return lines.length > 0 && h("ul", { class: "handicap-list", "aria-label": t("handicaps.title") }, ...lines);
}

/**
 * @param {Member} member
 * @param {Handicap | undefined} handicap
 */
function playerFields({ id, name }, handicap) {
  const selects = RULES.map(({ name: rule, usual, choices, brief, detail = brief }) => {
    const current = handicap?.[rule] ?? usual;
    // A program may have set a value that the list lacks.
    const values = choices.includes(current) ? choices : [current, ...choices];
    const options = values.map((value) => h("option", { value, selected: value === current }, detail(value)));
    return h("select", { name: rule }, ...options);
  });
  const rows = selects.map((select, index) => labelled(labelOf(RULES[index]), select));
  return {
    element: h("fieldset", { "data-member": id }, h("legend", {}, h("bdi", {}, name)), ...rows),
    read: () => [id, Object.fromEntries(selects.map((select) => [select.name, Number(select.value)]))],
  };
}

/** @param {GameContext} context */
function openEditor({ table, request }) {
  const players = table.members.map((member) => playerFields(member, table.options.handicaps?.[member.id]));
  const problem = problemLine();

  async function submit() {
    const handicaps = Object.fromEntries(players.map(({ read }) => read()));
    const failure = await request({ type: "set_options", options: { handicaps } });
    if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  const dialog = openDialog(
    t("handicaps.title"),
    form(
      submit,
      { class: "stack handicap-form" },
      h("p", { class: "hint" }, t("handicaps.help")),
      ...players.map(({ element }) => element),
      problem,
      submitButton(t("dialog.save")),
    ),
  );
  dialog.classList.add("wide");
}

/**
 * Whoever sets the room up edits handicaps between matches. Anyone can read those that there are.
 * @param {GameContext} context
 * @param {boolean} running
 * @returns {Tool[]}
 */
export function handicapTools(context, running) {
  const { table } = context;
  const edits = !running && (table.manages || (table.you === table.host && !table.owner));
  const wanted = edits ? table.members.length > 1 || table.options.handicaps : handicapList(table);
  const id = edits ? "handicaps" : "show-handicaps";
  const onclick = () => (edits ? openEditor(context) : openDialog(t("handicaps.title"), handicapList(table)));
  return wanted ? [{ id, icon: "scales", label: t("handicaps.title"), onclick }] : [];
}
