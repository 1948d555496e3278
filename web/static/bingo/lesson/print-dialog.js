/** Prints word cards, with a sheet to call from. */
/** @import { RoomContext } from "../../types.js" */
import { roomWords } from "../../lists/room.js";
import { failureText, t } from "../../text/index.js";
import { form, h, labelled, submitButton } from "../../ui/dom.js";
import { openDialog, toast } from "../../ui/overlays.js";
import { printCards } from "../print.js";
import { dealOnPaper } from "./paper.js";
import { prepareLesson } from "./prepare.js";

const USUAL_CARDS = 30;
const MAX_CARDS = 200;
/** @type {Record<string, {across: number, down: number}>} */
const PAGES = { 1: { across: 1, down: 1 }, 2: { across: 1, down: 2 }, 4: { across: 2, down: 2 } };

/** @param {import("./paper.js").Entry[]} calls */
function callSheet(calls) {
  const lines = calls.map(({ word, clue }) => h("li", {}, h("b", {}, word), clue && ` — ${clue}`));
  return h("div", { class: "call-sheet" }, h("h2", {}, t("lesson.call_sheet")), h("ol", {}, ...lines));
}

/**
 * @param {RoomContext} context
 * @param {number} pool how many words a round has
 */
export async function openPrintDialog({ table, token }, pool) {
  const [{ data: list, failure }] = await Promise.all([roomWords(String(table.code), token()), prepareLesson()]);
  if (failure) return toast(failureText(failure));
  if (document.querySelector("dialog[open]")) return;
  const size = +table.options.size;
  const count = h("input", {
    name: "count",
    type: "number",
    min: 1,
    max: MAX_CARDS,
    value: USUAL_CARDS,
    required: true,
  });
  const choices = Object.keys(PAGES).map((value) => h("option", { value, selected: value === "2" }, value));
  const perPage = h("select", { name: "per_page" }, ...choices);

  function submit() {
    const { calls, cards } = dealOnPaper(list, { pool, size, count: Number(count.value) });
    const printed = cards.map((cells, index) => ({
      cells,
      columns: size,
      caption: t("lesson.caption", { card: index + 1 }),
    }));
    dialog.close();
    printCards(printed, PAGES[perPage.value], callSheet(calls));
  }

  const dialog = openDialog(
    t("actions.print"),
    form(
      submit,
      { class: "stack" },
      h("p", {}, t("lesson.print_about", { size, pool })),
      labelled(t("lesson.card_count"), count),
      labelled(t("lesson.per_page"), perPage),
      submitButton(t("lesson.print")),
    ),
  );
}
