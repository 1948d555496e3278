/** One room, as it is now or as a report kept it. */
/** @import { Admin, Person, Room } from "./types.js" */
import { failureText, gameTitle, lookup, t } from "../text/index.js";
import { fill, h } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";
import { openBanDialog } from "./bans.js";
import { openMatchDialog } from "./matches.js";
import { action, emptyItem, facts, item, list } from "./parts.js";

/** @param {Room} room */
export const roomTitle = ({ game, code }) => t("room.title", { game: gameTitle(game), code });

/** @param {Room} room */
export const roomFacts = (room) =>
  facts(
    room.closed ? t("admin.is_closed") : lookup(`phase.${room.phase}`, room.phase),
    t("admin.connected", { count: room.connected }),
    room.unlisted ? t("admin.is_unlisted") : room.public && t("admin.is_public"),
    room.password && t("admin.has_password"),
  );

/**
 * A room's people, chat and matches.
 * @param {Admin} admin
 * @param {Room} room
 * @param {string} [reported] the id of a member to mark
 */
export function roomContents(admin, { code, people, chat, matches }, reported) {
  /** @param {Person} person */
  function personItem({ id, name, owner, seated, online, address }) {
    const standing = [owner && t("admin.owner"), !online ? t("admin.gone") : !seated && t("admin.watching")];
    return item(
      [h(id === reported ? "mark" : "b", {}, name), facts(address ?? t("admin.no_address"), ...standing)],
      address && action(`ban-${id}`, t("admin.ban"), () => openBanDialog(admin, address, `${name} (${code})`)),
    );
  }
  const lines = chat?.map(({ by, name, text }) =>
    h("li", {}, h("p", {}, h(by === reported ? "mark" : "b", {}, name), " ", text)),
  );
  const played = matches?.map((id, i) => action(`match-${id}`, String(i + 1), () => openMatchDialog(admin, id)));
  return [
    h("h3", {}, t("admin.people")),
    list(...(people?.map(personItem) ?? [emptyItem(t("admin.nobody"))])),
    h("h3", {}, t("admin.chat")),
    list(...(lines ?? [emptyItem(t("admin.no_chat"))])),
    played && h("h3", {}, t("admin.matches")),
    played && h("div", { class: "row" }, ...played),
  ];
}

/**
 * @param {Admin} admin
 * @param {string} code
 */
export async function openRoomDialog(admin, code) {
  const path = `/rooms/${code}`;
  /** @type {Room | undefined} */
  const first = await admin.read(path);
  if (!first || document.getElementById("admin-room")) return;
  const body = h("div", { id: "admin-room", class: "stack admin-dialog" });
  const problem = problemLine();

  /** @param {{closed?: boolean, unlisted?: boolean}} change */
  async function restrict(change) {
    const { data, failure } = await admin.change(path, change);
    problem.textContent = failure ? failureText(failure) : "";
    if (data) show(data);
  }

  /** @param {Room} room */
  function show(room) {
    const { closed, unlisted } = room;
    const controls = [
      action("refresh-room", t("admin.refresh"), async () => show((await admin.read(path)) ?? room)),
      action("unlist-room", unlisted ? t("admin.relist") : t("admin.unlist"), () => restrict({ unlisted: !unlisted })),
      action("close-room", closed ? t("admin.reopen") : t("admin.close"), () => restrict({ closed: !closed })),
    ];
    fill(body, roomFacts(room), h("div", { class: "row" }, ...controls), problem, ...roomContents(admin, room));
  }

  show(first);
  openDialog(roomTitle(first), body);
}
