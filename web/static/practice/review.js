/** The review page: a player's moves beside the expert's, and the way back into play. */
/** @import { Command } from "../types.js" */
/** @import { Drop, Match } from "./types.js" */
import { api } from "../net/api.js";
import { allow, guardButtons, small } from "../puyo/buttons.js";
import { rememberSeat } from "../storage.js";
import { failureText, lookup, t } from "../text/index.js";
import { fill, h, refiller } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { toast } from "../ui/overlays.js";
import { createAdviser } from "./advice.js";
import { createSide } from "./comparison.js";
import { createGraph } from "./graph.js";
import { keepPlace, listenForKeys, pairRow, recallPlace } from "./parts.js";

/** @typedef {(code: string, opening?: Command[]) => void} EnterRoom */

const VISIBLE_PAIRS = 3;
/** The most that a solo game takes, of pairs and of nuisance. */
const MAX_PAIRS = 128;
const MAX_NUISANCE = 9999;
/** Scrubbing asks for no advice, and leaves the address alone, until it has rested this long. */
const REST_MS = 150;

/** @param {Drop} drop */
const dropText = ({ cause, from, to }) => lookup(`review_drop.${cause}`, "", { from, to });

/**
 * A list to choose from, hidden if it offers no choice.
 * @param {{id: string, label: string, onchange: (value: string) => void}} about
 * @param {[value: string, text: string][]} options
 */
function picker({ id, label, onchange }, options) {
  const choices = options.map(([value, text]) => h("option", { value }, text));
  const select = h("select", { id, "aria-label": label, hidden: options.length < 2 }, ...choices);
  select.addEventListener("change", () => onchange(select.value));
  return select;
}

/**
 * @param {string} id
 * @param {Match} match with at least one round
 * @param {EnterRoom} enterRoom
 */
export function createReview(id, { players, rounds }, enterRoom) {
  /** Every round of every player who placed a pair in it. */
  const games = players.flatMap((player) =>
    rounds.flatMap((round) => {
      const board = round.boards[player.id];
      return board?.turns.length > 0 ? [{ player, round, board }] : [];
    }),
  );
  /** @type {(player: string | null, round: string | null) => (typeof games)[number]} */
  const findGame = (player, round) => {
    const theirs = games.filter((each) => each.player.id === player);
    const found = theirs.find((each) => String(each.round.number) === round) ?? theirs[0];
    return found ?? games.find((each) => !each.player.bot) ?? games[0];
  };
  const place = recallPlace();
  let game = findGame(place.get("player"), place.get("round"));
  let at = 0;
  let resting = 0;
  let leaving = false;

  const adviser = createAdviser((question) => api("api/puyo/advice", question), render);
  const own = createSide("played");
  const expert = createSide("advised");
  const graph = createGraph(goTo);
  const playerPicker = picker(
    { id: "player", label: t("review.player"), onchange: (player) => choose(player, roundPicker.value) },
    [...new Set(games.map(({ player }) => player))].map((player) => [player.id, player.name]),
  );
  const roundPicker = picker(
    { id: "round", label: t("review.round"), onchange: (round) => choose(game.player.id, round) },
    rounds.map(({ number }) => [String(number), t("review.round_number", { number })]),
  );
  const back = iconButton("back", t("puyo.move_back"), () => goTo(at - 1), { id: "back" });
  const forward = iconButton("forward", t("puyo.move_forward"), () => goTo(at + 1), { id: "forward" });
  const counter = h("b", { id: "move" });
  const queue = h("div");
  const note = h("p", { id: "review-note", role: "status", tabindex: 0 });
  const drops = h("div", { id: "drops", role: "group", "aria-label": t("review.drops") });
  const showDrops = refiller(drops);
  const takeUp = small(t("review.take_up"), playOn, { id: "take-up", class: "button small primary" });
  const replay = h("a", { class: "button small", href: `m/${id}` }, t("replay.link"));
  const page = h(
    "div",
    { class: "practice review" },
    h("div", { class: "review-pickers" }, playerPicker, roundPicker, replay),
    h("div", { class: "review-sides" }, own.element, queue, expert.element),
    note,
    graph.element,
    drops,
    h("div", { class: "review-steps", "data-repeatable": true }, back, counter, forward, takeUp),
  );
  guardButtons(page);
  listenForKeys(page, { ArrowLeft: () => goTo(at - 1), ArrowRight: () => goTo(at + 1) });

  /** @param {number} turn */
  function questionAt(turn) {
    const { field, incoming, within } = game.board.turns[turn];
    return { field, pairs: game.round.pairs.slice(turn, turn + VISIBLE_PAIRS), incoming, within };
  }

  /**
   * @param {string} player
   * @param {string} round
   */
  function choose(player, round) {
    game = findGame(player, round);
    goTo(0);
  }

  /** @param {number} turn */
  function goTo(turn) {
    at = Math.max(0, Math.min(turn, game.board.turns.length - 1));
    clearTimeout(resting);
    resting = setTimeout(settle, REST_MS);
    render();
  }

  function settle() {
    clearTimeout(resting);
    if (!page.isConnected) return;
    keepPlace({ player: game.player.id, round: String(game.round.number), move: String(at + 1) });
    adviser.want([at, at + 1].filter((turn) => turn < game.board.turns.length).map(questionAt));
    render();
  }

  /** Starts a solo game from the start of this turn, with the pairs that followed. */
  async function playOn() {
    if (leaving) return;
    leaving = true;
    const { field, incoming } = game.board.turns[at];
    const pairs = game.round.pairs.slice(at, at + MAX_PAIRS);
    const from = { field, pairs, nuisance: Math.min(incoming, MAX_NUISANCE) };
    const { data, failure } = await api("api/rooms", { game: "versus", options: { players: 1, from } });
    leaving = false;
    if (failure) return toast(failureText(failure));
    settle();
    rememberSeat(data.code, data.token);
    enterRoom(data.code, [{ type: "start" }]);
  }

  function render() {
    const { player, round, board } = game;
    const { field, played, incoming } = board.turns[at];
    const question = questionAt(at);
    const { data: advice, failure } = adviser.answerTo(question) ?? {};
    const pair = question.pairs[0];
    own.show(player.name, { field, pair, placement: played });
    const waiting = failure ? small(t("entry.retry"), settle, { id: "retry" }) : t("review.thinking");
    expert.show(t("review.expert"), { field, pair, placement: advice }, waiting);

    const drop = board.drops.find(({ turn }) => turn === at);
    const agrees = advice?.landed.join() === played.landed.join();
    const remarks = [
      failure && failureText(failure),
      drop && dropText(drop),
      agrees && t("review.agrees"),
      incoming > 0 && t("review.incoming", { count: incoming }),
    ];
    note.textContent = remarks.filter(Boolean).join(" ") || t("review.potential");

    playerPicker.value = player.id;
    roundPicker.value = String(round.number);
    counter.textContent = t("replay.counter", { position: at + 1, total: board.turns.length });
    fill(queue, pairRow(question.pairs));
    allow(back, at > 0);
    allow(forward, at < board.turns.length - 1);
    graph.show(board, at);
    const dropButtons = board.drops.map((each) =>
      small(t("review.drop", { number: each.turn + 1, from: each.from, to: each.to }), () => goTo(each.turn), {
        id: `drop-${each.turn + 1}`,
        title: dropText(each),
        "aria-current": each === drop && "true",
      }),
    );
    showDrops(...dropButtons, dropButtons.length === 0 && h("small", {}, t("review.no_drops")));
  }

  goTo(Math.trunc(Number(place.get("move"))) - 1 || 0);
  return h("div", { class: "stage" }, page);
}
