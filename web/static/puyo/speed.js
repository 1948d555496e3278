/** @import { GameContext, Table } from "../types.js" */
import { t } from "../text/index.js";
import { h, labelled } from "../ui/dom.js";

const NORMAL_MS = 500;

/**
 * The room's choice of how fast chains run.
 * @param {GameContext["send"]} send
 */
export function createSpeed(send) {
  const select = h(
    "select",
    { id: "speed" },
    h("option", { value: 1000 }, t("speed.slow")),
    h("option", { value: NORMAL_MS }, t("speed.normal")),
    h("option", { value: 200 }, t("speed.fast")),
    h("option", { value: 0 }, t("speed.instant")),
  );
  select.addEventListener("change", () => send({ type: "set_speed", step_ms: Number(select.value) }));
  const element = labelled(t("speed.title"), select);

  /**
   * @param {import("./state.js").Lab} state
   * @param {Table} table
   */
  function update({ speed }, { options }) {
    const pace = speed && speed.option === options.step_ms ? speed.step_ms : Number(options.step_ms ?? NORMAL_MS);
    // A program may have set a pace that is not on the list.
    const gaps = [...select.options].map(({ value }) => Math.abs(Number(value) - pace));
    select.selectedIndex = gaps.indexOf(Math.min(...gaps));
  }

  return { element, update };
}
