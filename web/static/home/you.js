/** @import { RoomEntry } from "../profile/session.js" */
import { send } from "../net/api.js";
import { openSession } from "../profile/session.js";
import { recall } from "../storage.js";
import { failureText, gameTitle, locale, t } from "../text/index.js";
import { avatar } from "../ui/avatar.js";
import { button, fill, h, refiller } from "../ui/dom.js";
import { applyTheme } from "../ui/header.js";
import { iconButton } from "../ui/icons.js";
import { toast } from "../ui/overlays.js";
import { section } from "./section.js";

const ROOMS_ON_HOME = 3;
const days = new Intl.DateTimeFormat(locale, { dateStyle: "medium" });

/**
 * @param {RoomEntry[]} rooms
 * @param {boolean} [editable] whether a room can be taken off the list
 */
export function roomList(rooms, editable) {
  /** @param {RoomEntry} room */
  function entry({ code, game, owner, at }) {
    const title = t("room.title", { game: gameTitle(game), code });
    async function hide() {
      const { failure } = await send("DELETE", `api/me/rooms/${code}`);
      if (failure) toast(failureText(failure));
      else row.remove();
    }
    const row = h(
      "li",
      {},
      h(
        "div",
        {},
        h("b", {}, title),
        h("small", {}, [owner && t("roster.owner"), days.format(at)].filter(Boolean).join(" · ")),
      ),
      h("a", { id: `return-${code}`, class: "button small", href: `r/${code}` }, t("home.return")),
      editable && iconButton("close", t("you.hide_room", { title }), hide, { class: "button round quiet" }),
    );
    return row;
  }
  const none = rooms.length === 0 && h("li", { class: "empty" }, t("you.no_rooms"));
  return h("ul", { id: "your-rooms", class: "entries" }, ...rooms.map(entry), none);
}

/** The way to the profile, for the header. */
export function profileLink() {
  const link = h("a", {
    id: "profile",
    class: "profile-link",
    href: "me",
    "aria-label": t("you.profile"),
    title: t("you.profile"),
  });
  const render = () => fill(link, avatar({ id: recall("profile") ?? "", avatar: recall("avatar") }));
  render();
  openSession().then(render);
  return link;
}

/** Who this browser is, and their rooms. It is drawn first from what was last seen, so that the games below do not jump. */
export function yourPanel() {
  const element = h("div", { class: "you" });
  const show = refiller(element);
  const notYou = () =>
    import("../profile/page.js")
      .then((page) => page.askToStartAfresh())
      .catch(() => toast(failureText({ code: "offline" })));

  /** @param {RoomEntry[]} rooms */
  function render(rooms) {
    const name = recall("name");
    element.hidden = rooms.length === 0 && !(name && recall("profile"));
    const links = h(
      "div",
      { class: "row" },
      name && h("span", {}, t("you.playing_as", { name })),
      button(t("you.not_you"), notYou, { id: "not-you", class: "button small" }),
      h(
        "a",
        { class: "button small", href: "me" },
        rooms.length > ROOMS_ON_HOME ? t("you.all_rooms") : t("you.profile"),
      ),
      h("a", { class: "button small", href: "leaderboards" }, t("you.leaderboards")),
    );
    show(!element.hidden && section("smile", t("you.rooms"), roomList(rooms.slice(0, ROOMS_ON_HOME)), links));
  }

  render(recall("rooms") ?? []);
  openSession().then((session) => {
    applyTheme();
    if (session.failure?.code !== "bad_profile" || session.failure.reason) return render(recall("rooms") ?? []);
    element.hidden = false;
    const link = h("a", { class: "button small", href: "me" }, t("you.profile"));
    show(section("warning", t("you.profile"), h("div", { class: "row" }, failureText(session.failure), link)));
  });
  return element;
}
