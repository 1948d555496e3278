/** The two practice pages. They are one script, since they share most of what they need. */
import { api } from "../net/api.js";
import { readMatch } from "../net/replay-keys.js";
import { loadMessages, t } from "../text/index.js";
import { fill, h } from "../ui/dom.js";
import { header, pageTitle } from "../ui/header.js";
import { failureNotice, loadingNotice, notice } from "../ui/overlays.js";
import { loadStyle } from "../ui/style.js";
import { createLessons } from "./lessons.js";
import { createReview } from "./review.js";

/**
 * @param {HTMLElement} root
 * @param {string} title
 * @param {ReturnType<typeof api>} request
 * @param {(data: any) => HTMLElement} build
 */
async function showPage(root, title, request, build) {
  const main = h("main", { class: "fitted" }, loadingNotice());
  fill(root, header(), main);
  const parts = [loadMessages("puyo"), loadMessages("practice"), loadStyle("static/practice/style.css")];
  const loaded = await Promise.all(parts).catch(() => null);
  const { data, failure } = await request;
  fill(main, pageTitle(title), loaded && data ? build(data) : failureNotice(failure ?? { code: "offline" }));
}

/** @param {HTMLElement} root */
export const showLessons = (root) =>
  showPage(root, t("home.lessons"), api("api/puyo/lessons"), ({ lessons }) => createLessons(lessons));

/**
 * @param {HTMLElement} root
 * @param {string} id a match's
 * @param {import("./review.js").EnterRoom} enterRoom
 */
export const showReview = (root, id, enterRoom) =>
  showPage(root, t("replay.review"), readMatch(`api/matches/${id}/review`), (match) =>
    match.rounds.length > 0 ? createReview(id, match, enterRoom) : notice(t("review.empty")),
  );
