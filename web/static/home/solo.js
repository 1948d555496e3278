import { openSession } from "../profile/session.js";
import { locale, lookup, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { icon } from "../ui/icons.js";

const MODES = /** @type {const} */ ([
  ["endless", "again"],
  ["score_attack", "timer"],
  ["drill", "warning"],
  ["daily", "star"],
]);

/**
 * The ways to play versus alone, each with the player's best score once there is one.
 * @param {import("./tile.js").Launcher} launcher
 */
export function soloButtons({ play }) {
  const buttons = MODES.map(([mode, picture]) => {
    const note = h("small", {}, lookup(`mode_line.${mode}`, ""));
    openSession().then(({ profile }) => {
      const best = profile?.best?.versus?.[mode];
      if (best) note.textContent = t("home.best", { score: best.toLocaleString(locale) });
    });
    const onclick = () => play({ game: "versus", options: { players: 1, mode } }, [{ type: "start" }]);
    const title = h("b", {}, icon(picture), lookup(`mode.${mode}`, mode));
    return h("button", { type: "button", id: `solo-${mode}`, class: "button", onclick }, title, note);
  });
  return h("div", { class: "solo-modes", role: "group", "aria-label": t("home.solo") }, ...buttons);
}
