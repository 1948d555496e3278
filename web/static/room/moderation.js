/** The dialogs with which a host keeps order, and the owner decides who gets in and who helps. */
/** @import { Command, Member, RoomContext } from "../types.js" */
/** @import { RoomState } from "./state.js" */
import { publicBase } from "../net/address.js";
import { failureText, t } from "../text/index.js";
import { button, form, h, labelled, refiller } from "../ui/dom.js";
import { actionButton, iconButton } from "../ui/icons.js";
import { openDialog, problemLine } from "../ui/overlays.js";
import { confirmThen, openRenameDialog } from "./dialogs.js";
import { ownerLink } from "./identity.js";
import { copyText } from "./invite.js";

/** Messages after which the spectators or the bans may differ. */
const CHANGES_PEOPLE = ["welcome", "spectators", "joined", "left", "renamed", "muted", "host"];
const SMALL = "button small";

/**
 * @param {RoomState} room
 * @param {Pick<RoomContext, "send">} context
 * @param {Member} person
 */
export function openPersonDialog(room, { send }, person) {
  const { id, name } = person;
  const muted = room.muted.includes(id);
  const coHost = room.co_hosts.includes(id);
  const appointable = room.can("owner") && (coHost || room.members.some((member) => member.id === id));

  /**
   * @param {import("../ui/icons.js").IconName} picture
   * @param {string} key
   * @param {string} label
   * @param {() => unknown} act
   */
  function choice(picture, key, label, act) {
    function choose() {
      dialog.close();
      act();
    }
    return actionButton(picture, label, choose, { id: `person-${key}` });
  }

  /** @param {Command} command */
  const sender = (command) => () => send({ ...command, member: id });
  function remove() {
    const rivals = !room.unrated && room.plays(id) && room.plays(room.you);
    const warnings = [t("person.remove_warning"), rivals && t("roster.removal_warning")];
    confirmThen(t("roster.remove", { name }), warnings.filter(Boolean).join(" "), sender({ type: "kick" }));
  }
  const handOver = () =>
    confirmThen(t("person.hand_over"), t("person.hand_over_warning", { name }), sender({ type: "set_owner" }));
  const muteLabel = muted ? t("person.unmute") : t("person.mute");
  const coHostLabel = coHost ? t("person.end_co_host") : t("person.make_co_host");

  const dialog = openDialog(
    name,
    h(
      "div",
      { class: "stack" },
      choice("edit", "rename", t("roster.rename"), () => openRenameDialog(send, person)),
      choice(muted ? "chat" : "muted", "mute", muteLabel, sender({ type: "mute", muted: !muted })),
      appointable && choice("star", "co-host", coHostLabel, sender({ type: "set_co_host", co_host: !coHost })),
      appointable && choice("crown", "owner", t("person.hand_over"), handOver),
      choice("close", "remove", t("person.remove"), remove),
    ),
  );
}

/**
 * @param {RoomState} room
 * @param {RoomContext} context
 */
function passwordForm(room, { request }) {
  const input = h("input", { id: "new-password", maxlength: 64, autocomplete: "off", required: true });
  const state = h("small", { id: "password-state", role: "status" });
  const problem = problemLine();
  const clear = button(t("manage.clear_password"), () => save(""), { id: "clear-password", class: SMALL });

  function render() {
    state.textContent = room.password ? t("manage.has_password") : t("manage.no_password");
    clear.hidden = !room.password;
  }

  /** @param {string} password */
  async function save(password) {
    // A room that is kept from strangers keeps its replays from them too.
    const failure = await request({ type: "set_options", password, private_replays: password ? true : undefined });
    problem.textContent = failure ? failureText(failure) : "";
    if (!failure) input.value = "";
    render();
    // A change of password would otherwise look like nothing.
    if (!failure && password) state.prepend(t("manage.password_saved"), " ");
  }

  function submit() {
    // The server reads a blank password as none, which would open the room.
    if (input.value.trim()) save(input.value);
    else problem.textContent = t("manage.blank_password");
  }

  render();
  const actions = h("div", { class: "row" }, h("button", { class: SMALL }, t("manage.set_password")), clear);
  const fields = [labelled(t("manage.password"), input), state, actions, problem];
  return form(submit, { class: "stack" }, ...fields);
}

