/** @import { Failure } from "../types.js" */
import { joinForm } from "../home/code.js";
import { failureText, t } from "../text/index.js";
import { button, form, h, submitButton } from "../ui/dom.js";
import { notice } from "../ui/overlays.js";

/**
 * What someone sees in place of a room that they are not in, with the way in if there is one.
 * @param {Failure} failure
 * @param {(change: {role?: string, password?: string}) => void} join
 */
export function entryScreen(failure, join) {
  /**
   * @param {string} label
   * @param {{role?: string}} [change]
   */
  const rejoin = (label, change = {}) => button(label, () => join(change), { id: "rejoin", class: "button primary" });

  switch (failure.code) {
    case "bad_password": {
      const input = h("input", {
        id: "password",
        type: "password",
        required: true,
        "aria-label": t("entry.password"),
        placeholder: t("entry.password"),
      });
      const entry = form(() => join({ password: input.value }), { class: "row" }, input, submitButton(t("home.join")));
      return notice(failureText(failure), entry);
    }
    case "room_full":
      return notice(failureText(failure), rejoin(t("room.watch"), { role: "spectator" }));
    case "replaced":
      return notice(t("entry.replaced"), rejoin(t("entry.take_back")));
    case "kicked":
      return notice(t("entry.kicked"));
    case "stale_link":
      return notice(t("entry.stale_link"), rejoin(t("home.join")));
    case "left":
      return notice(t("entry.left"), rejoin(t("entry.return")));
    case "no_room":
      return notice(failureText(failure), joinForm());
    default:
      return notice(failureText(failure), rejoin(t("entry.retry")));
  }
}
