/** @import { Member } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { Handicap, VersusEvent } from "./events.js" */
/** @import { Board } from "./state.js" */
/** @import { Falling } from "./well.js" */
import { drawStill } from "../puyo/art.js";
import { FLIGHT } from "../puyo/board.js";
import { addChainEffects } from "../puyo/chain.js";
import { EMPTY } from "../puyo/state.js";
import { createTray } from "../puyo/tray.js";
import { locale, lookup, t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { fill, h, refiller } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { handicapBadge } from "./handicaps.js";
import { FULL_DROP, inDanger, moodOf } from "./mood.js";
import { FRAME_MS, FRAMES, Glide } from "./pair.js";
import { createWell } from "./well.js";

const PREVIEW_PIXELS = 96;
const points = new Intl.NumberFormat(locale);

/** @param {{column: number, rotation: number}} event */
const moveOf = ({ column, rotation }) => ({ column, rotation });

/** @param {string} kind */
const kindName = (kind) => lookup(`kind.${kind}`, kind);

/** @param {string} pair */
const pairName = ([axis, child]) => t("versus.pair", { axis: kindName(axis), child: kindName(child) });

/** A field in words: each column that holds anything, from the top down. @param {Board["field"]} field */
function describe(field) {
  return [...field[0]].flatMap((_, x) => {
    const puyos = field.flatMap((row) => (row[x] === EMPTY ? [] : kindName(row[x])));
    return puyos.length > 0 ? t("versus.column", { column: x + 1, puyos: puyos.join(", ") }) : [];
  });
}

/**
 * @typedef {object} About
 * @property {Member} [member]
 * @property {number} wins
 * @property {number} target
 * @property {boolean} [won] undefined until the round is decided
 * @property {number} count the countdown's number, or 0
 * @property {boolean} live
 * @property {boolean} away
 * @property {boolean} out whether they have lost a round that others play on
 * @property {Handicap} [handicap]
 * @property {Child} study
 */

/**
 * The word across a field.
 * @param {Board} board
 * @param {About} about
 */
function stampOf({ all_clear }, { won, count, away, out }) {
  if (won) return h("b", { class: "won" }, t("versus.won"));
  if (won === false) return h("b", {}, t("versus.lost"));
  if (out) return h("b", {}, t("versus.out"));
  if (away) return h("small", { class: "away" }, t("versus.away"));
  if (count > 0) return h("b", { class: "count" }, count);
  return all_clear && h("b", { class: "all-clear" }, t("versus.all_clear"));
}

/**
 * One player's part of the arena: the field, the nuisance above it, the next pairs, a face and the score.
 * @param {number} side counted from the left
 */
export function createSeat(side) {
  const well = createWell();
  const glide = new Glide();
  const tray = createTray();
  const stamp = h("div", { class: "stamp display" });
  const warning = h("b", { class: "warning display" }, icon("warning"), h("span", {}, t("versus.danger")));
  const hiddenRow = h("span", { class: "hidden-row" });
  const badge = h("div", { class: "handicap-slot" });
  const field = h("div", { class: "well", role: "img" }, ...well.canvases, hiddenRow, badge, warning, stamp);
  const effects = addChainEffects(field, (count) => t("versus.chain", { count }));
  const next = h("div", { class: "next", role: "img" });
  const face = h("div", { class: "portrait" });
  const details = h("div", { class: "details" });
  const total = h("b", { class: "total display" });
  const card = h("div", { class: "player" }, face, details, total);
  const [showDetails, showTotal, showStamp, showBadge] = [details, total, stamp, badge].map(refiller);
  const element = h(
    "section",
    { class: `seat ${side === 0 ? "near" : "far"} side-${side}` },
    tray.element,
    field,
    next,
    card,
  );
  let name = "";
  let previewed = "-";
  let labelled = "";
  let portrayed = "";
  /** @type {Board["field"] | undefined} */
  let described;

  /** This runs at every frame, so the words are made only when they would differ. @param {Falling} [falling] */
  function relabel(falling) {
    const subject = [name, falling?.pair, falling?.pose.column].join();
    if (subject === labelled) return;
    labelled = subject;
    const label = falling
      ? t("versus.field_and_pair", { name, pair: pairName(falling.pair), column: falling.pose.column + 1 })
      : t("versus.field", { name });
    field.setAttribute("aria-label", label);
  }

  return {
    element,
    tray: tray.element,
    field,
    well,
    glide,

    /**
     * Shows a board as it is now, with no history.
     * @param {Board} board
     * @param {boolean} live if not, a chain has stopped where it was, and no fall would follow a pop
     */
    show(board, live) {
      if (live && board.phase === "pop") well.pop(board.field, board);
      else well.show(board.field);
      effects.count(live && board.chain > 0 ? board : undefined);
    },

    /**
     * @param {VersusEvent} event
     * @param {Board} board as it was before the event
     * @param {Element[]} trays where its nuisance flies
     */
    animate(event, board, trays) {
      const { type } = event;
      if (type === "piece") glide.enter();
      if (type === "resolved") effects.count();
      if (type === "resolved" && event.all_clear && !board.all_clear) effects.allClear();
      if (type === "pose" && event.piece === board.piece) glide.follow({ ...moveOf(event), row: event.row });
      if (type === "aim" && event.piece === board.piece) glide.aim(board.field, moveOf(event), event.ms);
      if (type === "placed") well.land(board.field, board.pairs[0], moveOf(event));
      if (type === "snapshot" && event.phase === "fall") well.fall(event.field, event.falls ?? [], FRAMES.landing);
      if (type === "snapshot" && event.phase === "pop") {
        well.pop(event.field, event);
        effects.count(event);
        effects.pop(event, FRAMES.pop * FRAME_MS, trays);
      }
      if (type === "nuisance") {
        const { field, cells } = event;
        const height = Math.max(...cells.map(([row]) => row)) + 1;
        well.fall(
          field,
          cells.map(([row, column]) => [column, row - height, row]),
          FRAMES.nuisance,
        );
        if (cells.length >= FULL_DROP / 2) effects.thud(FLIGHT * FRAMES.nuisance * FRAME_MS);
      }
    },

    /**
     * @param {Board} board
     * @param {About} about
     */
    render(board, about) {
      const { member, wins, target, won, live, study } = about;
      const count = board.queue.ready + board.queue.pending;
      name = member?.name ?? t("versus.open_seat");
      tray.update(count, t("versus.waiting_nuisance", { count }));
      tray.element.classList.toggle("ready", board.queue.ready > 0);
      if (board.field !== described) field.setAttribute("aria-description", describe(board.field).join(" "));
      described = board.field;
      element.classList.toggle("lost", board.state === "lost" || won === false);
      element.classList.toggle("danger", live && inDanger(board));
      showStamp(stampOf(board, about));
      showBadge(handicapBadge(about.handicap));
      const mood = moodOf(board, won);
      const likeness = JSON.stringify([member, mood]);
      if (likeness !== portrayed) fill(face, member && avatar(member, mood));
      portrayed = likeness;
      showTotal(points.format(board.total));
      const stars = Array.from({ length: target }, (_, i) => h("i", { class: i < wins && "won" }));
      showDetails(
        h("bdi", { class: "name", title: name }, name),
        h("p", { class: "rounds", role: "img", "aria-label": t("versus.rounds_won", { wins, target }) }, ...stars),
        study,
      );
    },

    /**
     * @param {number} now
     * @param {string[]} upcoming
     * @param {Falling} [falling]
     */
    draw(now, upcoming, falling) {
      well.draw(now, falling);
      relabel(falling);
      if (upcoming.join() === previewed) return;
      previewed = upcoming.join();
      const [first = "", second = ""] = upcoming.map(pairName);
      next.setAttribute("aria-label", first ? t("versus.next_pairs", { first, second }) : t("versus.next"));
      const pictures = upcoming.map(([axis, child]) => drawStill([child, axis], PREVIEW_PIXELS, 2));
      fill(next, h("small", { class: "display" }, t("versus.next")), ...pictures);
    },
  };
}
