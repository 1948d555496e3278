import { t } from "../text/index.js";
import { avatar, botLine } from "../ui/avatar.js";
import { botLevel } from "../ui/bots.js";
import { h } from "../ui/dom.js";
import { modeButton } from "../ui/modes.js";
import { openDialog } from "../ui/overlays.js";

/**
 * @param {import("./state.js").RoomState} room
 * @param {import("../types.js").RoomContext} context
 */
export function openBotDialog(room, { send }) {
  const cards = room.bots.map((level, index) => {
    const mode = {
      picture: avatar({ id: "", bot: level }),
      shade: 1 + index,
      title: botLevel(level),
      line: botLine(level),
    };
    return modeButton(`add-${level}`, mode, () => {
      dialog.close();
      send({ type: "add_bot", level });
    });
  });
  const dialog = openDialog(t("controls.add_bot"), h("div", { class: "stack" }, ...cards));
}
