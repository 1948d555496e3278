import { api } from "../net/api.js";
import { failureText, lookup, t } from "../text/index.js";
import { button, fill, h } from "../ui/dom.js";
import { drawStill } from "./art.js";

/**
 * A shelf of ready-made chains. Disabling the returned element disables them all.
 * @param {(text: string) => void} load
 */
export function createExamples(load) {
  const shelf = h("div", { class: "shelf" });

  /** @param {{id: string, field: string[], chains: number}} example */
  function thumbnail({ id, field, chains }) {
    const choice = button(drawStill(field, 16, 1), () => load(field.join("\n")), {
      id: `example-${id}`,
      class: "example",
    });
    choice.append(h("b", {}, lookup(`example.${id}`, id)), h("small", {}, t("puyo.chain_of", { count: chains })));
    return choice;
  }

  async function stock() {
    const { data, failure } = await api("api/puyo/examples");
    if (failure) fill(shelf, failureText(failure), button(t("gate.retry"), stock));
    else fill(shelf, ...data.examples.map(thumbnail));
  }

  stock();
  const title = t("puyo.examples");
  return h("fieldset", { class: "examples", "aria-label": title }, h("h2", {}, title), shelf);
}
