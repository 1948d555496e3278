/** @import { GameModule, OptionField } from "../types.js" */
/** @import { VersusEvent } from "./events.js" */
/** @import { Versus } from "./state.js" */
import { t } from "../text/index.js";
import { setYourTurn } from "../ui/attention.js";
import { button, fill, h, refiller } from "../ui/dom.js";
import { confetti } from "../ui/result.js";
import { playSound } from "../ui/sound.js";
import { createArena } from "./arena.js";
import { createBriefing } from "./briefing.js";
import { PairController } from "./controller.js";
import { handicapTools } from "./handicaps.js";
import { createInput } from "./input/index.js";
import { createPause } from "./pause.js";
import { readRecord } from "./record.js";
import { matchResult } from "./result.js";
import { clockSeconds, soloFacts, trackBests } from "./solo.js";
import { sound } from "./sounds.js";
import { advance, cleared, EMPTY_BOARD, fromView, hasWon, isLive, line, memberOf } from "./state.js";
import { announcement, banner, facts } from "./words.js";

/** @type {OptionField[]} */
export const optionFields = [
  { name: "players", initial: () => 2, range: () => [1, 4] },
  {
    name: "mode",
    initial: () => "endless",
    choices: ["endless", "score_attack", "drill", "daily"],
    when: ({ players }) => players === 1,
  },
  { name: "wins", initial: () => 2, range: () => [1, 10], when: ({ players }) => players !== 1 },
  { name: "bot_pace_ms", initial: () => 1000, range: () => [0, 5000] },
  { name: "countdown_ms", initial: () => 3000, range: () => [0, 10_000] },
];
export { presets } from "./presets.js";
/** @type {GameModule["fewestPlayers"]} */
export const fewestPlayers = ({ players }) => (players === 1 ? 1 : 2);
export const hasMatches = true;
export const hasQueue = true;
export const hasReview = true;
export const realTime = true;

/** How long a round's last fields stay on show. The server adds as much to the next countdown. */
const RESULT_MS = 1500;
/** Between matches, frames stop this long after the last message. */
const SETTLE_MS = 1000;
/** Events come in bursts, and a screen reader must get each before it is replaced. */
const SPOKEN_LINES = 4;
/** How many fields the arena shows until a match names its players. */
const USUAL_FIELDS = 2;

