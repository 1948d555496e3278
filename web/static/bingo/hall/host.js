/** The host's controls during a match. */
/** @import { GameContext } from "../../types.js" */
/** @import { BingoEvent } from "../events.js" */
/** @import { Hall } from "./state.js" */
import { t } from "../../text/index.js";
import { button, h } from "../../ui/dom.js";
import { iconButton } from "../../ui/icons.js";
import { openCheckDialog } from "./check.js";
import { patternName } from "./pictures.js";
import { openGoal } from "./state.js";

const PACES = [2, 3, 4, 6, 8, 10, 15, 20, 30];

/**
 * @param {GameContext<BingoEvent>} context
 * @param {() => Hall} current
 */
export function createHostTools(context, current) {
  const { table, send } = context;
  const small = "button small";
  /** @type {ReturnType<typeof openCheckDialog> | undefined} */
  let check;
  let calling = false;

  /** One at a time, so that a double press is one call. @param {import("../../types.js").Command} command */
  async function call(command) {
    if (calling || current().stage) return;
    calling = true;
    await send({ ...command, calls: current().called.length });
    calling = false;
  }

  /** @param {number} number */
  function pick(number) {
    if (!current().called.includes(number)) call({ type: "call", number });
  }

  /** @param {number} now the seconds between calls */
  function paceMenu(now) {
    const choices = [...new Set([...PACES, now])].sort((a, b) => a - b);
    const menu = h(
      "select",
      { id: "pace", "aria-label": t("hall.pace"), onchange: () => send({ type: "pace", seconds: Number(menu.value) }) },
      ...choices.map((count) => h("option", { value: count, selected: count === now }, t("hall.seconds", { count }))),
    );
    return menu;
  }

  /** @param {Hall} state */
  function timerTools({ paused, call_seconds }) {
    const toggle = () => send({ type: paused ? "resume" : "pause" });
    const look = { id: "pause", class: paused ? "button round primary" : "button round" };
    return [
      iconButton(paused ? "play" : "pause", paused ? t("hall.resume") : t("hall.pause"), toggle, look),
      paceMenu(call_seconds),
    ];
  }

  /** @param {Hall} state */
  function ownerTools(state) {
    const { caller, stage, paper, caller_only, prizes } = state;
    const award = () => send({ type: "award", prizes: prizes.length });
    const awardLabel = caller_only
      ? t("hall.award", { pattern: patternName(openGoal(state).pattern) })
      : t("hall.close_claims");
    // Not `disabled`, which would take the keyboard's focus away at each claim.
    const draw = { id: "draw", class: "button primary", "aria-disabled": String(stage !== "") };
    return [
      caller === "host" && button(t("hall.draw"), () => call({ type: "draw" }), draw),
      paper > 0 &&
        button(t("hall.check"), () => (check = openCheckDialog(context, current)), { id: "check", class: small }),
      (caller_only || (paper > 0 && stage === "claiming")) && button(awardLabel, award, { id: "award", class: small }),
    ];
  }

  /** @param {Hall} state */
  function tools(state) {
    const hosts = table.manages || (table.you !== "" && table.you === table.host);
    return [
      ...(table.manages ? ownerTools(state) : []),
      ...(hosts && (state.caller === "timer" || state.paused) ? timerTools(state) : []),
    ];
  }

  return { tools, pick, receive: (/** @type {BingoEvent} */ event) => check?.receive(event) };
}
