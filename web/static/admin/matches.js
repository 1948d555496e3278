/** @import { Admin, Match, Panel } from "./types.js" */
import { failureText, gameTitle, t } from "../text/index.js";
import { form, h, submitButton } from "../ui/dom.js";
import { openDialog, problemLine, toast } from "../ui/overlays.js";
import { facts, lastSegment, panel, when } from "./parts.js";

/**
 * Shows which match an id stands for, and offers to remove it.
 * @param {Admin} admin
 * @param {string} id
 */
export async function openMatchDialog(admin, id) {
  /** @type {Match | undefined} */
  const match = await admin.read(`/matches/${id}`);
  if (!match || document.getElementById("remove-form")) return;
  const problem = problemLine();

  async function submit() {
    const { failure } = await admin.change(`/matches/${id}/remove`, {});
    if (failure && failure.code !== "no_match") {
      problem.textContent = failureText(failure);
      return;
    }
    dialog.close();
    toast(t("admin.removed"));
  }

  const dialog = openDialog(
    t("replay.title", { game: gameTitle(match.game) }),
    form(
      submit,
      { id: "remove-form", class: "stack admin-dialog" },
      h("p", {}, (match.members ?? []).map(({ name }) => name).join(", ")),
      facts(when(match.started_at)),
      // First, so that focus does not start on what cannot be undone.
      h("a", { class: "button", href: `m/${match.id}`, target: "_blank" }, t("replay.link")),
      h("p", {}, t("admin.remove_warning")),
      problem,
      submitButton(t("admin.remove")),
    ),
  );
}

/**
 * @param {Admin} admin
 * @returns {Panel}
 */
export function matchesPanel(admin) {
  const label = t("admin.match_link");
  const link = h("input", { name: "match", required: true, "aria-label": label, placeholder: label });
  const find = h("button", { class: "button" }, t("admin.find"));
  const search = form(() => openMatchDialog(admin, lastSegment(link.value)), { class: "row" }, link, find);
  return { element: panel("admin-matches", t("admin.remove"), search) };
}
