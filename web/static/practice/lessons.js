/** The lessons page. A finished step is kept among the solved puzzles, and so follows the profile. */
/** @import { Lesson, Step } from "./types.js" */
import { api } from "../net/api.js";
import { openSession } from "../profile/session.js";
import { allow, guardButtons, small } from "../puyo/buttons.js";
import { describePose } from "../puyo/hand.js";
import { recall, remember } from "../storage.js";
import { failureText, lookup, t } from "../text/index.js";
import { button, fill, h, refiller } from "../ui/dom.js";
import { confetti } from "../ui/result.js";
import { playSound } from "../ui/sound.js";
import { createAttempt } from "./attempt.js";
import { fieldAfter, movesOnTrack } from "./fields.js";
import { createLessonField } from "./lesson-field.js";
import { keepPlace, listenForKeys, pairRow, recallPlace } from "./parts.js";
import { createSteering } from "./steering.js";

const progressId = (/** @type {Step} */ { id }) => `lesson:${id}`;
const isDone = (/** @type {Step} */ step) => Boolean(recall("puzzles")?.includes(progressId(step)));
const firstToDo = (/** @type {Step[]} */ steps) => steps.find((step) => !isDone(step)) ?? steps[0];
const lessonName = (/** @type {Lesson} */ { id }) => lookup(`lesson_name.${id}`, id);

/**
 * A button in the list of lessons, or of steps.
 * @param {{id: string, label: string, name?: string, done: boolean, current: boolean}} about
 * @param {() => void} open
 */
function choice({ id, label, name = label, done, current }, open) {
  return button(done ? `${label} ✓` : label, open, {
    id,
    class: done ? "button small done" : "button small",
    "aria-label": done ? t("lesson.done", { name }) : name,
    "aria-current": current && "true",
  });
}

/** @param {Lesson[]} lessons */
export function createLessons(lessons) {
  const steps = lessons.flatMap((lesson) => lesson.steps);
  const linked = steps.find(({ id }) => id === recallPlace().get("step"));
  let attempt = begin(linked ?? firstToDo(steps));
  /** What the last hint said. Once there has been one, the outline shows on any step. */
  let hint = "";
  let hinted = false;

  const field = createLessonField();
  const steering = createSteering(field.well, {
    pair: () => attempt.pair(),
    onSteer: draw,
    onDrop(move) {
      playSound("land");
      attempt.place(move);
      hint = "";
      render();
    },
  });

  const contents = h("nav", { class: "lesson-contents", "aria-label": t("home.lessons") });
  const showContents = refiller(contents);
  const words = h("p", { class: "lesson-words panel", "aria-live": "polite", tabindex: 0 });
  const showWords = refiller(words);
  const queue = h("div");
  const news = h("p", { id: "lesson-news", role: "status" });
  const following = () => steps[steps.indexOf(attempt.step) + 1];
  const goOn = () => (following() ? open(following()) : location.assign(document.baseURI));
  const next = button("", goOn, { id: "next-step", class: "button small primary" });
  const retry = small(t("entry.retry"), () => attempt.ask(), { id: "retry" });
  const undo = () => rewind(attempt.moves.length - 1);
  const tools = [
    small(t("puyo.undo"), undo, { id: "undo", "data-repeatable": true }),
    small(t("puyo.restart"), () => rewind(0), { id: "start-over" }),
  ];
  const actions = h("div", { class: "row" }, next, retry, ...tools, small(t("puyo.hint"), giveHint, { id: "hint" }));
  const side = h("div", { class: "lesson-side" }, queue, news, actions, h("small", { class: "keys" }, t("puyo.keys")));
  const page = h("div", { class: "practice lessons" }, contents, words, field.pit, side, steering.pad);
  guardButtons(page);
  listenForKeys(page, { ...steering.keys, Backspace: undo, KeyH: giveHint });

  /** @param {Step} step */
  function begin(step) {
    const judge = (/** @type {object[]} */ moves) => api(`api/puyo/lessons/${step.id}`, { moves });
    const begun = createAttempt(step, judge, () => begun === attempt && hearAnswer());
    return begun;
  }

  /** @param {Step} step */
  function open(step) {
    attempt = begin(step);
    hinted = false;
    keepPlace({ step: step.id });
    rewind(0);
  }

  /** @param {number} count */
  function rewind(count) {
    attempt.rewind(count);
    steering.hold();
    hint = "";
    render();
  }

  /** Takes back any move that has left the solution, and aims the pair where the solution has it. */
  function giveHint() {
    const { step, moves } = attempt;
    const kept = movesOnTrack(step, moves);
    attempt.rewind(kept);
    steering.hold(step.solution[kept]);
    const aim = t("puyo.hinted", { pose: describePose(step.pairs[kept], step.solution[kept]) });
    hint = kept < moves.length ? `${t("lesson.took_back", { count: moves.length - kept })} ${aim}` : aim;
    hinted = true;
    render();
  }

  function hearAnswer() {
    const { ending, step } = attempt;
    const solved = ending?.verdict === "solved";
    if (solved && !isDone(step)) remember("puzzles", [...(recall("puzzles") ?? []), progressId(step)]);
    render();
    if (!ending) return;
    if (solved) next.focus();
    field.play(ending.snapshots, () => {
      // The chain is put back as it was built, to be studied.
      draw();
      playSound(solved ? "win" : "lose");
      if (solved) confetti();
    });
  }

  function draw() {
    const { step, moves, ending } = attempt;
    const target = !ending && (step.guided || hinted) ? step.target : undefined;
    field.show({ field: fieldAfter(step, moves), target, pair: attempt.pair(), pose: steering.pose() });
  }

  function newsText() {
    const { step, ending, failure } = attempt;
    if (failure) return failureText(failure);
    if (!ending) return hint || t("lesson.goal", { count: step.chains });
    return lookup(`lesson_verdict.${ending.verdict}`, "", { count: ending.chains, goal: step.chains });
  }

  function renderContents() {
    const { step } = attempt;
    const lesson = lessons.find((each) => each.steps.includes(step)) ?? lessons[0];
    const lessonButtons = lessons.map((each) =>
      choice(
        { id: `lesson-${each.id}`, label: lessonName(each), done: each.steps.every(isDone), current: each === lesson },
        () => open(firstToDo(each.steps)),
      ),
    );
    const stepButtons = lesson.steps.map((each, i) => {
      const name = t("lesson.step", { number: i + 1 });
      const about = { id: `step-${each.id}`, label: `${i + 1}`, name, done: isDone(each), current: each === step };
      return choice(about, () => open(each));
    });
    showContents(h("div", {}, ...lessonButtons), h("div", {}, ...stepButtons));
  }

  function render() {
    const { step, moves, ending, failure } = attempt;
    renderContents();
    showWords(lookup(`lesson_step.${step.id}`, ""));
    fill(queue, !ending && pairRow(step.pairs.slice(moves.length)));
    news.textContent = newsText();
    news.dataset.verdict = ending?.verdict ?? "";
    next.hidden = ending?.verdict !== "solved";
    next.textContent = following() ? t("lesson.next") : t("notice.home");
    retry.hidden = !failure;
    for (const tool of tools) allow(tool, moves.length > 0);
    for (const control of steering.pad.querySelectorAll("button")) allow(control, attempt.pair());
    draw();
  }

  open(attempt.step);
  // The profile may bring steps that were finished on another device.
  openSession().then(renderContents);
  return h("div", { class: "stage" }, page);
}
