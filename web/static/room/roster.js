/** @import { Member, RoomContext } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { roomReporter } from "../report/open.js";
import { lookup, t } from "../text/index.js";
import { button, fill, h, refiller } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { avatar } from "../ui/tokens.js";
import { confirmThen, moderate } from "./dialogs.js";
import { openAppearance } from "./on-demand.js";
import { AUTHORITY } from "./state.js";

/** From this many players, the list gets a search box. */
const LONG_LIST = 12;
/** Past this many, the rest are found by the search. */
const MAX_ROWS = 64;

/**
 * @param {RoomState} room
 * @param {RoomContext} context
 * @param {() => void} leave
 */
export function createRoster(room, context, leave) {
  const { send } = context;
  const report = roomReporter(room, context);
  const heading = h("h2");
  const list = h("ul", { class: "members", tabindex: 0, "aria-label": t("roster.title") });
  const search = h("input", {
    id: "find",
    type: "search",
    "aria-label": t("roster.find"),
    placeholder: t("roster.find"),
    oninput: render,
  });
  const rules = h("small", { role: "status" });
  const own = h("div", { class: "row" });
  const [showHeading, showRules, showOwn] = [heading, rules, own].map(refiller);
  /** The rows on show, by all that each depends on, so that one arrival draws one row. @type {Map<string, HTMLElement>} */
  let drawnRows = new Map();

  /** @param {Member} member */
  function actionsButton(member) {
    const { id, name, bot } = member;
    const attributes = { id: `manage-${id}`, class: "button round quiet" };
    if (bot) {
      const remove = () => send({ type: "remove_bot", member: id });
      const label = t("roster.remove", { name });
      const ask = () => (room.plays(id) ? confirmThen(label, t("roster.removal_warning"), remove) : remove());
      return room.isHost && iconButton("close", label, ask, attributes);
    }
    const open = () => moderate((dialogs) => dialogs.openPersonDialog(room, context, member));
    return room.moderates(id) && iconButton("more", t("roster.manage_person", { name }), open, attributes);
  }

  /** @param {string} id */
  function rank(id) {
    if (room.co_hosts.includes(id)) return t("roster.co_host");
    if (id === room.host)
      return room.authorityOf(id) === AUTHORITY.standIn ? t("roster.acting_host") : t("roster.host");
    return id === room.owner && t("roster.owner");
  }

  /** A hall's list starts with the viewer and whoever runs the room. @param {Member[]} members */
  function showRows(members) {
    const waiting = room.waiting;
    const leading = (/** @type {Member} */ { id }) =>
      Number(id === room.you || room.authorityOf(id) > AUTHORITY.anyone);
    const hidden = members.length - MAX_ROWS;
    const shown = hidden > 0 ? [...members].sort((a, b) => leading(b) - leading(a)).slice(0, MAX_ROWS) : members;
    /** @type {typeof drawnRows} */
    const due = new Map();
    const roles = [room.you, room.host, room.owner, room.co_hosts];
    for (const member of shown) {
      const late = waiting.includes(member);
      const key = JSON.stringify([member, late, room.muted.includes(member.id), room.wins[member.id], roles]);
      due.set(key, drawnRows.get(key) ?? row(member, late));
    }
    if (hidden > 0) due.set(`${hidden} more`, h("li", {}, h("small", {}, t("roster.more", { count: hidden }))));
    if ([...due.keys()].join() !== [...drawnRows.keys()].join()) fill(list, ...due.values());
    drawnRows = due;
  }

  /**
   * @param {Member} member
   * @param {boolean} waiting
   */
  function row(member, waiting) {
    const { id, name, bot, online } = member;
    const offline = !bot && !online;
    const marks = [
      id === room.you && t("roster.you"),
      rank(id),
      room.muted.includes(id) && t("roster.muted"),
      bot && t("roster.bot"),
      offline && t("roster.offline"),
      waiting && t("roster.waiting"),
    ];
    const wins = room.wins[id] ?? 0;
    const winsLabel = t("roster.wins", { count: wins });
    return h(
      "li",
      { class: offline && "offline" },
      avatar(member),
      h("bdi", { class: "name", title: name }, name),
      h("small", {}, marks.filter(Boolean).join(" · ")),
      wins > 0 &&
        h("span", { class: "wins", role: "img", "aria-label": winsLabel, title: winsLabel }, icon("crown"), wins),
      actionsButton(member),
    );
  }

  /** What the roster was last drawn from. Most of a match's messages change none of it. */
  let drawn = "";

  function render() {
    const due = JSON.stringify([room, search.value]);
    if (due === drawn) return;
    drawn = due;
    const playing = room.role === "player";
    const small = "button small";
    const switchRole = () => send({ type: "set_role", role: room.role === "player" ? "spectator" : "player" });
    /** Giving up a place in a running match cannot be undone. */
    const guarded = (/** @type {string} */ label, /** @type {() => unknown} */ act) => () =>
      room.plays(room.you) ? confirmThen(label, t("roster.forfeit_warning"), act) : act();
    const roleLabel = playing ? t("room.watch") : t("roster.sit");
    showHeading(
      t("room.players", { count: room.members.length }),
      h("small", { id: "spectators" }, t("room.spectators", { count: room.spectators })),
    );
    search.hidden = room.members.length < LONG_LIST;
    const wanted = search.hidden ? "" : search.value.trim().toLowerCase();
    showRows(room.members.filter(({ name }) => name.toLowerCase().includes(wanted)));
    const unrated = room.unrated && lookup(`unrated.${room.unrated}`, t("unrated.game"));
    showRules(
      [unrated, room.locked && t("roster.locked"), room.chat_off && t("roster.chat_off")].filter(Boolean).join(" · "),
    );
    const manage = () => moderate((dialogs) => dialogs.openManageDialog(room, context));
    showOwn(
      room.can("caretaker") && button(t("roster.manage"), manage, { id: "manage", class: small }),
      button(t("appearance.title"), () => openAppearance(room, context), { id: "rename", class: small }),
      button(roleLabel, guarded(roleLabel, switchRole), { id: "switch-role", class: small }),
      button(t("roster.leave"), guarded(t("roster.leave"), leave), { id: "leave", class: small }),
      button(t("report.open"), report, { id: "report", class: small }),
    );
  }

  return { element: h("section", { class: "roster panel" }, heading, search, list, rules, own), render };
}
