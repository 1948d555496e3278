/** The Share tab: links, text and pictures of what is on screen. */
/** @import { Lab } from "./state.js" */
import { api } from "../net/api.js";
import { failureText, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { small, toggle } from "./buttons.js";
import { EMPTY_FIELD } from "./state.js";

/** @param {() => Lab} current */
export function createShare(current) {
  const output = h("textarea", { id: "exported", rows: 4, readonly: true, "aria-label": t("puyo.share_output") });
  const note = h("small", { role: "status" }, t("puyo.share_help"));
  const emptyNote = h("small", { id: "share-empty" }, t("puyo.share_empty"));
  const fromStart = toggle(t("puyo.share_whole"), update, { id: "share-whole", title: t("puyo.share_whole_help") });
  const whole = () => fromStart.ariaPressed === "true";
  output.hidden = true;
  /** The format in `output`, and the request that it answers or is about to. */
  let format = "";
  let requested = "";

  function request() {
    const { start, pairs, moves, goal, played, chain, field } = current();
    return { field: start, pairs, moves, goal, screen: whole() ? undefined : { played, chain, field } };
  }

  async function exported() {
    const { data, failure } = await api("api/puyo/export", request());
    if (failure) toast(failureText(failure));
    return data;
  }

  /** Fills `output`, unless the screen moves on meanwhile. Resolves to the text for the screen as it was. */
  async function refresh() {
    const [asked, wanted] = [JSON.stringify(request()), format];
    requested = asked;
    const data = await exported();
    if (!data) return "";
    const text = wanted === "code" ? new URL(`p/${data.code}`, document.baseURI).href : data[wanted];
    if (asked === requested && wanted === format) {
      output.value = text;
      const loss = format === "nexus" ? t("puyo.share_field_only") : t("puyo.share_no_goal");
      note.textContent = data.omits[format] ? loss : "";
    }
    return text;
  }

  /** @param {string} chosen */
  async function copy(chosen) {
    format = chosen;
    const text = await refresh();
    if (!text) return;
    output.hidden = false;
    output.select();
    // Plain HTTP has no clipboard API.
    const copied = await (navigator.clipboard?.writeText(text) ?? Promise.reject()).then(
      () => true,
      () => output.value === text && document.execCommand("copy"),
    );
    toast(copied ? t("puyo.share_copied") : t("puyo.share_select"));
  }

  /** @param {string} extension */
  async function download(extension) {
    const data = await exported();
    if (!data) return;
    const response = await fetch(`api/puyo/pictures/${data.code}.${extension}`).catch(() => null);
    if (!response?.ok) {
      toast(failureText((await response?.json().catch(() => null)) ?? { code: "offline" }));
      return;
    }
    const href = URL.createObjectURL(await response.blob());
    h("a", { href, download: `puyo.${extension}` }).click();
    URL.revokeObjectURL(href);
  }

  const formats = {
    code: t("puyo.share_own"),
    text: t("puyo.share_text"),
    puyop: "puyop",
    ishikawapuyo: "ishikawapuyo",
    nexus: "Puyo Nexus",
  };
  const choices = h(
    "div",
    { class: "row" },
    ...Object.entries(formats).map(([name, label]) => small(label, () => copy(name), { id: `share-${name}` })),
    small(t("puyo.share_png"), () => download("png"), { id: "share-png" }),
    small(t("puyo.share_gif"), () => download("gif"), { id: "share-gif" }),
    fromStart,
  );
  const element = h("div", {}, choices, emptyNote, note, output);

  /** An export that no longer matches the screen goes at once, and comes back when the room is at rest. */
  function update() {
    const { start, field, moves, resolving, auto } = current();
    fromStart.hidden = moves.length === 0 && start.join() === field.join();
    emptyNote.hidden = fromStart.hidden || whole() || field.join() !== EMPTY_FIELD.join();
    if (!format || JSON.stringify(request()) === requested) return;
    output.value = requested = "";
    if (!element.hidden && !resolving && !auto) refresh();
  }

  return { element, update };
}
