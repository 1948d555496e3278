/** @import { Admin, Panel, Room } from "./types.js" */
import { t } from "../text/index.js";
import { form, h, refiller } from "../ui/dom.js";
import { action, emptyItem, item, lastSegment, list, panel } from "./parts.js";
import { openRoomDialog, roomFacts, roomTitle } from "./room.js";

/**
 * @param {Admin} admin
 * @returns {Panel}
 */
export function roomsPanel(admin) {
  const title = h("span", {}, t("admin.rooms", { count: 0 }));
  const rooms = list();
  const show = refiller(rooms);
  const label = t("admin.room_code");
  const code = h("input", { name: "code", required: true, "aria-label": label, placeholder: label });
  const find = h("button", { class: "button" }, t("admin.find"));
  const search = form(() => openRoomDialog(admin, lastSegment(code.value)), { class: "row" }, code, find);

  /** @param {Room} room */
  const entry = (room) =>
    item(
      [h("b", {}, roomTitle(room)), roomFacts(room)],
      action(`open-${room.code}`, t("admin.open"), () => openRoomDialog(admin, room.code)),
    );

  return {
    element: panel("admin-rooms", title, search, rooms),
    render(_, overview) {
      title.textContent = t("admin.rooms", { count: overview.total });
      show(
        overview.partial && emptyItem(t("admin.partial")),
        ...overview.rooms.map(entry),
        overview.total === 0 && emptyItem(t("admin.no_rooms")),
        overview.total > overview.rooms.length && emptyItem(t("admin.more_rooms")),
      );
    },
  };
}