/**
 * @param {RoomState} room
 * @param {RoomContext} context
 */
function ownerLinkSection(room, { token }) {
  // Asked ahead, since a browser lets a page copy only straight after a click.
  const base = publicBase();
  const status = h("small", { role: "status" });
  async function copy() {
    const link = ownerLink(new URL(`r/${room.code}`, await base).href, token() ?? "");
    if (await copyText(t("manage.copy_link"), link)) status.textContent = t("manage.link_copied");
  }
  return h(
    "section",
    { class: "stack" },
    h("h3", {}, t("manage.link")),
    h("small", {}, t("manage.link_help")),
    h(
      "div",
      { class: "row" },
      actionButton("copy", t("manage.copy_link"), copy, { id: "owner-link", class: SMALL }),
      status,
    ),
  );
}

/**
 * @param {RoomState} room
 * @param {RoomContext} context
 */
function replayPrivacy(room, { send }) {
  const box = h("input", { id: "private-replays", type: "checkbox", onchange: save });
  function render() {
    box.checked = room.private_replays;
  }
  async function save() {
    if (!(await send({ type: "set_options", private_replays: box.checked }))) render();
  }
  render();
  return { element: labelled(t("manage.private_replays"), box), render };
}

/**
 * A titled list of names, each with one control.
 * @param {string} id
 * @param {string} title
 * @param {(person: Member) => import("../ui/dom.js").Child} control
 */
function peopleList(id, title, control) {
  const list = h("ul", { id, class: "members" });
  const show = refiller(list);
  /** @param {Member} person */
  const row = (person) => h("li", {}, h("bdi", { class: "name" }, person.name), h("small"), control(person));
  return {
    element: h("section", {}, h("h3", {}, title), list),
    /** @param {Member[]} people */
    show: (people) => show(...people.map(row), people.length === 0 && h("li", {}, h("small", {}, t("manage.nobody")))),
  };
}

/**
 * @param {RoomState} room
 * @param {RoomContext} context
 */
export function openManageDialog(room, context) {
  let asking = false;
  async function refresh() {
    if (asking) return;
    asking = true;
    await context.request({ type: "list_people" });
    asking = false;
  }

  const spectators = peopleList("watchers", t("manage.spectators"), (person) => {
    const open = () => openPersonDialog(room, { send: sendAndRefresh }, person);
    const attributes = { id: `watcher-${person.id}`, class: "button round quiet" };
    return (
      room.moderates(person.id) &&
      iconButton("more", t("roster.manage_person", { name: person.name }), open, attributes)
    );
  });
  const bans = peopleList("bans", t("manage.bans"), ({ id }) => {
    const lift = () => sendAndRefresh({ type: "unban", member: id });
    return room.manages && button(t("manage.unban"), lift, { id: `unban-${id}`, class: SMALL });
  });

  /** A ban is no public event, so only the ack tells that the lists have changed. @param {Command} command */
  async function sendAndRefresh(command) {
    const accepted = await context.send(command);
    await context.request({ type: "list_people" });
    return accepted;
  }

  const privacy = replayPrivacy(room, context);
  const authority = room.authorityOf(room.you);
  const unsubscribe = context.subscribe((message) => {
    if (room.authorityOf(room.you) !== authority) return dialog.close();
    if (CHANGES_PEOPLE.includes(message.type)) refresh();
    if (message.type === "options" || message.type === "welcome") privacy.render();
    if (message.type !== "people") return;
    spectators.show(message.spectators);
    bans.show(message.bans);
  });
  const forOwner = room.can("owner")
    ? [passwordForm(room, context), context.token() && ownerLinkSection(room, context)]
    : [];
  const forCoHost = room.manages && room.game !== "puyo" && privacy.element;
  const sections = h("div", { class: "stack manage" }, spectators.element, bans.element, forCoHost, ...forOwner);
  const dialog = openDialog(t("roster.manage"), sections);
  dialog.addEventListener("close", unsubscribe);
  refresh();
}
