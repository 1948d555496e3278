/** @import { Admin, Ban, Panel } from "./types.js" */
import { failureText, t } from "../text/index.js";
import { form, h, labelled, refiller, submitButton } from "../ui/dom.js";
import { openDialog, problemLine, toast } from "../ui/overlays.js";
import { action, changeOrTell, durationSelect, emptyItem, ending, facts, item, list, panel } from "./parts.js";

/**
 * @param {Admin} admin
 * @param {string} [known] the address
 * @param {string} [reason]
 */
export function openBanDialog(admin, known = "", reason = "") {
  const address = h("input", { name: "address", value: known, required: true, autocomplete: "off" });
  const note = h("input", { name: "note", value: reason, maxlength: 200, autocomplete: "off" });
  const minutes = durationSelect();
  const force = h("input", { type: "checkbox", name: "force" });
  const forceRow = h("div", { hidden: true }, labelled(t("admin.ban_anyway"), force));
  const problem = problemLine();

  async function submit() {
    const ban = { address: address.value, note: note.value, minutes: Number(minutes.value), force: force.checked };
    const { data, failure } = await admin.change("/ban", ban);
    if (failure) {
      problem.textContent = failureText(failure);
      forceRow.hidden &&= failure.reason !== "own_address";
      return;
    }
    dialog.close();
    toast(t("admin.banned", { range: data.range }));
  }

  const dialog = openDialog(
    t("admin.ban_address"),
    form(
      submit,
      { id: "ban-form", class: "stack" },
      h("p", {}, t("admin.ban_warning")),
      labelled(t("admin.address"), address),
      labelled(t("admin.duration"), minutes),
      labelled(t("admin.note"), note),
      problem,
      forceRow,
      submitButton(t("admin.ban")),
    ),
  );
}

/**
 * @param {Admin} admin
 * @returns {Panel}
 */
export function bansPanel(admin) {
  const bans = list();
  const you = h("small");
  const show = refiller(bans);

  /** @param {Ban} ban */
  const entry = (ban) =>
    item(
      [h("b", {}, ban.range), facts(ending(ban), ban.note)],
      action(`unban-${ban.range}`, t("admin.unban"), () => changeOrTell(admin, "/unban", { address: ban.range })),
    );

  const add = action("add-ban", t("admin.ban_address"), () => openBanDialog(admin));
  return {
    element: panel("admin-bans", t("admin.bans"), h("div", { class: "row" }, add, you), bans),
    render(state) {
      you.textContent = t("admin.you", { address: state.you });
      show(...(state.bans?.map(entry).reverse() ?? [emptyItem(t("admin.no_bans"))]));
    },
  };
}
