/** The player's own profile, someone else's, and the leaderboards. */
/** @import { Child } from "../ui/dom.js" */
/** @import { Failure } from "../types.js" */
/** @import { Profile } from "./session.js" */

import { section } from "../home/section.js";
import { roomList } from "../home/you.js";
import { api } from "../net/api.js";
import { openAppearanceDialog } from "../room/appearance.js";
import { recall } from "../storage.js";
import { failureText, loadMessages, t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { button, fill, h } from "../ui/dom.js";
import { header, pageTitle } from "../ui/header.js";
import { actionButton } from "../ui/icons.js";
import { failureNotice, loadingNotice, notice, toast } from "../ui/overlays.js";
import { loadStyle } from "../ui/style.js";
import { devicesPanel, privacyPanel } from "./devices.js";
import { leaderboards, listingSwitch } from "./leaderboards.js";
import { gameCard, historyPanel } from "./record.js";
import { openSession, saveChanges } from "./session.js";
import { enterCode, startAfresh } from "./switch.js";

const CODE_FRAGMENT = "#code=";

const prepare = () =>
  Promise.all([
    loadMessages("profile"),
    loadMessages("dialogs"),
    loadStyle("static/profile/style.css"),
    loadStyle("static/css/dialogs.css"),
  ]);

/** @param {Child[]} panels */
const columns = (...panels) => h("div", { class: "home-sections" }, ...panels);

/** It needs the profile as it is now, since the warning depends on whether there is a way back into it. */
export async function askToStartAfresh() {
  await Promise.all([openSession(), prepare()]);
  const { data: profile, failure } = await api("api/me");
  if (failure && failure.code !== "bad_profile") return toast(failureText(failure));
  // A second click may have come meanwhile.
  if (!document.querySelector("dialog[open]")) startAfresh(profile);
}

/**
 * @param {Profile} profile
 * @param {() => void} changed
 */
function identityPanel(profile, changed) {
  function edit() {
    // There is no room to ask. The dialog stores the choice, and from there it reaches the profile.
    const own = { members: [], you: profile.id, name: profile.name };
    openAppearanceDialog(own, { code: "", request: async () => null }).addEventListener("close", changed);
  }
  const actions = h(
    "div",
    { class: "row" },
    actionButton("edit", t("appearance.title"), edit, { id: "edit-profile", class: "button small" }),
    h("a", { class: "button small", href: "lists" }, t("lists.title")),
    h("a", { class: "button small", href: "leaderboards" }, t("you.leaderboards")),
  );
  const name = h("h2", {}, h("bdi", {}, profile.name || t("you.unnamed")));
  const details = h("div", { class: "stack" }, name, actions, listingSwitch(profile, changed));
  return h("section", { class: "identity panel" }, avatar(profile, "happy"), details);
}

/** @param {Failure} failure */
function withoutProfile(failure) {
  if (failure.code !== "bad_profile") return failureNotice(failure);
  if (failure.reason === "no_profile") return notice(failureText(failure));
  return notice(
    failureText(failure),
    button(t("devices.have_code"), () => enterCode(), { id: "have-code", class: "button primary" }),
    button(t("switch.afresh"), () => startAfresh(), { id: "not-you" }),
  );
}

/** @param {HTMLElement} main */
async function showOwn(main) {
  const linked = location.hash.startsWith(CODE_FRAGMENT) ? location.hash.slice(CODE_FRAGMENT.length) : undefined;
  history.replaceState(null, "", location.pathname);
  const session = await openSession();

  async function render() {
    if (session.failure) return fill(main, pageTitle(t("you.profile")), withoutProfile(session.failure));
    await saveChanges();
    const [own, record, lessons] = await Promise.all(
      ["api/me", "api/me/matches", "api/me/reports"].map((path) => api(path)),
    );
    const failure = own.failure ?? record.failure ?? lessons.failure;
    if (failure) return fill(main, pageTitle(t("you.profile")), withoutProfile(failure));
    const { reports } = lessons.data;
    const reportsPanel =
      reports.length > 0 &&
      (await (await import("../bingo/lesson/saved-reports.js")).savedReportsPanel(reports, render));
    const cards = Object.entries(record.data.games).map(([game, totals]) => gameCard(game, totals));
    fill(
      main,
      pageTitle(t("you.profile")),
      identityPanel(own.data, render),
      reportsPanel && columns(reportsPanel),
      cards.length > 0 && columns(...cards),
      columns(historyPanel(record.data), section("people", t("you.rooms"), roomList(own.data.rooms, true))),
      columns(devicesPanel(own.data, render), privacyPanel(own.data)),
    );
  }

  await render();
  if (linked) enterCode(session.profile, linked);
}

/**
 * @param {HTMLElement} main
 * @param {string} id
 */
async function showPublic(main, id) {
  const { data, failure } = await api(`api/profiles/${id}`);
  if (failure) return fill(main, failure.code === "no_profile" ? notice(failureText(failure)) : failureNotice(failure));
  const name = data.name || t("you.unnamed");
  const cards = Object.entries(data.games).map(([game, totals]) => gameCard(game, totals, data.ratings[game]));
  const identity = h("section", { class: "identity panel" }, avatar(data, "happy"), h("h2", {}, h("bdi", {}, name)));
  fill(main, pageTitle(name), identity, cards.length > 0 ? columns(...cards) : h("p", {}, t("profile.no_matches")));
}

/** @param {HTMLElement} main */
async function showLeaderboards(main) {
  const { data: profile } = recall("profile") ? await api("api/me") : {};
  const title = t("you.leaderboards");
  const own = profile && listingSwitch(profile, () => showLeaderboards(main));
  fill(main, pageTitle(title), section("crown", title, own), columns(...(await leaderboards(profile?.id))));
}

/**
 * @param {HTMLElement} root
 * @param {string} kind the first part of the address
 * @param {string} [id]
 */
export async function showProfilePage(root, kind, id = "") {
  const main = h("main", { class: "home profile" }, loadingNotice());
  fill(root, header(), main);
  await prepare();
  if (kind === "me") await showOwn(main);
  else if (kind === "u") await showPublic(main, id);
  else await showLeaderboards(main);
}
