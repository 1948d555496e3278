/** @import { Profile } from "./session.js" */
import { section } from "../home/section.js";
import { api, send } from "../net/api.js";
import { failureText, gameTitle, t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { h } from "../ui/dom.js";
import { problemLine } from "../ui/overlays.js";
import { saveChanges } from "./session.js";

const RATED_GAMES = ["bingo", "versus"];

/**
 * @param {Profile} profile
 * @param {() => void} changed
 */
export function listingSwitch({ listed }, changed) {
  const problem = problemLine();
  const tick = h("input", { id: "listed", type: "checkbox", checked: listed, onchange: save });
  async function save() {
    await saveChanges();
    const { failure } = await send("PATCH", "api/me", { listed: tick.checked });
    if (!failure) return changed();
    problem.textContent = failureText(failure);
    tick.checked = listed;
  }
  return h("div", {}, h("label", { class: "row tick" }, tick, t("leaders.join")), problem);
}

/**
 * @param {string} game
 * @param {string} [you]
 */
async function leaderboard(game, you) {
  const { data, failure } = await api(`api/leaderboards/${game}`);
  if (failure) return section("trophy", gameTitle(game), h("p", {}, failureText(failure)));
  /** @type {{id: string, name: string, avatar?: string, rating: number}[]} */
  const leaders = data.leaders;
  const rows = leaders.map((leader) =>
    h(
      "li",
      { "aria-current": leader.id === you && "true" },
      h("span", { class: "rank display" }, 1 + leaders.findIndex(({ rating }) => rating === leader.rating)),
      avatar(leader),
      h("a", { href: `u/${leader.id}` }, h("bdi", { class: "name" }, leader.name || t("you.unnamed"))),
      h("b", { class: "display" }, leader.rating),
    ),
  );
  const list = h("ol", { id: `leaders-${game}`, class: "entries leaders" }, ...rows);
  const rule = h("small", {}, t("leaders.rule", { count: data.matches_to_rank }));
  return section("trophy", gameTitle(game), rows.length > 0 ? list : h("p", {}, t("leaders.nobody")), rule);
}

/** @param {string} [you] */
export const leaderboards = (you) => Promise.all(RATED_GAMES.map((game) => leaderboard(game, you)));
