/** @import { Listing } from "../types.js" */
/** @import { RecentMatch } from "../storage.js" */
import { api } from "../net/api.js";
import { noteEndedMatches } from "../room/recent.js";
import { recall } from "../storage.js";
import { failureText, gameTitle, locale, lookup, t } from "../text/index.js";
import { showAnnouncement } from "../ui/announcement.js";
import { h, refiller } from "../ui/dom.js";
import { section } from "./section.js";

const REFRESH_MS = 3000;

/**
 * @param {string} title
 * @param {string} detail
 * @param {import("../ui/dom.js").Child[]} links
 */
function entry(title, detail, ...links) {
  return h("li", {}, h("div", {}, h("b", {}, title), h("small", {}, detail)), ...links);
}

/**
 * @param {string} href
 * @param {string} label
 */
const link = (href, label) => h("a", { class: "button small", href, id: href }, label);

/** @param {string} text */
const empty = (text) => h("li", { class: "empty" }, text);

/** @param {Listing} room */
function roomEntry({ code, game, phase, players, spectators, password, locked }) {
  const facts = [
    lookup(`phase.${phase}`, phase),
    t("room.players", { count: players }),
    spectators > 0 && t("room.spectators", { count: spectators }),
    password && t("home.password"),
    locked && t("home.locked"),
  ];
  return entry(
    t("room.title", { game: gameTitle(game), code }),
    facts.filter(Boolean).join(" · "),
    !locked && link(`r/${code}`, t("home.play")),
    !locked && link(`r/${code}?watch`, t("room.watch")),
  );
}

/** The public rooms, refreshed for as long as the list is on the page. */
export function publicRooms() {
  const list = h("ul", { id: "rooms", class: "entries" }, empty(t("app.loading")));
  const show = refiller(list);

  async function refresh() {
    const { data, failure } = await api("api/rooms");
    if (data && list.isConnected) showAnnouncement(data.notice);
    if (failure) show(empty(failureText(failure)));
    else if (data.rooms?.length) show(...data.rooms.map(roomEntry));
    else show(empty(t("home.no_rooms")));
    setTimeout(() => list.isConnected && refresh(), REFRESH_MS);
  }

  refresh();
  return section("people", t("home.rooms"), list);
}

/** @param {RecentMatch} recent */
function matchEntry({ match, game, at, outcome, room }) {
  return entry(
    lookup(`outcome.${outcome}`, outcome, { game: gameTitle(game) }),
    new Intl.DateTimeFormat(locale, { dateStyle: "medium", timeStyle: "short" }).format(at),
    room ? link(`r/${room}`, t("home.return")) : link(`m/${match}`, t("replay.link")),
  );
}

/** A match has a replay once it is over, and until then a way back to its room. */
export function recentMatches() {
  const list = h("ul", { id: "matches", class: "entries" });
  const show = refiller(list);

  function render() {
    const entries = (recall("matches") ?? []).map(matchEntry);
    show(...entries, entries.length === 0 && empty(t("home.no_matches")));
  }

  render();
  noteEndedMatches().then(render);
  return section("trophy", t("home.matches"), list);
}
