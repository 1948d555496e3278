/** A game played alone: its clock or its count of pairs, and the player's best. */
/** @import { Table } from "../types.js" */
/** @import { Versus } from "./state.js" */
import { openSession } from "../profile/session.js";
import { locale, lookup, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { isLive } from "./state.js";

/** @param {string} mode */
export const modeName = (mode) => lookup(`mode.${mode}`, mode);

/** @param {string} mode */
export const soloRules = (mode) => lookup(`solo_rules.${mode}`, "");

/**
 * The seconds that the clock shows: those left where time is limited, and otherwise those played.
 * @param {Versus} state
 * @param {number} now server time
 */
export function clockSeconds(state, now) {
  if (!state.solo) return 0;
  const { began = now, played_ms = 0, limit_ms } = state.solo;
  const played = Math.max(0, isLive(state) ? now - began : played_ms);
  return limit_ms ? Math.max(0, Math.ceil((limit_ms - played) / 1000)) : Math.floor(played / 1000);
}

/** @param {number} seconds */
const clockText = (seconds) => `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;

/**
 * @param {string} id
 * @param {string} label
 * @param {string | number} value
 */
const figure = (id, label, value) =>
  h("p", { id, class: "solo-figure" }, h("small", {}, label), h("strong", { class: "display" }, value));

/**
 * How far the game has gone, and the score to beat.
 * @param {Versus} state
 * @param {number} seconds from `clockSeconds`
 * @param {number} best
 */
export function soloFacts({ solo, boards, order }, seconds, best) {
  if (!solo) return [];
  const { mode, limit_ms, limit_pairs, first_piece, wave = 0 } = solo;
  const { piece, state } = boards[order[0]];
  const placed = Math.max(0, piece - first_piece + (state === "falling" ? 0 : 1));

  function progress() {
    if (limit_pairs) return figure("pairs-left", t("solo.pairs_left"), limit_pairs - placed);
    if (mode === "drill") return figure("wave", t("solo.wave"), wave);
    return figure("clock", limit_ms ? t("solo.time_left") : t("solo.time"), clockText(seconds));
  }
  return [progress(), best > 0 && figure("best", t("solo.best"), best.toLocaleString(locale))];
}

/**
 * Follows the profile's best scores. The server counts a result a moment after the game ends, so the page counts it too.
 * @param {Table} table
 * @param {() => void} onLoad
 */
export function trackBests(table, onLoad) {
  /** @type {Record<string, number>} */
  let bests = {};
  let beaten = "";
  if (table.role === "player") load();

  async function load() {
    const { profile } = await openSession();
    bests = profile?.best?.versus ?? bests;
    onLoad();
  }

  /** Only your own games under the standard rules count. @param {Versus} state */
  const counts = ({ solo, order }) =>
    Boolean(solo) && order[0] === table.you && !table.options.from && !table.options.handicaps;

  return {
    /** The best in this game's mode, or 0 if the game does not count. @param {Versus} state */
    of: (state) => (state.solo && counts(state) && bests[state.solo.mode]) || 0,

    /** Whether the latest game set the best. */
    isNew: () => Boolean(beaten) && beaten === table.match,

    /**
     * @param {Versus} state
     * @param {number} score
     */
    finish(state, score) {
      if (!state.solo || !counts(state) || score <= (bests[state.solo.mode] ?? 0)) return;
      bests[state.solo.mode] = score;
      beaten = table.match ?? "";
    },
  };
}
