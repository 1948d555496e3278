/** @import { GameContext, Table } from "../types.js" */
/** @import { Step } from "./events.js" */
/** @import { Lab, Rights } from "./state.js" */
import { locale, t } from "../text/index.js";
import { button, h, labelled, refiller } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { allow, small, toggle } from "./buttons.js";
import { releaseKeysAfterChoice } from "./choice.js";
import { stepAt } from "./state.js";

const NORMAL_MS = 500;

/** @param {Step} step */
export const arithmetic = (step) => t("puyo.sum", { ...step, score: step.score.toLocaleString(locale) });

/**
 * The controls that move everyone through the chain, and the Steps tab.
 * @param {GameContext} context
 * @param {() => Lab} current
 * @param {() => void} render
 */
export function createPlayback({ send, table }, current, render) {
  const seek = (/** @type {number} */ step) => send({ type: "seek", step });
  const seekBy = (/** @type {number} */ by) => () => send({ type: "seek", by });

  function playOrPause() {
    const state = current();
    if (state.resolving) return send({ type: "pause" });
    if (stepAt(state) > state.steps.length) seek(0);
    return send({ type: "resolve" });
  }

  const pop = button("", playOrPause, { id: "pop", class: "button primary large" });
  const back = iconButton("back", t("puyo.step_back"), seekBy(-1), { id: "step-back" });
  const forward = iconButton("forward", t("puyo.step_forward"), seekBy(1), { id: "step-on" });
  const rewind = small(t("puyo.rewind"), () => seek(0), { id: "rewind" });
  const speed = createSpeed(send);
  const controls = h("div", { class: "playback" }, pop, back, rewind, forward, speed.element);

  const numbers = toggle(t("puyo.numbers"), render, { id: "numbers" });
  const list = h("ol", { class: "steps" });
  const showList = refiller(list);
  const panel = h("div", { tabindex: 0 }, numbers, list, h("small", {}, t("puyo.sum_help")));

  /**
   * @param {Lab} state
   * @param {Rights} rights
   */
  function update(state, { player }) {
    const { steps, resolving, paused } = state;
    const at = stepAt(state);
    controls.hidden = !player;
    if (resolving) pop.textContent = t("puyo.pause");
    else if (paused && at > 0) pop.textContent = t("puyo.resume");
    else pop.textContent = at > 0 ? t("puyo.again") : t("puyo.pop");
    pop.classList.toggle("primary", steps.length > 0 || state.pairs.length === 0);
    allow(back, at > 0 && steps.length > 0);
    allow(rewind, at > 0 && steps.length > 0);
    allow(forward, steps.length > 0 && at <= steps.length);
    speed.update(state, table);

    const rows = steps.map((step, i) => {
      const row = button(h("b", {}, t("puyo.step", { step: i + 1 })), () => seek(i + 1), {
        id: `step-${i + 1}`,
        class: "step",
        "aria-current": at === i + 1 && "step",
        "aria-disabled": String(!player),
      });
      row.append(h("small", {}, t("puyo.sends", { count: step.nuisance })), h("span", {}, arithmetic(step)));
      return h("li", {}, row);
    });
    showList(...rows, rows.length === 0 && h("li", {}, t("puyo.no_chain")));
    if (resolving) list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  return { controls, panel, update, numbered: () => numbers.ariaPressed === "true" };
}

/**
 * The room's choice of how fast chains run.
 * @param {GameContext["send"]} send
 */
function createSpeed(send) {
  const select = h(
    "select",
    { id: "speed" },
    h("option", { value: 1000 }, t("speed.slow")),
    h("option", { value: NORMAL_MS }, t("speed.normal")),
    h("option", { value: 200 }, t("speed.fast")),
    h("option", { value: 0 }, t("speed.instant")),
  );
  select.addEventListener("change", () => send({ type: "set_speed", step_ms: Number(select.value) }));
  releaseKeysAfterChoice(select);
  const element = labelled(t("speed.title"), select);

  /**
   * @param {Lab} state
   * @param {Table} table
   */
  function update({ speed }, { options }) {
    const pace = speed && speed.option === options.step_ms ? speed.step_ms : Number(options.step_ms ?? NORMAL_MS);
    // A program may have set a pace that is not on the list.
    const gaps = [...select.options].map(({ value }) => Math.abs(Number(value) - pace));
    select.selectedIndex = gaps.indexOf(Math.min(...gaps));
  }

  return { element, update };
}
