/** The Share tab: links, text and pictures of the position. */
/** @import { Lab } from "./state.js" */
import { api } from "../net/api.js";
import { failureText, t } from "../text/index.js";
import { h } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { small } from "./buttons.js";

/** @param {() => Lab} current */
export function createShare(current) {
  const output = h("textarea", { id: "exported", rows: 4, readonly: true, "aria-label": t("puyo.share_output") });
  const note = h("small", { role: "status" }, t("puyo.share_help"));
  output.hidden = true;

  /** @param {object} [position] the whole of the room's, unless given */
  async function exported(position) {
    const { start, pairs, moves, goal } = current();
    const { data, failure } = await api("api/puyo/export", position ?? { field: start, pairs, moves, goal });
    if (failure) toast(failureText(failure));
    return data;
  }

  /** @param {string} format */
  async function copy(format) {
    const data = await exported();
    if (!data) return;
    output.hidden = false;
    output.value = format === "code" ? new URL(`p/${data.code}`, document.baseURI).href : data[format];
    output.select();
    const omits = data.omits[format];
    const loss = format === "nexus" ? t("puyo.share_field_only") : t("puyo.share_no_goal");
    note.textContent = omits ? loss : "";
    // Plain HTTP has no clipboard API.
    const copied = await (navigator.clipboard?.writeText(output.value) ?? Promise.reject()).then(
      () => true,
      () => document.execCommand("copy"),
    );
    toast(copied ? t("puyo.share_copied") : t("puyo.share_select"));
  }

  /** A still shows the field as it is now, and an animation all that led to it. @param {string} extension */
  async function download(extension) {
    const { field, pairs, played, goal } = current();
    const data = await exported(extension === "png" ? { field, pairs: pairs.slice(played), goal } : undefined);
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
    ...Object.entries(formats).map(([format, label]) => small(label, () => copy(format), { id: `share-${format}` })),
    small(t("puyo.share_png"), () => download("png"), { id: "share-png" }),
    small(t("puyo.share_gif"), () => download("gif"), { id: "share-gif" }),
  );
  return h("div", {}, choices, note, output);
}
