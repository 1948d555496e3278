/** @import { Member, RoomContext } from "../types.js" */
/** @import { Child } from "../ui/dom.js" */
/** @import { RoomState } from "./state.js" */
import { lookup, t } from "../text/index.js";
import { avatar, botLine } from "../ui/avatar.js";
import { botLevel } from "../ui/bots.js";
import { fill, h, refiller } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { copyInvite } from "./invite.js";
import { openAppearance } from "./on-demand.js";

/** Faces shrink past each of these counts, so that a class fits where a family does. */
const CROWDS = [4, 12, 30];
/** A hall shows the viewer and the latest to arrive. */
const MAX_FACES = 64;

/**
 * @param {Child} picture
 * @param {string} label
 * @param {Record<string, any>} attributes
 */
function emptySeat(picture, label, attributes) {
  const ring = h("span", { class: "seat-ring" }, picture, h("span", { class: "seat-badge" }, icon("plus")));
  return h("button", { type: "button", class: "empty-seat display", ...attributes }, ring, label);
}

/**
 * Who has come, and the empty seats that invite a friend or a bot.
 * @param {RoomState} room
 * @param {RoomContext} context
 */
export function createSeats(room, context) {
  const heading = h("h2");
  const list = h("ul", { class: "seats", tabindex: 0, "aria-label": t("lobby.seats") });
  const speech = h("p", { class: "bot-speech" });
  const empty = h("div", { class: "empty-seats" });
  const [showHeading, showSpeech, showEmpty] = [heading, speech, empty].map(refiller);
  /** A seat keeps its element, so that only a newcomer pops in. @type {Map<string, ReturnType<typeof addSeat>>} */
  const seats = new Map();

  function addSeat() {
    const element = h("li", { class: "taken-seat" });
    list.append(element);
    return { element, drawn: "" };
  }

  /** @param {Member} member */
  function occupant(member) {
    const { id, name, bot, online } = member;
    const yours = id === room.you;
    const note = bot ? botLevel(bot) : !online ? t("roster.offline") : yours && t("roster.you");
    const parts = [
      h(
        "span",
        { class: `seat-face ${bot || online ? "" : "offline"}` },
        avatar(member, yours ? "happy" : "calm"),
        yours && h("span", { class: "seat-badge" }, icon("edit")),
        id === room.host && h("span", { class: "seat-crown", title: t("roster.host") }, icon("crown")),
      ),
      h("bdi", { class: "name", title: name }, name),
      note && h("small", {}, note),
    ];
    if (!yours) return h("div", {}, ...parts);
    const onclick = () => openAppearance(room, context);
    return h("button", { type: "button", id: "own-seat", title: t("appearance.title"), onclick }, ...parts);
  }

  /** @param {string} level */
  const botSeat = (level) =>
    emptySeat(avatar({ id: "", bot: level }), botLevel(level), {
      id: `add-${level}`,
      title: botLine(level),
      "aria-label": lookup(`add_bot.${level}`, level),
      onclick: () => context.send({ type: "add_bot", level }),
    });

  function renderTaken() {
    const shown = room.members.filter(({ id }, index) => id === room.you || index >= room.members.length - MAX_FACES);
    const present = new Set(shown.map(({ id }) => id));
    for (const [id, { element }] of seats) {
      if (present.has(id)) continue;
      element.remove();
      seats.delete(id);
    }
    for (const member of shown) {
      const seat = seats.get(member.id) ?? addSeat();
      seats.set(member.id, seat);
      const due = JSON.stringify([member, member.id === room.you, member.id === room.host]);
      if (seat.drawn !== due) fill(seat.element, occupant(member));
      seat.drawn = due;
    }
    list.dataset.crowd = String(CROWDS.filter((count) => room.members.length > count).length);
  }

  function render() {
    showHeading(t("room.players", { count: room.members.length }));
    renderTaken();
    const newest = room.members.at(-1);
    showSpeech(newest?.bot && avatar(newest, "happy"), newest?.bot && botLine(newest.bot));
    empty.hidden = room.members.length >= room.seats;
    showEmpty(
      emptySeat(icon("people"), t("lobby.invite"), { id: "invite-friend", onclick: () => copyInvite(room.code) }),
      ...(room.isHost && !room.seeking ? room.bots.map(botSeat) : []),
    );
  }

  return { element: h("section", { class: "gathering-card panel night" }, heading, speech, list, empty), render };
}
