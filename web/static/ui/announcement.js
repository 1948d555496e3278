import { recall, remember } from "../storage.js";
import { locale, t } from "../text/index.js";
import { h } from "./dom.js";
import { iconButton } from "./icons.js";

/**
 * Shows the operator's notice under the header, until it is taken down or the player closes it.
 * @param {{at: number, text: string, translations?: Record<string, string>} | null} [notice]
 */
export function showAnnouncement(notice) {
  const shown = document.getElementById("announcement");
  if (notice && shown?.dataset.at === String(notice.at)) return;
  shown?.remove();
  if (!notice || recall("closedNotice") === notice.at) return;
  const close = () => {
    remember("closedNotice", notice.at);
    banner.remove();
  };
  const banner = h(
    "aside",
    { id: "announcement", "data-at": notice.at, "aria-label": t("announcement.label") },
    h("p", { role: "alert" }, notice.translations?.[locale] ?? notice.text),
    iconButton("close", t("dialog.close"), close),
  );
  document.querySelector("header")?.after(banner);
}
