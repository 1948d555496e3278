/** @import { RoomState } from "./state.js" */
import { onlyThisMachine } from "../net/address.js";
import { t } from "../text/index.js";
import { button, fill, h, refiller } from "../ui/dom.js";
import { icon } from "../ui/icons.js";
import { openDialog } from "../ui/overlays.js";
import { inviteLink } from "./invite.js";

/**
 * The way into a room, large enough to read across a table: its code, its address and a QR code.
 * @param {RoomState} room
 */
export function createDoor(room) {
  const heading = h("h2");
  const showHeading = refiller(heading);
  const code = () => h("b", { class: "door-code display" }, room.code);
  const picture = h("div", { class: "door-qr" });
  const address = h("small");
  const words = h("div", { class: "door-words" });

  /** @param {string} link */
  function showLink(link) {
    const url = new URL(link);
    if (onlyThisMachine(url)) {
      fill(picture, icon("screen"));
      fill(address, t("lobby.local"));
      return;
    }
    // Lazy, so that a room which starts at once never fetches it.
    const qr = () =>
      h("img", { loading: "lazy", src: `api/qr?${new URLSearchParams({ link })}`, alt: t("projector.qr") });
    const enlarge = () => openDialog(t("projector.scan"), h("div", { class: "door-large" }, qr(), code()));
    fill(picture, button(qr(), enlarge, { id: "qr", class: false }));
    fill(address, url.host + url.pathname);
  }

  function render() {
    // The code is known from the first welcome.
    if (!words.hasChildNodes()) {
      fill(words, heading, code(), address);
      inviteLink(room.code).then(showLink);
    }
    showHeading(room.locked && icon("lock"), room.locked ? t("roster.locked") : t("invite.code"));
  }

  return { element: h("section", { class: "door-card panel" }, picture, words), render };
}
