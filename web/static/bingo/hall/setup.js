/** Between matches: what will be played, and the host's tools for it. */
/** @import { GameContext } from "../../types.js" */
/** @import { BingoEvent, Goal } from "../events.js" */
/** @import { Hall } from "./state.js" */
import { confirmThen } from "../../room/dialogs.js";
import { lookup, t } from "../../text/index.js";
import { button, h, refiller } from "../../ui/dom.js";
import { WITH_BOTS } from "../options.js";
import { openPrizesDialog } from "./gallery.js";
import { openPaperDialog } from "./paper.js";
import { patternName } from "./pictures.js";

/** @param {import("../../types.js").Options} options */
function howToPlay(options) {
  const sentences = [
    lookup(`how.${options.caller}`, "", options),
    options.caller_only ? t("hall.how_caller_only") : t("hall.how_cards", { count: options.cards }),
    options.claim && !options.caller_only && t("hall.how_claim"),
    options.paper > 0 && t("hall.how_paper", { count: options.paper }),
  ];
  return sentences.filter(Boolean).join(" ");
}

/** @param {GameContext<BingoEvent>} context */
export function createSetup(context) {
  const { table, send } = context;
  const briefing = h("div", { class: "briefing" });
  const showBriefing = refiller(briefing);
  const small = "button small";
  /** @type {Record<string, Goal[]>} */
  let galleries = {};
  /** @type {ReturnType<typeof openPaperDialog> | undefined} */
  let paper;

  async function choosePrizes() {
    if (!(await send({ type: "get_patterns" })) || document.querySelector("dialog[open]")) return;
    openPrizesDialog(context, galleries[table.options.style]);
  }

  function toggleCallerOnly() {
    send({ type: "set_options", options: { caller_only: !table.options.caller_only, paper: 0 } });
  }

  const clearWinners = () =>
    confirmThen(t("hall.new_evening"), t("hall.new_evening_warning"), () => send({ type: "clear_winners" }));

  /** @param {Hall} state */
  function tools({ evening }) {
    const { style, caller_only, paper: printed } = table.options;
    if (!style || !(table.manages || (table.you !== "" && table.you === table.host && !table.owner))) return [];
    const alone = table.members.length < 2 && !caller_only && !printed;
    const pressed = { id: "caller-only", class: small, "aria-pressed": String(Boolean(caller_only)) };
    const ownerTools = [
      button(t("hall.paper"), () => (paper = openPaperDialog(context)), { id: "paper", class: small }),
      button(t("option.caller_only"), toggleCallerOnly, pressed),
      evening.games > 0 && button(t("hall.new_evening"), clearWinners, { id: "new-evening", class: small }),
    ];
    return [
      alone && button(t("hall.with_bots"), () => WITH_BOTS.map(send), { id: "with-bots", class: `${small} primary` }),
      button(t("option.prizes"), choosePrizes, { id: "prizes", class: small }),
      ...(table.manages ? ownerTools : []),
    ];
  }

  /** @param {Hall} state */
  function update(state) {
    const { options } = table;
    if (!options.style) return;
    const prizes = options.prizes.map(patternName).join(" → ");
    showBriefing(
      h(
        "div",
        {},
        h("h2", { class: "rules" }, `${lookup(`choice.${options.style}`, "")}: ${prizes}`),
        h("p", {}, howToPlay(options)),
      ),
      // After a hall game, the result has the tools.
      !state.style && h("div", { class: "row hall-setup" }, ...tools(state)),
    );
  }

  /** @param {BingoEvent} event */
  function receive(event) {
    if (event.type === "patterns") galleries = event.styles;
    paper?.receive(event);
  }

  return { briefing, tools, update, receive };
}
