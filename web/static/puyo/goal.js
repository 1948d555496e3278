/** @import { GameContext } from "../types.js" */
/** @import { Goal } from "./events.js" */
import { failureText, t } from "../text/index.js";
import { button, form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";

const CLEAR_ALL = 2;

/** By even kind, which means exactly; the next odd one means "or more". @type {Record<number, (v: {}) => string>} */
const WORDINGS = {
  2: (v) => t("puyo.goal_clear", v),
  10: (v) => t("puyo.goal_colours", v),
  12: (v) => t("puyo.goal_puyos", v),
  30: (v) => t("puyo.goal_chain", v),
  32: (v) => t("puyo.goal_chain_clear", v),
  40: (v) => t("puyo.goal_step_colours", v),
  42: (v) => t("puyo.goal_step_puyos", v),
  44: (v) => t("puyo.goal_step_groups", v),
  52: (v) => t("puyo.goal_group", v),
};

/** The kinds whose number counts puyos of the colour. */
const COUNTING_PUYOS = [12, 42, 52];

/** @param {{count: number}} [plural] */
const colourNames = (plural) => [
  t("puyo.of_any", plural),
  t("puyo.of_red", plural),
  t("puyo.of_green", plural),
  t("puyo.of_blue", plural),
  t("puyo.of_yellow", plural),
  t("puyo.of_purple", plural),
  t("puyo.of_nuisance", plural),
  t("puyo.of_colour", plural),
];

/** @param {Goal} goal */
export function goalText({ kind, colour, n }) {
  const amount = kind % 2 ? t("puyo.or_more", { n }) : t("puyo.exactly", { n });
  const family = kind - (kind % 2);
  // "1 or more" takes the plural, as does a message with no count.
  const plural = kind === family ? { count: n } : undefined;
  const puyos = colourNames(COUNTING_PUYOS.includes(family) ? plural : undefined)[colour];
  return WORDINGS[family]({ ...plural, n: amount, colour: puyos });
}

/**
 * @param {GameContext["request"]} request
 * @param {Goal} [goal] the present one
 */
export function openGoalDialog(request, goal) {
  const first = goal ?? { kind: 31, colour: 0, n: 2 };
  const kind = h("select", { name: "kind" }, ...Object.keys(WORDINGS).map((value) => h("option", { value })));
  const colour = h("select", { name: "colour" }, ...colourNames().map((name, value) => h("option", { value }, name)));
  const n = h("input", { name: "n", type: "number", min: 0, max: 63, value: first.n, required: true });
  const orMore = h("input", { type: "checkbox", checked: first.kind % 2 === 1 });
  const problem = problemLine();
  kind.value = String(first.kind - (first.kind % 2));
  colour.selectedIndex = first.colour;

  /** @param {string} family */
  function chosen(family) {
    const more = orMore.checked && Number(family) !== CLEAR_ALL;
    return { kind: Number(family) + Number(more), colour: colour.selectedIndex, n: Number(n.value) };
  }

  function reword() {
    for (const option of kind.options) option.text = goalText(chosen(option.value));
  }

  /** @param {Goal | null} next */
  async function submit(next) {
    const failure = await request({ type: "set_goal", goal: next });
    if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  reword();
  const details = [labelled(t("puyo.goal_number"), n), labelled(t("puyo.goal_colour"), colour)];
  const fields = [labelled(t("puyo.goal"), kind), h("fieldset", {}, ...details), labelled(t("puyo.goal_more"), orMore)];
  const remove = goal && button(t("puyo.no_goal"), () => submit(null));
  const actions = h("div", { class: "row" }, submitButton(t("puyo.save")), remove);
  const body = form(() => submit(chosen(kind.value)), { class: "stack", oninput: reword }, ...fields, problem, actions);
  const dialog = openDialog(t("puyo.set_goal"), body);
}
