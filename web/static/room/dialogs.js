import { failureText, loadMessages, t } from "../text/index.js";
import { form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine, toast } from "../ui/overlays.js";
import { nameInput, nameProblem } from "./own-name.js";

/**
 * @param {string} title
 * @param {string} warning
 * @param {() => unknown} act
 */
export function confirmThen(title, warning, act) {
  function submit() {
    dialog.close();
    act();
  }
  const dialog = openDialog(title, form(submit, { class: "stack" }, h("p", {}, warning), submitButton(title)));
}

/**
 * Loads the host's dialogs, which most players never need.
 * @param {(dialogs: typeof import("./moderation.js")) => void} open
 */
export function moderate(open) {
  Promise.all([import("./moderation.js"), loadMessages("moderation")]).then(
    ([dialogs]) => open(dialogs),
    () => toast(failureText({ code: "offline" })),
  );
}

/**
 * Lets the host rename someone else.
 * @param {import("../types.js").RoomContext["send"]} send
 * @param {import("../types.js").Member} person
 */
export function openRenameDialog(send, { id, name }) {
  const input = nameInput({ value: name, autocomplete: "off" });
  const problem = problemLine();
  function submit() {
    problem.textContent = nameProblem(input.value);
    if (problem.textContent) return;
    dialog.close();
    send({ type: "rename", name: input.value, member: id });
  }
  const fields = [labelled(t("roster.rename_other", { name }), input), problem, submitButton(t("dialog.save"))];
  const dialog = openDialog(t("roster.rename"), form(submit, { class: "stack" }, ...fields));
  input.select();
}
