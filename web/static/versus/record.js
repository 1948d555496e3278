/** What a replay knows of the future: where each pair goes, and which pairs follow. */
/** @import { PieceEvent, PlacedEvent, VersusEvent } from "./events.js" */
/** @import { Board } from "./state.js" */
import { api } from "../net/api.js";
import { failureText } from "../text/index.js";
import { toast } from "../ui/overlays.js";

/** The most that a puyo room takes. */
const MAX_PAIRS = 256;

/** @param {VersusEvent[]} events */
export function readRecord(events) {
  /** @type {Map<string, PlacedEvent>} */
  const placements = new Map();
  for (const event of events) if (event.type === "placed") placements.set(`${event.by} ${event.piece}`, event);

  /**
   * A board's unplaced pairs, to the last that a preview showed in its round.
   * @param {string} id
   * @param {Board} board
   * @param {number} round
   */
  function pairsToCome(id, { piece, pairs, state }, round) {
    /** By number. @type {Map<number, string>} */
    const dealt = new Map(pairs.map((pair, ahead) => [piece + ahead, pair]));
    let current = 0;
    for (const event of events) {
      if (event.type === "go") current = event.round;
      if (event.type !== "piece" || current !== Math.max(round, 1) || event.by !== id) continue;
      for (const [ahead, pair] of event.pairs.entries()) dealt.set(event.piece + ahead, pair);
    }
    const first = state === "falling" ? piece : piece + 1;
    return [...dealt].flatMap(([number, pair]) => (number >= first ? [pair] : [])).slice(0, MAX_PAIRS);
  }

  return {
    /** The `aim` that a bot would have sent for this pair. @param {PieceEvent} piece */
    aimFor({ by, piece, at_ms = 0 }) {
      const placed = placements.get(`${by} ${piece}`);
      return placed && { ...placed, type: "aim", ms: (placed.at_ms ?? 0) - at_ms };
    },

    /**
     * Opens a board and its pairs in a new puyo room.
     * @param {string} id
     * @param {Board} board
     * @param {number} round
     */
    async study(id, board, round) {
      const position = { field: board.field, pairs: pairsToCome(id, board, round) };
      const { data, failure } = await api("api/puyo/export", position);
      if (failure) toast(failureText(failure));
      else location.assign(new URL(`p/${data.code}`, document.baseURI));
    },
  };
}
