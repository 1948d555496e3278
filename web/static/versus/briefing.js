import { t } from "../text/index.js";
import { h, refiller } from "../ui/dom.js";
import { handicapList } from "./handicaps.js";
import { modeName, soloRules } from "./solo.js";

/** Versus's part of the lobby. The reminder of the keys joins it until the first match. */
export function createBriefing() {
  const words = h("div");
  const show = refiller(words);
  return {
    element: h("div", { class: "briefing" }, words),

    /** @param {import("../types.js").Table} table */
    render(table) {
      const { players, mode = "endless" } = table.options;
      const how = players > 2 ? t("versus.how_party", { count: players }) : t("versus.how");
      const [title, text] = players === 1 ? [modeName(mode), soloRules(mode)] : [t("versus.lobby"), how];
      show(h("h2", {}, title), h("p", {}, text), handicapList(table));
    },
  };
}
