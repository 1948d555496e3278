/** @import { GameModule, Member } from "../types.js" */
/** @import { Board } from "./boards.js" */
/** @import { BingoEvent } from "./events.js" */
/** @import { Advice } from "./panels.js" */
import { readMatch } from "../net/replay-keys.js";
import { presetButtons } from "../room/dialogs.js";
import { lookup, t } from "../text/index.js";
import { setYourTurn } from "../ui/attention.js";
import { button, fill, h, refiller } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";
import { createActions } from "./actions.js";
import { arranger } from "./arrange.js";
import { callsBoard, gallery, lobby, ownCard } from "./boards.js";
import { presets } from "./options.js";
import { coaching, createTimer, glance, headline, lastCall, progress, results } from "./panels.js";
import { advance, fromView, racing, soundOf } from "./state.js";

export { optionFields } from "./options.js";
export { presets };
export const hasMatches = true;
export const hasProjector = true;

/** @type {GameModule<BingoEvent>["mount"]} */
export function mount(root, context) {
  const { table, send, now, ending, projector } = context;
  let state = fromView({});
  /** @type {Board} */
  let board;
  let boardKey = "";
  /** The board that the viewer has asked for, where there is a choice. */
  let tab = "";
  /** In a replay, the coach's note on each call. @type {(Advice | null)[]} */
  let notes = [];
  const actions = createActions(context, () => state, render);

  const title = h("h2", { id: "headline", "aria-live": "polite" });
  const timer = createTimer(now);
  const replay = h("a", { id: "replay", class: "button small" }, t("replay.link"));
  const banner = h("div", { class: "banner panel" }, title, timer.element, replay);
  const middle = h("div", { class: "middle", tabindex: -1 });
  const spoken = [0, 1].map(() => h("p", { class: "unseen", role: "status" }));
  const speak = spoken.map(refiller);
  const remarks = h("div", { class: "remarks", role: "status" });
  const tools = h("div", { class: "row" });
  const boardTools = h("div", { class: "row" });
  const last = h("div", { class: "last-call panel", "aria-live": "polite" });
  const race = h("ol", { class: "race panel", tabindex: 0, "aria-label": t("bingo.race") });
  const below = h("div", { class: "action-bar row" }, remarks, boardTools, tools);
  const element = h("div", { class: "bingo" }, banner, middle, below, last, race, ...spoken);
  const [showTitle, showRemarks, showTools, showLast, showRace] = [title, remarks, tools, last, race].map(refiller);
  fill(root, element);

  /**
   * @param {string} id
   * @returns {Member}
   */
  const who = (id) => table.members.find((member) => member.id === id) ?? { id, name: state.names[id] ?? "" };

  /** The boards that this viewer can choose from, the usual one first. */
  function tabs() {
    const { card, cards, winners, claim, stage } = state;
    if (projector) return ["calls"];
    if (ending || winners) return ["cards"];
    if (card && stage === "arranging") return ["card"];
    const calls = actions.hostCalls() || claim || !(card || cards);
    const offered = [card && "card", actions.hostCalls() && "calls", cards && "cards", calls && "calls"];
    return [...new Set(offered.filter(Boolean).map(String))];
  }

  /**
   * The board for this moment, and what it is made from: it is rebuilt only when that changes.
   * @param {string} kind
   * @returns {[unknown, () => Board]}
   */
  function chooseBoard(kind) {
    const { card, order, pool, winners, words, list } = state;
    const cards = ending?.cards ?? state.cards;
    if (order.length === 0) {
      const build = () => lobby(table.options, list.words, actions.hosting() && presetButtons(presets, send));
      return [[table.options, list, table.manages], build];
    }
    if (kind === "cards") {
      // Winners and the viewer come first, except in a replay, where no card should move.
      const rank = (/** @type {string} */ id) => (winners?.includes(id) ? 2 : Number(id === table.you));
      const players = (ending ? order : [...order].sort((a, b) => rank(b) - rank(a))).map(who);
      return [[cards, words, players.map(({ name }) => name)], () => gallery(players, cards ?? {}, words)];
    }
    if (kind === "calls" || !card) {
      return [[pool, words, actions.hostCalls()], () => callsBoard(state, actions.hostCalls() && actions.pick)];
    }
    if (state.stage === "arranging" && !state.ready.includes(table.you)) {
      return [{ card }, () => arranger(card, words, (layout) => send({ type: "arrange", card: layout }))];
    }
    return [[card, words], () => ownCard(card, words, table.you, actions.press)];
  }

  /** @param {Advice | undefined} advice */
  function remarksNow(advice) {
    const note = (/** @type {string} */ text) => h("p", { class: "note" }, text);
    if (advice && !state.winners) return [note(coaching(state, advice, who(state.last?.by ?? "").name))];
    if (actions.oneAway(state)) return [h("p", { class: "cue" }, t("bingo.one_away"))];
    if (notes.some(Boolean) && !state.last) return [note(t("coach.intro"))];
    // A match that plays on has room for the latest place only.
    return results(state, who)
      .slice(state.winners ? 0 : -1)
      .map(note);
  }

  /** @param {string} kind */
  function tabButton(kind) {
    function open() {
      tab = kind;
      render();
    }
    return button(lookup(`tab.${kind}`, kind), open, { id: `tab-${kind}`, class: "button small" });
  }

  function render() {
    const hadFocus = element.contains(document.activeElement);
    const offered = tabs();
    const kind = offered.includes(tab) ? tab : offered[0];
    const [source, build] = chooseBoard(kind);
    if (JSON.stringify(source) !== boardKey) {
      boardKey = JSON.stringify(source);
      board = build();
      fill(middle, board.element);
      fill(boardTools, ...(board.tools ?? []));
    }
    const advice = notes[state.called.length - 1] ?? undefined;
    board.update(state, state.winners ? undefined : advice);
    element.classList.toggle("waiting", state.order.length === 0);
    const { turn, stage, card, ready } = state;
    const toArrange = stage === "arranging" && !!card && !ready.includes(table.you);
    setYourTurn(turn === table.you || toArrange || (stage === "claiming" && racing(state, table.you)));
    banner.classList.toggle("yours", turn === table.you || stage === "claiming");
    banner.classList.toggle("won", Boolean(state.winners?.length));
    showTitle(headline(state, table, who));
    showRemarks(...remarksNow(advice));
    showTools(...actions.tools(state), ...offered.filter((other) => other !== kind).map(tabButton));
    showLast(...lastCall(state, who));
    showRace(...progress(state, table.you, who));
    for (const [i, line] of glance(state, table.you).entries()) speak[i](line);
    timer.run(ending ? null : state.deadline, state.turn_ms);
    replay.hidden = !state.winners || !table.match || Boolean(projector);
    replay.href = `m/${table.match}`;
    // The focused control has gone. Tab goes on from the board, and a second Enter calls nothing.
    if (hadFocus && !element.contains(document.activeElement)) middle.focus();
  }

  if (ending) {
    readMatch(`api/matches/${ending.match}/coach`).then(({ data }) => {
      notes = data?.calls ?? [];
      render();
    });
  }

  return {
    reset(view) {
      state = fromView(view);
      render();
    },
    apply(event) {
      actions.receive(event);
      const before = state;
      state = advance(state, event);
      if (event.type === "started") tab = "";
      const sound = event.type === "started" ? "turn" : soundOf(before, state, table.you);
      if (sound && !ending) playSound(sound);
      render();
    },
  };
}
