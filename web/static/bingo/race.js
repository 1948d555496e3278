/** The ranking during a match: a row for each player, leaders first. */
/** @import { Who } from "./commentary.js" */
/** @import { Bingo } from "./state.js" */
import { t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { h, refiller } from "../ui/dom.js";
import { holderOf } from "./commentary.js";
import { contenders, placeOf, ranking, together } from "./state.js";

/** @param {number} place */
const medal = (place) =>
  h("span", { class: `avatar medal place-${place}`, role: "img", "aria-label": t("bingo.place", { place }) }, place);

/**
 * @param {Bingo} state
 * @param {import("../types.js").Member} member
 */
function score({ stage, ready, lines, target }, { id, bot }) {
  if (stage === "arranging") return bot || ready.includes(id) ? t("arrange.ready") : "…";
  return t("bingo.progress", { lines: lines[id] ?? 0, target });
}

/**
 * @param {Who} who
 * @param {number} most rows to show. The viewer's is one of them, and the rest are counted
 */
export function createRace(who, most) {
  const element = h("ol", { class: "race panel", tabindex: 0, "aria-label": t("bingo.race") });
  const show = refiller(element);

  /**
   * @param {Bingo} state
   * @param {string} you
   */
  function update(state, you) {
    const { lines, target, turn, gone } = state;
    const near = contenders(state).players;
    const close = near.map((id) => (together(state, you, id) ? you : id));
    const everyone = ranking(state, you);
    const listed = everyone.filter((id, index) => index < most || id === you);

    /** @param {string} id */
    function mood(id) {
      if (close.includes(id)) return "fierce";
      return close.length > 0 ? "worried" : "calm";
    }

    /** @param {string} id */
    function row(id) {
      const member = holderOf(who)(id);
      const place = placeOf(state, id);
      const unclaimed = state.claim && !place && lines[id] >= target && !state.claims.includes(id);
      const notes = [
        gone.includes(id) ? t("bingo.gone") : id === you && t("bingo.you"),
        unclaimed && t("bingo.unclaimed"),
      ];
      const note = notes.filter(Boolean).join(" ");
      const pips = Array.from({ length: target }, (_, line) => h("i", { class: line < lines[id] && "done" }));
      const item = h(
        "li",
        { "aria-current": together(state, turn, id) && "true" },
        place > 0 ? medal(place) : avatar(member, mood(id)),
        h("span", { class: "racer" }, h("bdi", { class: "name" }, member.name), note && h("small", {}, note)),
        h("b", {}, score(state, member)),
        h("span", { class: "pips" }, ...pips),
      );
      item.classList.toggle("own", id === you);
      item.classList.toggle("close", close.includes(id));
      return item;
    }

    const count = everyone.length - listed.length;
    show(...listed.map(row), count > 0 && h("li", { class: "others" }, t("bingo.more_players", { count })));
  }

  return { element, update };
}
