/** @import { GameModule, Member } from "../types.js" */
/** @import { Board } from "./boards.js" */
import { t } from "../text/index.js";
import { fill, h, refiller } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { callsBoard, gallery, lobby, ownCard } from "./boards.js";
import { headline, lastCall, progress } from "./panels.js";
import { advance, fromView } from "./state.js";
import { createTimer } from "./timer.js";

export { optionFields } from "./options.js";
export const hasMatches = true;

/** @type {GameModule["mount"]} */
export function mount(root, { table, send, now, ending }) {
  let state = fromView({});
  let calling = false;
  /** @type {Board} */
  let board;
  let boardKey = "";

  const title = h("h2", { id: "headline", "aria-live": "polite" });
  const timer = createTimer(now);
  const replay = h("a", { id: "replay", class: "button small" }, t("replay.link"));
  const banner = h("div", { class: "banner panel" }, title, timer.element, replay);
  const middle = h("div", { class: "middle" });
  const last = h("div", { class: "last-call panel", "aria-live": "polite" });
  const race = h("ol", { class: "race panel", tabindex: 0, "aria-label": t("bingo.race") });
  const element = h("div", { class: "bingo" }, banner, middle, last, race);
  const [showTitle, showLast, showRace] = [title, last, race].map(refiller);
  fill(root, element);

  /**
   * @param {string} id
   * @returns {Member}
   */
  const who = (id) => table.members.find((member) => member.id === id) ?? { id, name: state.names[id] ?? "" };

  /** @param {number} number */
  async function call(number) {
    if (calling || state.called.includes(number)) return;
    if (state.turn !== table.you) return toast(t("error.not_your_turn"));
    calling = true;
    await send({ type: "call", number, calls: state.called.length });
    calling = false;
  }

  /**
   * The board for this moment, and what it is made from: it is rebuilt only when that changes.
   * @returns {[unknown, () => Board]}
   */
  function chooseBoard() {
    const { card, order, pool, winners } = state;
    const cards = ending?.cards ?? state.cards;
    if (order.length === 0) return [table.options, () => lobby(table.options)];
    if (cards) {
      // Winners and the viewer come first, except in a replay, where no card should move.
      const rank = (/** @type {string} */ id) => (winners?.includes(id) ? 2 : Number(id === table.you));
      const players = (ending ? order : [...order].sort((a, b) => rank(b) - rank(a))).map(who);
      return [[cards, players.map(({ name }) => name)], () => gallery(players, cards)];
    }
    return card ? [card, () => ownCard(card, table.you, call)] : [pool, () => callsBoard(pool)];
  }

  function render() {
    const [source, build] = chooseBoard();
    if (JSON.stringify(source) !== boardKey) {
      boardKey = JSON.stringify(source);
      board = build();
      fill(middle, board.element);
    }
    board.update(state);
    element.classList.toggle("waiting", state.order.length === 0);
    banner.classList.toggle("yours", state.turn === table.you);
    banner.classList.toggle("won", Boolean(state.winners?.length));
    showTitle(headline(state, table.you, who));
    showLast(...lastCall(state, who));
    showRace(...progress(state, table.you, who));
    timer.run(ending ? null : state.deadline, state.turn_ms);
    replay.hidden = !state.winners || !table.match;
    replay.href = `m/${table.match}`;
  }

  return {
    reset(view) {
      state = fromView(view);
      render();
    },
    apply(event) {
      state = advance(state, event);
      render();
    },
  };
}
