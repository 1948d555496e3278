/** @import { Cell } from "../puyo/state.js" */
/** @import { Member } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { VersusEvent } from "./events.js" */
/** @import { Board } from "./state.js" */
/** @import { Falling } from "./well.js" */
import { drawStill } from "../puyo/art.js";
import { EMPTY } from "../puyo/state.js";
import { locale, lookup, t } from "../text/index.js";
import { fill, h, refiller } from "../ui/dom.js";
import { avatar } from "../ui/tokens.js";
import { FRAMES, Glide } from "./pair.js";
import { createWell } from "./well.js";

/** What each symbol above a field stands for. */
const NUISANCE_UNITS = [180, 30, 6, 1];
const TRAY_SYMBOLS = 5;
const PREVIEW_PIXELS = 96;

/** @param {Board["queue"]} queue */
function traySymbols({ ready, pending }) {
  const symbols = [];
  for (let left = ready + pending; left > 0 && symbols.length < TRAY_SYMBOLS; ) {
    const unit = NUISANCE_UNITS.find((size) => size <= left) ?? 1;
    symbols.push(h("i", { class: `unit-${unit}` }));
    left -= unit;
  }
  return symbols;
}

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

/** One player's side: the field, the nuisance above it, the next pairs and the score. @param {string} side */
export function createSeat(side) {
  const well = createWell();
  const glide = new Glide();
  const callout = h("div", { class: "chain-callout" });
  const stamp = h("div", { class: "stamp" });
  const field = h("div", { class: "well", role: "img" }, ...well.canvases, h("span", { class: "hidden-row" }));
  const tray = h("div", { class: "tray", role: "img" });
  const next = h("div", { class: "next", role: "img" });
  const card = h("div", { class: "player panel" });
  const [showTray, showCard, showStamp] = [tray, card, stamp].map(refiller);
  field.append(stamp, callout);
  let name = "";
  let previewed = "-";

  /** @param {{chain: number, cells: Cell[]}} step */
  function callOut({ chain, cells }) {
    const top = Math.min(...cells.map(([row]) => row));
    const row = top > 2 ? top - 2 : top + 4;
    fill(callout, h("b", { "--row": row, "--chain": Math.min(chain, 8) }, t("versus.chain", { count: chain })));
  }

  return {
    element: h("section", { class: `seat ${side}` }, tray, field, next, card),
    field,
    well,
    glide,

    /**
     * Shows a board as it is now, with no history.
     * @param {Board} board
     * @param {boolean} live if not, a chain has stopped where it was, and no fall would follow a pop
     */
    show(board, live) {
      if (live && board.phase === "pop") well.pop(board.field, board.cells);
      else well.show(board.field);
      if (live && board.chain > 0) callOut({ chain: board.chain, cells: board.cells });
      else fill(callout);
    },

    /**
     * @param {VersusEvent} event
     * @param {Board} board as it was before the event
     */
    animate(event, board) {
      const { type } = event;
      if (type === "piece") glide.enter();
      if (type === "resolved") fill(callout);
      if (type === "pose" && event.piece === board.piece) glide.follow({ ...moveOf(event), row: event.row });
      if (type === "aim" && event.piece === board.piece) glide.aim(board.field, moveOf(event), event.ms);
      if (type === "placed") well.land(board.field, board.pairs[0], moveOf(event));
      if (type === "snapshot" && event.phase === "fall") well.fall(event.field, event.falls ?? [], FRAMES.landing);
      if (type === "snapshot" && event.phase === "pop") {
        well.pop(event.field, event.cells);
        callOut(event);
      }
      if (type === "nuisance") {
        const { field, cells } = event;
        const height = Math.max(...cells.map(([row]) => row)) + 1;
        well.fall(
          field,
          cells.map(([row, column]) => [column, row - height, row]),
          FRAMES.nuisance,
        );
      }
    },

    /**
     * @param {Board} board
     * @param {{member?: Member, wins: number, target: number, verdict: string, notes: Child[]}} about
     */
    render({ field: rows, queue, total, all_clear, state }, { member, wins, target, verdict, notes }) {
      const count = queue.ready + queue.pending;
      name = member?.name ?? t("versus.open_seat");
      tray.ariaLabel = t("versus.waiting_nuisance", { count });
      field.ariaDescription = describe(rows).join(" ");
      tray.classList.toggle("ready", queue.ready > 0);
      field.classList.toggle("lost", state === "lost");
      showTray(...traySymbols(queue), count > 0 && h("b", {}, count));
      showStamp(verdict ? h("b", {}, verdict) : all_clear && h("b", { class: "all-clear" }, t("versus.all_clear")));
      const stars = Array.from({ length: target }, (_, i) => h("i", { class: i < wins && "won" }));
      showCard(
        h("p", {}, member && avatar(member), h("bdi", { class: "name", title: name }, name)),
        h("p", { class: "rounds", role: "img", "aria-label": t("versus.rounds_won", { wins, target }) }, ...stars),
        h("b", { class: "total" }, total.toLocaleString(locale)),
        ...notes,
      );
    },

    /**
     * @param {number} now
     * @param {string[]} upcoming
     * @param {Falling} [falling]
     */
    draw(now, upcoming, falling) {
      well.draw(now, falling);
      const label = falling
        ? t("versus.field_and_pair", { name, pair: pairName(falling.pair), column: falling.pose.column + 1 })
        : t("versus.field", { name });
      if (field.ariaLabel !== label) field.ariaLabel = label;
      if (upcoming.join() === previewed) return;
      previewed = upcoming.join();
      const [first = "", second = ""] = upcoming.map(pairName);
      next.ariaLabel = first ? t("versus.next_pairs", { first, second }) : t("versus.next");
      const pictures = upcoming.map(([axis, child]) => drawStill([child, axis], PREVIEW_PIXELS, 2));
      fill(next, h("small", {}, t("versus.next")), ...pictures);
    },
  };
}
