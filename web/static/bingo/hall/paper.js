/** The host's dialog for printing cards. */
/** @import { GameContext } from "../../types.js" */
/** @import { BingoEvent, PaperEvent } from "../events.js" */
import { failureText, lookup, t } from "../../text/index.js";
import { button, form, h, labelled, submitButton } from "../../ui/dom.js";
import { openDialog, problemLine } from "../../ui/overlays.js";
import { gridOf, LETTERS } from "./patterns.js";

const MAX_CARDS = 500;
const USUAL_COUNT = 24;

/** Cards across and down a page, the usual first. Six tickets are one strip. @type {Record<string, number[][]>} */
const PAGES = {
  75: [
    [2, 2],
    [2, 3],
    [1, 2],
    [1, 1],
  ],
  90: [
    [1, 6],
    [1, 3],
  ],
};

/**
 * @param {PaperEvent} sheets
 * @param {number} first counted from 1
 * @returns {import("../print.js").PrintedCard[]}
 */
function printable({ style, cards }, first) {
  const room = location.pathname.split("/").at(-1);
  return cards.slice(first - 1).map(({ id, card }, index) => ({
    id,
    cells: card.map((number) => String(number || (style === "75" ? "★" : ""))),
    columns: gridOf(style).columns,
    headings: style === "75" ? LETTERS : [],
    caption: `${lookup(`choice.${style}`, style)} · ${room} · ${first + index}`,
  }));
}

/** @param {GameContext<BingoEvent>} context */
export function openPaperDialog({ table, request }) {
  const { style, paper } = table.options;
  const number = { type: "number", min: 1, max: MAX_CARDS, required: true };
  const count = h("input", { ...number, name: "paper", value: paper || USUAL_COUNT });
  const first = h("input", { ...number, name: "first", value: 1 });
  const perPage = h(
    "select",
    { name: "per_page" },
    ...PAGES[style].map(([across, down]) => h("option", {}, across * down)),
  );
  const problem = problemLine();
  /** @type {PaperEvent | undefined} */
  let sheets;

  /** Puts that many cards in play, and reports whether it could. @param {number} wanted */
  async function use(wanted) {
    const options = wanted > 0 ? { paper: wanted, caller_only: false } : { paper: 0 };
    const failure =
      (await request({ type: "set_options", options })) ?? (wanted > 0 && (await request({ type: "print_cards" })));
    problem.textContent = failure ? failureText(failure) : "";
    return !failure;
  }

  async function print() {
    const [{ printCards }, done] = await Promise.all([import("../print.js"), use(count.valueAsNumber)]);
    if (!done || !sheets) return;
    const [across, down] = PAGES[style][perPage.selectedIndex];
    dialog.close();
    await printCards(printable(sheets, first.valueAsNumber), { across, down });
  }

  /** @param {number} wanted */
  const useAndClose = async (wanted) => (await use(wanted)) && dialog.close();
  const body = form(
    print,
    { class: "stack", oninput: () => first.setAttribute("max", count.value) },
    h("p", {}, t("hall.paper_help")),
    labelled(t("hall.paper_count"), count),
    labelled(t("hall.paper_first"), first),
    labelled(t("hall.per_page"), perPage),
    problem,
    h(
      "div",
      { class: "row" },
      submitButton(t("hall.print")),
      button(t("hall.printed_before"), () => count.reportValidity() && useAndClose(count.valueAsNumber), {
        id: "use-paper",
      }),
      paper > 0 && button(t("hall.no_paper"), () => useAndClose(0), { id: "no-paper" }),
    ),
  );
  first.max = count.value;
  const dialog = openDialog(t("hall.paper"), body);

  return {
    /** @param {BingoEvent} event */
    receive(event) {
      if (event.type === "paper") sheets = event;
    },
  };
}
