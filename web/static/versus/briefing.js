import { t } from "../text/index.js";
import { h } from "../ui/dom.js";

/** Versus's part of the lobby. The reminder of the keys joins it until the first match. */
export function createBriefing() {
  const words = h("div", {}, h("h2", {}, t("versus.lobby")), h("p", {}, t("versus.how")));
  return h("div", { class: "briefing" }, words);
}
