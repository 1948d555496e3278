/** @import { GameContext, Member } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { t } from "../text/index.js";
import { button, h, refiller } from "../ui/dom.js";
import { icon, iconButton } from "../ui/icons.js";
import { avatar } from "../ui/tokens.js";
import { confirmThen, openRenameDialog } from "./dialogs.js";

/** From this many players, the list gets a search box. */
const LONG_LIST = 12;

/**
 * @param {RoomState} room
 * @param {GameContext["send"]} send
 * @param {() => void} leave
 */
export function createRoster(room, send, leave) {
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
  const [showHeading, showList, showRules, showOwn] = [heading, list, rules, own].map(refiller);

  /** @param {Member} member */
  function removeButton({ id, name, bot }) {
    const label = t("roster.remove", { name });
    const remove = () => send({ type: bot ? "remove_bot" : "kick", member: id });
    const onclick = bot ? remove : () => confirmThen(label, t("roster.remove_warning"), remove);
    return iconButton("close", label, onclick, { id: `remove-${id}`, class: "button round quiet" });
  }

  /** @param {Member} member */
  function renameButton(member) {
    const label = t("roster.rename_other", { name: member.name });
    const attributes = { id: `rename-${member.id}`, class: "button round quiet", "aria-label": label, title: label };
    return button("✎", () => openRenameDialog(room, send, member), attributes);
  }

  /** @param {Member} member */
  function row(member) {
    const { id, name, bot, online } = member;
    const offline = !bot && !online;
    const marks = [
      id === room.you && t("roster.you"),
      id === room.host && t("roster.host"),
      bot && t("roster.bot"),
      offline && t("roster.offline"),
      room.waiting.includes(member) && t("roster.waiting"),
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
      room.isHost && id !== room.you && !bot && renameButton(member),
      room.isHost && id !== room.you && removeButton(member),
    );
  }

  function render() {
    const playing = room.role === "player";
    const small = "button small";
    const switchRole = () => send({ type: "set_role", role: room.role === "player" ? "spectator" : "player" });
    /** Giving up a place in a running match cannot be undone. */
    const guarded = (/** @type {string} */ label, /** @type {() => unknown} */ act) => () =>
      room.phase === "playing" && room.order.includes(room.you)
        ? confirmThen(label, t("roster.forfeit_warning"), act)
        : act();
    const roleLabel = playing ? t("room.watch") : t("roster.sit");
    showHeading(
      t("room.players", { count: room.members.length }),
      h("small", { id: "spectators" }, t("room.spectators", { count: room.spectators })),
    );
    search.hidden = room.members.length < LONG_LIST;
    const wanted = search.hidden ? "" : search.value.trim().toLowerCase();
    showList(...room.members.filter(({ name }) => name.toLowerCase().includes(wanted)).map(row));
    showRules([room.locked && t("roster.locked"), room.chat_off && t("roster.chat_off")].filter(Boolean).join(" · "));
    showOwn(
      button(t("roster.rename"), () => openRenameDialog(room, send), { id: "rename", class: small }),
      button(roleLabel, guarded(roleLabel, switchRole), { id: "switch-role", class: small }),
      button(t("roster.leave"), guarded(t("roster.leave"), leave), { id: "leave", class: small }),
    );
  }

  return { element: h("section", { class: "roster panel" }, heading, search, list, rules, own), render };
}
