/** What a player or the host can do, and the action bar under the board. */
/** @import { GameContext } from "../types.js" */
/** @import { Bingo } from "./state.js" */
import { failureText, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { lessonTools } from "./lesson-tools.js";
import { roundSize } from "./round-size.js";
import { racing, running } from "./state.js";

/** From this many players, cards that all hold the same numbers tie too often. */
const CROWD = 10;
const MAX_POOL = 200;

/**
 * @param {GameContext} context
 * @param {() => Bingo} current
 * @param {() => void} redraw
 */
export function createActions(context, current, redraw) {
  const { table, send } = context;
  let calling = false;
  let clueFirst = true;

  const hosting = () => Boolean(table.manages);
  const hostCalls = () => hosting() && running(current()) && current().caller === "host";

  /** One at a time, so that a double press is one call. @param {import("../types.js").Command} command */
  async function call(command) {
    if (calling || current().stage) return;
    calling = true;
    await send({ ...command, calls: current().called.length, clue: clueFirst && hostCalls() });
    calling = false;
  }

  /** @param {number} number */
  function pick(number) {
    if (!current().called.includes(number)) call({ type: "call", number });
  }

  /** A press on the viewer's own card calls if it can, and marks if that is the player's job. @param {number} number */
  function press(number) {
    const { called, turn, claim, marks } = current();
    const calls = turn === table.you && !called.includes(number) && !marks.includes(number);
    if (!racing(current(), table.you)) return;
    if (claim) send({ type: "mark", number, on: !marks.includes(number) });
    if (calls) pick(number);
    else if (turn && !claim && !called.includes(number)) toast(t("error.not_your_turn"));
  }

  /** @param {Bingo} state */
  function callerTools({ clue, stage, words, list, paused }) {
    if (paused) return [];
    // Not `disabled`, which would take the keyboard's focus away at each claim.
    const next = { id: "draw", class: "button primary", "aria-disabled": String(stage !== "") };
    if (clue) return [button(t("actions.reveal"), () => call({ type: "reveal" }), next)];
    function toggle() {
      clueFirst = !clueFirst;
      redraw();
    }
    const toggled = { id: "clue-first", class: "button small", "aria-pressed": String(clueFirst) };
    return [
      button(t("actions.draw"), () => call({ type: "draw" }), next),
      words && list.clues > 0 && button(t("actions.clue_first"), toggle, toggled),
    ];
  }

  /** @param {Bingo} state */
  function pauseButton({ paused }) {
    const toggle = () => send({ type: paused ? "resume" : "pause" });
    const look = { id: "pause", class: paused ? "button primary" : "button small" };
    return button(paused ? t("actions.resume") : t("actions.pause"), toggle, look);
  }

  function editWords() {
    import("../lists/dialog.js")
      .then(({ openWordsDialog }) => openWordsDialog(/** @type {import("../types.js").RoomContext} */ (context)))
      .catch(() => toast(failureText({ code: "offline" })));
  }

  /** @param {Bingo} state */
  function setupTools({ list }) {
    const { words, size, pool, caller } = table.options;
    const roomy = Math.min(MAX_POOL, 2 * (+size) ** 2);
    const crowded = table.members.length >= CROWD && (words ? roundSize(list, +size) : +pool) < roomy;
    const values = { count: table.members.length, pool: roomy };
    const widen = () => send({ type: "set_options", options: { pool: roomy } });
    const listed = list.words >= (+size) ** 2;
    const edit = { id: "words", class: words && !listed ? "button primary" : "button small" };
    return [
      crowded && h("p", { class: "note" }, words ? t("actions.more_words", values) : t("actions.crowded", values)),
      crowded && !words && button(t("actions.widen", values), widen, { id: "widen", class: "button small" }),
      (words || caller === "host") &&
        button(words && listed ? t("words.title") : t("actions.add_words"), editWords, edit),
    ];
  }

  /** @param {Bingo} state */
  function tools(state) {
    const claim = () => send({ type: "claim" });
    return [
      ...(hosting() && !running(state) ? setupTools(state) : []),
      ...(running(state) ? [] : lessonTools(context, current)),
      ...(hostCalls() && state.stage !== "arranging" ? callerTools(state) : []),
      running(state) && (table.manages || table.host === table.you) && !context.ending && pauseButton(state),
      state.claim &&
        racing(state, table.you) &&
        button(t("bingo.bingo"), claim, { id: "claim", class: "button primary" }),
    ];
  }

  return { hosting, hostCalls, pick, press, editWords, tools };
}
