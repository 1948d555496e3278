/** Offering a cell as another word for a call, and ruling on others' offers. */
/** @import { BingoEvent, OfferWord } from "../events.js" */
/** @import { Setting } from "./switch.js" */
import { failureText, t } from "../../text/index.js";
import { button, form, h, labelled, submitButton } from "../../ui/dom.js";
import { openDialog, problemLine, toast } from "../../ui/overlays.js";

/** @param {Setting} setting */
export function createOffers({ parts, context, current, who }) {
  const { table, send, request } = context;
  /** The open offers that the viewer may rule on. @type {OfferWord[]} */
  let toJudge = [];
  /** The moment of play at which those were last asked for. */
  let askedAt = "";

  /** @param {number} number */
  const callWord = (number) => current().words?.[number - 1] ?? "";

  /** The calls that have marked nothing on the viewer's card, newest first, and the cells that could take one. */
  function choices() {
    const state = current();
    const { card, called, own_words = [] } = state;
    if (!card || !parts.racing(state, table.you)) return { calls: [], cells: [] };
    return {
      calls: called.filter((number) => !card.includes(number)).reverse(),
      cells: [...card.keys()].filter((cell) => own_words[cell] && !card[cell]),
    };
  }

  /** @param {number} [chosen] a cell */
  function open(chosen) {
    const { calls, cells } = choices();
    if (calls.length === 0 || cells.length === 0) return toast(t("error.not_your_turn"));
    const { own_words = [] } = current();
    const call = h("select", { name: "call" }, ...calls.map((value) => h("option", { value }, callWord(value))));
    const options = cells.map((value) => h("option", { value, selected: value === chosen }, own_words[value]));
    const cell = h("select", { name: "cell" }, ...options);
    const problem = problemLine();
    async function submit() {
      const failure = await request({ type: "offer", number: Number(call.value), cell: Number(cell.value) });
      if (failure) problem.textContent = failureText(failure);
      else dialog.close();
    }
    const body = form(
      submit,
      { class: "stack offer-form" },
      labelled(t("topic.your_word"), cell),
      labelled(t("topic.same_as"), call),
      h("p", {}, t("topic.offer_note")),
      problem,
      submitButton(t("topic.send_offer")),
    );
    const dialog = openDialog(t("topic.offer"), body);
  }

  /** Words come only on request, and only to those who may rule on them. */
  function refresh() {
    const { offers = [], called, marked, podium, gone } = current();
    const hosting = table.manages || table.host === table.you;
    const mine = offers.filter(({ caller }) => hosting || caller === table.you);
    const moment = mine.length > 0 ? JSON.stringify([mine, called.length, marked?.length, podium, gone]) : "";
    if (moment && moment !== askedAt) request({ type: "get_offers" });
    askedAt = moment;
    toJudge = toJudge.filter(({ by, serial }) => mine.some((offer) => offer.by === by && offer.serial === serial));
  }

  /** @param {BingoEvent} [event] */
  function receive(event) {
    if (!event) askedAt = "";
    if (event?.type === "offers") toJudge = event.offers;
    if (event?.type === "declined" && event.by === table.you) toast(t("topic.declined"));
    if (event?.type === "accepted" && !context.ending) {
      toast(t("topic.accepted", { word: event.word, call: callWord(event.number) }));
    }
    if (!context.projector) refresh();
  }

  /** @param {OfferWord} offer */
  function verdict({ by, serial, number, word }) {
    const judge = (/** @type {boolean} */ accept) => () => send({ type: "judge", by, serial, accept });
    return h(
      "div",
      { class: "verdict panel row", "data-offer": `${by} ${serial}` },
      h(
        "p",
        { class: "note", role: "alert" },
        t("topic.question", { name: who(by).name, word, call: callWord(number) }),
      ),
      button(t("topic.accept"), judge(true), { id: "accept", class: "button small" }),
      button(t("topic.decline"), judge(false), { id: "decline", class: "button small" }),
    );
  }

  function tools() {
    if (toJudge.length > 0) return [verdict(toJudge[0])];
    const { calls, cells } = choices();
    const { offers = [], called } = current();
    // An open offer is old news after a round of calls.
    const waiting = offers.some(
      ({ by, number }) => by === table.you && called.length - number < current().order.length,
    );
    const look = { id: "offer", class: "button small", disabled: calls.length === 0 };
    return [cells.length > 0 && button(waiting ? t("topic.offer_sent") : t("topic.offer"), () => open(), look)];
  }

  return { open, receive, tools };
}
