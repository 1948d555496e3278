/** @import { GameContext } from "../types.js" */
import { failureText, t } from "../text/index.js";
import { button, form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine } from "../ui/overlays.js";

/**
 * Takes fields as text: from a dialog, or pasted straight onto the page, which also pops them.
 * @param {GameContext} context
 * @param {() => boolean} canPaste
 * @returns {() => void} opens the dialog
 */
export function acceptPastes({ request, send }, canPaste) {
  /**
   * @param {string} text
   * @param {boolean} thenPop
   * @returns {Promise<string>} what is wrong with the text, if anything
   */
  async function load(text, thenPop) {
    const failure = await request({ type: "set_field", text });
    if (failure) return failureText(failure);
    if (thenPop) send({ type: "resolve" });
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

  document.addEventListener("paste", async ({ target, clipboardData }) => {
    const typing = target instanceof Element && target.closest("input, textarea, dialog");
    const text = clipboardData?.getData("text/plain");
    if (typing || !text || !canPaste()) return;
    const complaint = await load(text, true);
    if (complaint) open(text, complaint);
  });

  return () => open();
}
