/** @import { Command, GameModule, OptionField } from "../types.js" */
/** @import { PlacedEvent, PuyoEvent, SnapshotEvent } from "./events.js" */
/** @import { Cell, Lab } from "./state.js" */
import { t } from "../text/index.js";
import { fill, h } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { confetti } from "../ui/result.js";
import { playSound } from "../ui/sound.js";
import { createBoard } from "./board.js";
import { guardButtons } from "./buttons.js";
import { addChainEffects } from "./chain.js";
import { createEditor } from "./editor.js";
import { createHand } from "./hand.js";
import { acceptPastes } from "./paste.js";
import { createPlay } from "./play.js";
import { createPlayback } from "./playback.js";
import { createPuzzles } from "./puzzles.js";
import { createShare } from "./share.js";
import { advance, EMPTY_FIELD, fromView, rightsOf } from "./state.js";
import { createStatus } from "./status.js";
import { createTabs } from "./tabs.js";
import { createTools } from "./tools.js";

const DROP_MS = 280;

/** @type {OptionField[]} */
export const optionFields = [];
export const hasMatches = false;

/** The commands that may bring in something to play. */
const LOADING = ["set_field", "open_puzzle", "set_goal"];

/** Whether the room holds something to play rather than to edit: a bot, a puzzle or a recorded game. @param {Lab} state */
const invitesPlay = ({ auto, goal, moves }) => Boolean(auto || goal || moves.length > 0);

/** @param {PuyoEvent} event */
function remarkOn(event) {
  if (event.type === "resolved" && event.chains === 0) return t("puyo.no_chain");
  if (event.type === "field" && event.dropped) return t("puyo.dropped", { count: event.dropped });
  if (event.type !== "solution" || event.status === "solved") return "";
  if (event.status !== "none") return t("puyo.gave_up");
  return event.played > 0 ? t("puyo.dead_end") : t("puyo.no_solution");
}

