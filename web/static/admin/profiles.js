/** @import { Admin, Panel } from "./types.js" */
import { failureText, t } from "../text/index.js";
import { form, h, submitButton } from "../ui/dom.js";
import { openDialog, problemLine, toast } from "../ui/overlays.js";
import { lastSegment, panel } from "./parts.js";

/**
 * Shows whose profile an id stands for, and offers to bar it from the leaderboards or allow it again.
 * @param {Admin} admin
 * @param {string} id
 */
async function openProfileDialog(admin, id) {
  /** @type {{name: string, barred: boolean} | undefined} */
  const profile = await admin.read(`/profiles/${id}`);
  if (!profile || document.getElementById("bar-form")) return;
  const barred = !profile.barred;
  const problem = problemLine();

  async function submit() {
    const { failure } = await admin.change(`/profiles/${id}`, { barred });
    if (failure) {
      problem.textContent = failureText(failure);
      return;
    }
    dialog.close();
    toast(barred ? t("admin.is_barred") : t("admin.not_barred"));
  }

  const dialog = openDialog(
    t("admin.leaderboards"),
    form(
      submit,
      { id: "bar-form", class: "stack admin-dialog" },
      h("b", {}, h("bdi", {}, profile.name || id)),
      h("p", {}, profile.barred ? t("admin.is_barred") : t("admin.not_barred")),
      problem,
      submitButton(barred ? t("admin.bar") : t("admin.unbar")),
    ),
  );
}

/**
 * @param {Admin} admin
 * @returns {Panel}
 */
export function profilesPanel(admin) {
  const label = t("admin.profile_link");
  const link = h("input", { name: "profile", required: true, "aria-label": label, placeholder: label });
  const find = h("button", { class: "button" }, t("admin.find"));
  const search = form(() => openProfileDialog(admin, lastSegment(link.value)), { class: "row" }, link, find);
  return { element: panel("admin-profiles", t("admin.bar"), search) };
}
