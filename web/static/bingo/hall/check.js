/** The host's check of a paper card. */
/** @import { GameContext } from "../../types.js" */
/** @import { BingoEvent } from "../events.js" */
/** @import { Hall } from "./state.js" */
import { failureText, t } from "../../text/index.js";
import { form, h, labelled, submitButton } from "../../ui/dom.js";
import { openDialog, problemLine } from "../../ui/overlays.js";
import { cameraButton } from "./camera.js";
import { verdict } from "./commentary.js";

/**
 * A handheld scanner types the digits and Enter, so the field stays ready for the next card.
 * The timer waits meanwhile, as a caller stops at a shout.
 * @param {GameContext<BingoEvent>} context
 * @param {() => Hall} current
 */
export function openCheckDialog({ request, send }, current) {
  const input = h("input", { id: "card-id", inputmode: "numeric", autocomplete: "off", maxlength: 40, required: true });
  const outcome = h("p", { id: "verdict", class: "hall-news", role: "status" });
  const problem = problemLine();

  async function submit() {
    const card = input.value;
    outcome.textContent = problem.textContent = "";
    input.select();
    const failure = await request({ type: "check_card", card });
    if (failure) problem.textContent = failureText(failure);
  }

  const camera = cameraButton((scanned) => {
    input.value = scanned;
    submit();
  });
  const buttons = h("div", { class: "row" }, submitButton(t("hall.check")), camera?.button);
  const body = form(
    submit,
    { class: "stack" },
    labelled(t("hall.card_id"), input),
    buttons,
    camera?.picture,
    outcome,
    problem,
  );
  const dialog = openDialog(t("hall.check"), body);

  const pauses = current().caller === "timer" && !current().paused;
  if (pauses) send({ type: "pause" });
  dialog.addEventListener("close", () => {
    camera?.stop();
    if (pauses && !current().winners) send({ type: "resume" });
  });

  /** @param {BingoEvent} event */
  function receive(event) {
    if (event.type === "checked") {
      outcome.textContent = verdict(event);
      outcome.dataset.tone = event.away === 0 ? "won" : "urgent";
    }
    if (event.type === "finished") dialog.close();
  }

  return { receive };
}