/** @type {GameModule<PuyoEvent>["mount"]} */
export function mount(root, room) {
  const context = { ...room, send: showingOwnTask(room.send), request: showingOwnTask(room.request) };
  const { table, send } = context;
  /** True while the page catches up with the room that it has entered, which it does without a break. */
  let arriving = true;
  queueMicrotask(() => {
    arriving = false;
  });
  let state = fromView({ field: EMPTY_FIELD });
  const current = () => state;

  const board = createBoard();
  const hand = createHand();
  const status = createStatus();
  const editor = createEditor(send, () => {
    if (!state.resolving) drawStill();
    render();
  });
  const openPaste = acceptPastes(context, () => table.role === "player" && root.isConnected, current);
  const tools = createTools(context, editor, openPaste, current);
  const playback = createPlayback(context, current, render);
  const puzzles = createPuzzles(context, current, render);
  const play = createPlay(send, current, render, puzzles.next);
  const share = createShare(current);
  const pages = [
    { name: "edit", label: t("puyo.tab_edit"), panel: tools.element },
    { name: "play", label: t("puyo.tab_play"), panel: play.element },
    { name: "steps", label: t("puyo.tab_steps"), panel: playback.panel },
    { name: "puzzles", label: t("puyo.tab_puzzles"), panel: puzzles.element },
    { name: "share", label: t("puyo.tab_share"), panel: share.element },
  ];
  const tabs = createTabs(pages, render);

  const invitation = h("p", { class: "well-note" });
  const hiddenRowLabel = h("span", {}, t("puyo.hidden_row"));
  const hiddenRow = h("span", { class: "hidden-row" }, hiddenRowLabel);
  const well = h("div", { class: "well night" }, board.canvas, hiddenRow, ...hand.layers, invitation, editor.grid);
  const effects = addChainEffects(well, (count) => t("puyo.callout", { count }));
  // On the way down, since the cells count as turned off unless they can be painted.
  well.addEventListener("click", play.tap, true);
  const side = h("div", { class: "lab-side" }, status.tally, status.queue, playback.controls);
  const element = h("div", { class: "puyo" }, side, h("div", { class: "pit" }, well), status.words, tabs.element);
  for (const controls of [side, tabs.element]) guardButtons(controls);
  fill(root, element);

  /**
   * Takes a person to the Play tab once they have loaded something to play. What others do leaves their tab alone.
   * @template T
   * @param {(command: Command) => Promise<T>} transmit
   * @returns {(command: Command) => Promise<T>}
   */
  function showingOwnTask(transmit) {
    return async (command) => {
      const answer = await transmit(command);
      const accepted = answer === true || answer === null;
      if (accepted && LOADING.includes(command.type) && invitesPlay(state)) {
        tabs.show("play");
        render();
      }
      return answer;
    };
  }

  function drawStill() {
    board.show(editor.withStrokes(state.field));
  }

  /** @param {Omit<SnapshotEvent, "type">} snapshot an event or a view that holds one */
  function draw({ phase, field, cells, falls, step_ms, chain }) {
    if (phase === "pop" && state.resolving) {
      board.pop(field, { cells, chain }, step_ms);
      effects.count({ cells, chain });
    } else if (phase === "fall" && state.resolving) {
      board.fall(field, falls ?? [], step_ms);
    } else {
      drawAtRest();
    }
  }

  function drawAtRest() {
    drawStill();
    effects.count();
  }

  /** @param {PlacedEvent} placed */
  function drawDrop({ field, cells }) {
    const top = Math.min(...cells.map(([row]) => row));
    /** @type {(cell: Cell) => import("./state.js").Fall} */
    const fromTheTop = ([row, column]) => [column, row - top - 1, row];
    board.fall(field, cells.map(fromTheTop), DROP_MS);
  }

  /** The sounds and effects of a live event. @param {PuyoEvent} event */
  function celebrate(event) {
    if (event.type === "placed") playSound("land");
    if ((event.type === "snapshot" || event.type === "playback") && event.phase === "pop") {
      playSound("pop", event.chain - 1);
      const sends = state.steps[event.chain - 1]?.nuisance > 0;
      if (state.resolving) effects.pop(event, event.step_ms, sends ? [status.tray] : []);
    }
    if (event.type === "resolved" && event.chains > 0 && event.field.join() === EMPTY_FIELD.join()) {
      playSound("clear");
      effects.allClear();
    }
    const atRest = event.type === "resolved" || (event.type === "placed" && !state.resolving);
    if (atRest && state.verdict) playSound(state.verdict === "solved" ? "win" : "lose");
    if (atRest && state.verdict === "solved" && !state.auto) confetti();
  }

  function render() {
    const rights = rightsOf(state, table);
    const watching = rights.host ? ["steps", "share", "edit"] : ["steps", "share"];
    tabs.offer(rights.player ? pages.map(({ name }) => name) : watching);
    for (const part of [tools, play, playback, puzzles, share]) part.update(state, rights);
    status.update(state, puzzles.number());

    // A hint's chain is drawn only while the pair is where the hint has it.
    const pose = play.pose();
    const onHint = !pose || JSON.stringify(pose) === JSON.stringify(state.hint?.move);
    const hint = onHint ? state.hint : undefined;
    hand.show({ ...state, hint }, pose, play.drops.unseen());
    const editing = tabs.current() === "edit";
    const numbered = playback.numbered() || Boolean(hint);
    const marks = { order: hint?.order ?? state.order, numbered, popping: state.paused ? state.chain : 0 };
    editor.update(state.field, rights.edit && editing, marks);

    const shown = editor.withStrokes(state.field);
    hiddenRowLabel.hidden = shown[0] !== EMPTY_FIELD[0] || Boolean(pose ?? hint);
    const empty = shown.join() === EMPTY_FIELD.join();
    invitation.hidden = !empty || Boolean(state.resolving) || (state.chain === 0 && state.pairs.length > 0 && !editing);
    invitation.classList.toggle("all-clear", state.chain > 0);
    if (state.chain > 0) invitation.textContent = t("puyo.all_clear");
    else invitation.textContent = rights.edit && editing ? t("puyo.invitation") : t("puyo.nothing_yet");
  }

  /**
   * @param {Lab} next
   * @param {boolean} [stepwise] a pair has landed, and this person may be steering the next already
   */
  function become(next, stepwise) {
    if (arriving && table.role === "player" && invitesPlay(next)) tabs.show("play");
    if (next.hint && next.hint !== state.hint) play.hold(next.hint.move);
    else if (!stepwise && (next.played !== state.played || next.puzzle !== state.puzzle)) play.hold();
    state = next;
  }

  return {
    reset(view) {
      become(fromView(view));
      play.drops.cancel();
      draw(view);
      render();
    },
    apply(event) {
      become(advance(state, event), event.type === "placed");
      play.follow(event, table.you);
      if (event.type === "placed") drawDrop(event);
      if (event.type === "field" || event.type === "resolved") drawAtRest();
      if (event.type === "snapshot" || event.type === "playback") draw(event);
      celebrate(event);
      const earned = event.type === "placed" && event.verdict === "solved" && event.by && event.by === table.you;
      if (earned && state.puzzle) puzzles.markSolved(state.puzzle);
      if (remarkOn(event)) toast(remarkOn(event));
      render();
    },
  };
}
