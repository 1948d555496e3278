import { t } from "../text/index.js";
import { iconButton } from "../ui/icons.js";
import { toast } from "../ui/overlays.js";

/**
 * A button that fetches the Report dialog, and opens it.
 * @param {{room: string} | {match: string}} subject
 * @param {() => {id: string, name: string}[]} [people]
 */
export function reportButton(subject, people = () => []) {
  async function open() {
    const dialog = await import("./dialog.js").catch(() => toast(t("error.offline")));
    dialog?.openReportDialog(subject, people());
  }
  return iconButton("warning", t("report.open"), open, { id: "report" });
}
