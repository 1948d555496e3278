/** @import { GameContext } from "../types.js" */
import { failureText, t } from "../text/index.js";
import { button, form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";
import { isTyping } from "./tools.js";

/**
 * Takes fields and links: from a dialog, or pasted straight onto the page, which also plays them.
 * @param {GameContext} context
 * @param {() => boolean} canPaste
 * @param {() => import("./state.js").Lab} current
 * @returns {() => void} opens the dialog
 */
export function acceptPastes({ request, send }, canPaste, current) {
  /**
   * @param {string} text
   * @param {boolean} thenPop
   * @returns {Promise<string>} what is wrong with the text, if anything
   */
  async function load(text, thenPop) {
    const failure = await request({ type: "set_field", text, interrupt: true });
    if (failure) return failureText(failure);
    const { goal, pairs, moves, played, can_rewind } = current();
    const openedMidway = played > 0 || can_rewind;
    if (!thenPop || goal || openedMidway) return "";
    if (moves.length > 0) send({ type: "play_moves" });
    else if (pairs.length === 0) send({ type: "resolve" });
    return "";
  }

  function open(text = "", complaint = "") {
    const area = h("textarea", { rows: 13, spellcheck: "false", autocapitalize: "off", wrap: "off" }, text);
    const problem = problemLine();
    problem.textContent = complaint;

    /** @param {boolean} thenPop */
    async function submit(thenPop) {
      problem.textContent = await load(area.value, thenPop);
      if (problem.textContent) area.focus();
      else dialog.close();
    }

    const loadOnly = button(t("paste.load"), () => submit(false), { id: "load-only" });
    const actions = h("div", { class: "row" }, submitButton(t("paste.pop")), loadOnly);
    const fields = [labelled(t("paste.help"), area), problem, actions];
    const dialog = openDialog(
      t("paste.title"),
      form(() => submit(true), { class: "stack" }, ...fields),
    );
  }

  document.addEventListener("paste", async (event) => {
    const text = event.clipboardData?.getData("text/plain");
    if (isTyping(event) || !text || !canPaste()) return;
    const complaint = await load(text, true);
    if (complaint) open(text, complaint);
  });

  return () => open();
}