/** @type {GameModule<VersusEvent>["mount"]} */
export function mount(root, context) {
  const { table, events } = context;
  /** @type {Versus} */
  let state;
  /** Times on this page's clock. */
  const at = { go: 0, resultOver: 0, message: 0 };
  let count = 0;
  /** What a solo game's clock shows, and how far a replay has got. */
  let clock = 0;
  let replayedMs = 0;
  let stale = true;
  let drawing = false;

  const arena = createArena();
  const { element, seats } = arena;
  const controller = new PairController(context, { onLock, onSteer: playSound, onRefusal: showAll });
  const input = createInput(controller.held, seats[0].field, () => state.running && isPlaying() && root.isConnected);
  const record = events && readRecord(events);
  const pause = createPause(context, () => state, root);
  const bests = trackBests(table, () => state && changed());
  const serverTime = () => context.now() + replayedMs;
  const card = h("div", { class: "banner", role: "status" });
  const outcome = h("div", { class: "outcome", role: "status" });
  const between = h("div", { class: "facts" });
  const spoken = h("div", { class: "unseen", role: "log" });
  const [showBanner, showResult, showFacts] = [card, outcome, between].map(refiller);
  const middle = h("div", { class: "middle" }, between, input.help);
  element.append(middle, card, outcome, input.pad, spoken);
  const briefing = createBriefing();
  fill(root, element);
  document.body.classList.add("night", "arena");

  /** Who is at each field. Yours is always the near one. */
  function seated() {
    const firstInLine = () =>
      line(state, table.members)
        .slice(0, USUAL_FIELDS)
        .map(({ id }) => id);
    const ids = state.order.length > 0 ? state.order : firstInLine();
    return ids.includes(table.you) ? [table.you, ...ids.filter((id) => id !== table.you)] : ids;
  }

  const isPlaying = () => table.role === "player" && seated()[0] === table.you;
  const boardOf = (/** @type {string} */ id) => state.boards[id] ?? EMPTY_BOARD;

  /** @param {{column: number, rotation: number}} move */
  function landYours(move) {
    const { field, pairs } = boardOf(table.you);
    seats[0].well.land(field, pairs[0], move);
  }

  /** @param {{column: number, rotation: number}} move */
  function onLock(move) {
    landYours(move);
    playSound("land");
  }

  /** Draws both boards afresh, keeping a placement of yours that the server has yet to land. */
  function showAll() {
    arena.resize(state.order.length || USUAL_FIELDS);
    seats.forEach((seat, side) => {
      const board = boardOf(seated()[side]);
      seat.show(board, isLive(state));
      seat.glide.enter(0);
      if (board.held) seat.glide.aim(board.field, board.held, board.held.at - context.now());
    });
    const { state: doing, piece, held } = boardOf(table.you);
    const move = held ?? (piece === controller.sent?.piece && controller.sent.pose);
    if (doing === "falling" && move) landYours(move);
    changed();
  }

  function haltChains() {
    for (const [side, id] of seated().entries()) if (boardOf(id).chain > 0) seats[side].show(boardOf(id), false);
  }

  function changed() {
    controller.follow(isLive(state) ? boardOf(table.you) : EMPTY_BOARD, state.handicaps?.[table.you]?.fall_frames);
    briefing.render(table);
    const helpPlace = state.order.length > 0 ? middle : briefing.element;
    if (input.help.parentElement !== helpPlace) helpPlace.append(input.help);
    setYourTurn(state.running && isPlaying());
    stale = true;
    at.message = performance.now();
    if (!drawing) requestAnimationFrame(onFrame);
    drawing = true;
  }

  /** The page is drawn here only, so a burst of events or a hidden tab costs one drawing. @param {number} now */
  function onFrame(now) {
    drawing = state.running || now < at.message + SETTLE_MS;
    if (drawing) requestAnimationFrame(onFrame);
    // A replay may be paused, so it keeps the last fields until the next round.
    if (!record && state.running && state.result && now >= at.resultOver) {
      state = cleared(state);
      showAll();
    }
    if (isPlaying()) {
      input.poll();
      pause.pollGamepad();
      controller.runUntil(now);
    }
    const seconds = Math.max(1, Math.ceil((at.go - now) / 1000));
    const soloSeconds = clockSeconds(state, serverTime());
    stale ||= soloSeconds !== clock;
    clock = soloSeconds;
    if (stale || seconds !== count) render(seconds);
    const ids = seated();
    for (const [side, seat] of seats.entries()) drawSeat(seat, ids[side], now);
  }

  /**
   * @param {(typeof seats)[0]} seat
   * @param {string} id
   * @param {number} now
   */
  function drawSeat(seat, id, now) {
    const { pairs, state: doing } = boardOf(id);
    const yours = id === table.you;
    const inPlay = isLive(state) && doing === "falling";
    const pose = yours ? controller.pose : inPlay ? seat.glide.poseAt(now) : undefined;
    const entering = yours ? controller.entering : inPlay && !pose;
    seat.draw(now, entering ? pairs.slice(0, 2) : pairs.slice(1), pose && { pair: pairs[0], pose, yours });
  }

  /** @param {number} seconds */
  function render(seconds) {
    const order = seated();
    if (!record && state.go_at && !state.result && seconds !== count) playSound("count");
    stale = false;
    count = seconds;
    element.classList.toggle("playing", isPlaying());
    element.classList.toggle("seated", table.role === "player");
    const over = !state.running && Boolean(state.winners);
    const notice = banner(state, table.you, order);
    element.classList.toggle("over", over);
    element.classList.toggle("announcing", notice.length > 0);
    element.classList.toggle("solo", Boolean(state.solo));
    element.classList.toggle("paused", Boolean(state.paused) && !record);
    showBanner(...notice, pause.resumeButton());
    showResult(over && matchResult(state, table, order, { score: bests.of(state), isNew: bests.isNew() }));
    showFacts(...soloFacts(state, clock, bests.of(state)), ...facts(state, table, order));
    for (const [side, seat] of seats.entries()) renderSeat(seat, order[side]);
  }

  /**
   * @param {(typeof seats)[0]} seat
   * @param {string} id
   */
  function renderSeat(seat, id) {
    const member = memberOf(state, table.members, id);
    const away = !record && state.running && member !== undefined && !member.bot && !member.online;
    const study = () => record?.study(id, boardOf(id), (state.result ?? state).round);
    seat.render(boardOf(id), {
      member,
      wins: state.wins[id] ?? 0,
      target: state.order.length > 0 ? state.target : Number(table.options.wins),
      won: hasWon(state, id),
      count: state.go_at && !state.result ? count : 0,
      live: isLive(state),
      away: away && !state.paused,
      out: state.order.length > 2 && boardOf(id).state === "lost",
      handicap: state.handicaps?.[id],
      study: record && button(t("versus.study"), study, { id: `study-${id}`, class: "button small study" }),
    });
  }

  /** @param {VersusEvent} event */
  function animate(event) {
    if (!("by" in event)) return;
    const side = seated().indexOf(event.by);
    const seat = seats[side];
    seat?.animate(event, boardOf(event.by), arena.traysHitBy(event, side));
    const aim = event.type === "piece" && record?.aimFor(event);
    if (aim) seat?.glide.aim(boardOf(event.by).field, aim, aim.ms);
  }

  return {
    briefing: briefing.element,
    tools: () => [...pause.tools(), ...handicapTools(context, state.running)],

    reset(view) {
      state = fromView(view);
      replayedMs = 0;
      at.go = view.go_at ? performance.now() + view.go_at - context.now() : 0;
      showAll();
    },

    apply(event) {
      const before = state;
      animate(event);
      if (event.type === "pose" || event.type === "aim") return;
      replayedMs = event.at_ms ?? 0;
      state = advance(state, event, serverTime());
      if (event.type === "finished") bests.finish(state, event.score ?? 0);
      if (event.type === "forfeited") seats[seated().indexOf(event.by)]?.show(boardOf(event.by), false);
      if (isLive(before) && !isLive(state)) haltChains();
      if (event.type === "countdown") at.go = performance.now() + event.ms;
      if (event.type === "round") at.resultOver = performance.now() + RESULT_MS;
      const words = announcement(event, state, table.you);
      if (words) spoken.append(h("p", {}, words));
      if (spoken.children.length > SPOKEN_LINES) spoken.children[0].remove();
      if (!record) sound(event, { before, after: state }, isPlaying() ? table.you : "");
      const cheer =
        event.type === "finished" && (bests.isNew() || hasWon(state, isPlaying() ? table.you : event.winners[0]));
      if (cheer && !record) confetti();
      if (event.type === "started" || event.type === "setup" || (before.result && !state.result)) showAll();
      else changed();
    },
  };
}
