/** @import { GameContext, Message } from "../types.js" */
import { loadGame } from "../catalogue.js";
import { readMatch } from "../net/replay-keys.js";
import { openReport } from "../report/open.js";
import { gameTitle, t } from "../text/index.js";
import { fill, h } from "../ui/dom.js";
import { header, pageTitle } from "../ui/header.js";
import { icon, iconButton } from "../ui/icons.js";
import { failureNotice, loadingNotice } from "../ui/overlays.js";
import { createPlaybackControls } from "./controls.js";

/**
 * @param {HTMLElement} root
 * @param {string} id
 */
export async function showReplay(root, id) {
  const main = h("main", { class: "fitted" }, loadingNotice());
  fill(root, header(), main);

  const { data: match, failure } = await readMatch(`api/matches/${id}`);
  const game = match && (await loadGame(match.game).catch(() => null));
  if (!game) {
    fill(main, pageTitle(t("replay.link")), failureNotice(failure ?? { code: "offline" }));
    return;
  }

  const report = iconButton("warning", t("report.open"), () => openReport({ match: id }), { id: "report" });
  root.querySelector(".logo")?.after(report);
  if (game.hasReview) {
    const label = t("replay.review");
    const link = {
      id: "review",
      class: "button round primary",
      href: `review/${id}`,
      "aria-label": label,
      title: label,
    };
    report.before(h("a", link, icon("zoom")));
    report.parentElement?.classList.add("crowded");
  }

  /** @type {Message[]} */
  const events = match.events.filter((/** @type {Message} */ { type }) => type !== "started");
  /** @type {GameContext} */
  const context = {
    table: { you: "", role: "spectator", host: "", members: match.members, options: match.options },
    events,
    ending: events.at(-1),
    now: () => match.started_at,
    request: async () => ({ code: "not_player" }),
    send: async () => false,
  };
  const stage = h("div", { class: "stage" });
  const controls = createPlaybackControls(game.mount(stage, context), match.view, events, game.realTime);
  const title = pageTitle(t("replay.title", { game: gameTitle(match.game) }));
  fill(main, title, h("div", { class: "play replay", "data-repeatable": true }, stage, controls));
}
