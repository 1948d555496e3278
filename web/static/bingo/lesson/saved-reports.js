/** The reports that a profile keeps, on its own page. */
/** @import { Report } from "./summary.js" */
import { section } from "../../home/section.js";
import { roomWords } from "../../lists/room.js";
import { api, send } from "../../net/api.js";
import { rememberSeat } from "../../storage.js";
import { failureText, t } from "../../text/index.js";
import { button, h } from "../../ui/dom.js";
import { toast } from "../../ui/overlays.js";
import { prepareLesson } from "./prepare.js";
import { lessonTime, showReport } from "./report.js";

/** @typedef {{match: string, room: string, at: number, players: number}} Entry */

/**
 * Makes a new classroom, since the lesson's own may have expired or have another list by now.
 * @param {Report} report
 * @param {string[]} picked
 */
async function playInNewRoom({ size, lines, words = [], clues = [] }, picked) {
  const rules = { caller: "host", claim: true, places: 3, ties: "share", late_cards: true, filter_names: true };
  const options = { ...rules, words: true, size, lines };
  const { data: room, failure } = await api("api/rooms", {
    game: "bingo",
    options,
    private_replays: true,
    chat_off: true,
  });
  const list = { words: words.map((word, index) => ({ word, clue: clues[index] })), picked };
  const refused = failure ?? (await roomWords(room.code, room.token, list)).failure;
  if (refused) return refused;
  rememberSeat(room.code, room.token);
  location.assign(new URL(`r/${room.code}?watch`, document.baseURI));
}

/**
 * @param {Entry} entry
 * @param {() => void} changed
 */
async function open({ match }, changed) {
  const path = `api/me/reports/${match}`;
  const { data, failure } = await api(path);
  if (failure) return toast(failureText(failure));
  if (document.querySelector("dialog[open]")) return;

  async function remove() {
    if (!confirm(t("lesson.delete_sure"))) return;
    const { failure } = await send("DELETE", path);
    if (failure) return toast(failureText(failure));
    dialog.close();
    changed();
  }

  const report = { ...data.report, names: data.names };
  const dialog = showReport(report, {
    playAgain: (picked) => playInNewRoom(report, picked),
    extra: button(t("lesson.delete"), remove, { id: "delete-report", class: "button small quiet" }),
  });
}

/**
 * @param {Entry[]} entries
 * @param {() => void} changed
 */
export async function savedReportsPanel(entries, changed) {
  await prepareLesson();
  /** @param {Entry} entry */
  function row(entry) {
    const label = t("lesson.entry", { time: lessonTime(entry.at), room: entry.room, count: entry.players });
    return h(
      "li",
      {},
      button(label, () => open(entry, changed), { class: "button small" }),
    );
  }
  return section("check", t("lesson.reports"), h("ul", { class: "saved-reports" }, ...entries.map(row)));
}
