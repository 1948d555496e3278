import { api } from "../net/api.js";
import { failureText, loadMessages, lookup, t } from "../text/index.js";
import { form, h, labelled, submitButton } from "../ui/dom.js";
import { openDialog, problemLine, toast } from "../ui/overlays.js";

const REASONS = ["name", "chat", "content", "cheating", "other"];

await loadMessages("report");

/**
 * Lets a player tell the server's operator about a room or a replay.
 * @param {{room: string} | {match: string}} subject
 * @param {{id: string, name: string}[]} people those in the room whom it may be about
 */
export function openReportDialog(subject, people) {
  if (document.getElementById("report-form")) return;
  const reasons = REASONS.map((value) => h("option", { value }, lookup(`report_reason.${value}`, value)));
  const reason = h("select", { name: "reason" }, ...reasons);
  const names = people.map(({ id, name }) => h("option", { value: id }, name));
  const member = h("select", { name: "member" }, h("option", { value: "" }, t("report.nobody")), ...names);
  const text = h("input", { name: "text", maxlength: 500, autocomplete: "off" });
  const problem = problemLine();

  async function submit() {
    const report = { ...subject, reason: reason.value, member: member.value, text: text.value };
    const { failure } = await api("api/reports", report);
    if (failure) {
      problem.textContent = failureText(failure);
      return;
    }
    dialog.close();
    toast(t("report.sent"));
  }

  const dialog = openDialog(
    t("report.title"),
    form(
      submit,
      { id: "report-form", class: "stack" },
      labelled(t("report.reason"), reason),
      people.length > 0 && labelled(t("report.who"), member),
      labelled(t("report.text"), text),
      h("small", {}, "room" in subject ? t("report.room_privacy") : t("report.match_privacy")),
      problem,
      submitButton(t("report.send")),
    ),
  );
}
