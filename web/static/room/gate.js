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
export function gate(failure, join) {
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
        "aria-label": t("gate.password"),
        placeholder: t("gate.password"),
      });
      const entry = form(() => join({ password: input.value }), { class: "row" }, input, submitButton(t("home.join")));
      return notice(failureText(failure), entry);
    }
    case "room_full":
      return notice(failureText(failure), rejoin(t("room.watch"), { role: "spectator" }));
    case "replaced":
      return notice(t("gate.replaced"), rejoin(t("gate.take_back")));
    case "kicked":
      return notice(t("gate.kicked"));
    case "left":
      return notice(t("gate.left"), rejoin(t("gate.return")));
    case "no_room":
      return notice(failureText(failure), joinForm());
    default:
      return notice(failureText(failure), rejoin(t("gate.retry")));
  }
}
