/** The Puzzles tab: the course, and this browser's progress through it. */
/** @import { GameContext } from "../types.js" */
/** @import { Lab, Rights } from "./state.js" */
import { api } from "../net/api.js";
import { recall, remember } from "../storage.js";
import { failureText, t } from "../text/index.js";
import { button, h, refiller } from "../ui/dom.js";
import { allow, small } from "./buttons.js";
import { goalText, openGoalDialog } from "./goal.js";

/**
 * @param {GameContext} context
 * @param {() => Lab} current
 * @param {() => void} render
 */
export function createPuzzles({ send, request }, current, render) {
  /** @type {{id: string, position: {goal: import("./events.js").Goal}}[]} */
  let course = [];
  const solved = new Set(recall("puzzles"));
  let trouble = "";

  const open = (/** @type {string} */ puzzle) => send({ type: "open_puzzle", puzzle });
  /** The open puzzle's place in the course, from 1, or 0. */
  const number = () => course.findIndex(({ id }) => id === current().puzzle) + 1;
  const next = small(t("puyo.next_puzzle"), () => open(course[number()].id), { id: "next-puzzle" });
  const setGoal = small(t("puyo.set_goal"), () => openGoalDialog(request, current().goal), { id: "set-goal" });
  const progress = h("b", { id: "progress" });
  const list = h("div", { class: "course" });
  const showList = refiller(list);
  const element = h("div", {}, h("div", { class: "row spread" }, progress, setGoal), list);

  async function load() {
    const { data, failure } = await api("api/puyo/puzzles");
    trouble = failure ? failureText(failure) : "";
    course = data?.puzzles ?? [];
    render();
  }

  /**
   * @param {Lab} state
   * @param {Rights} rights
   */
  function update({ puzzle, verdict, resolving }, { change }) {
    const free = change && !resolving;
    next.hidden = number() === 0 || number() === course.length;
    next.classList.toggle("primary", verdict === "solved");
    allow(next, free);
    allow(setGoal, free);
    if (element.hidden) return;
    progress.textContent = t("puyo.progress", {
      // Lessons' steps are stored in the same list.
      solved: course.filter(({ id }) => solved.has(id)).length,
      total: course.length,
    });
    const choices = course.map(({ id, position }, i) =>
      button(solved.has(id) ? `${i + 1} ✓` : i + 1, () => open(id), {
        id: `puzzle-${id}`,
        class: solved.has(id) ? "button small done" : "button small",
        title: goalText(position.goal),
        "aria-label": solved.has(id) ? t("puyo.puzzle_solved", { number: i + 1 }) : t("puyo.puzzle", { number: i + 1 }),
        "aria-current": id === puzzle && "true",
        "aria-disabled": String(!free),
      }),
    );
    showList(...choices, trouble, trouble && small(t("entry.retry"), load));
  }

  /** @param {string} id */
  function markSolved(id) {
    for (const earlier of [...(recall("puzzles") ?? []), id]) solved.add(earlier);
    remember("puzzles", [...solved]);
  }

  load();
  return { element, next, number, update, markSolved };
}
