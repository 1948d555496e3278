/** A lesson's report: the words that were missed, and each pupil's marks. */
/** @import { Failure, Member, RoomContext } from "../../types.js" */
/** @import { Child } from "../../ui/dom.js" */
/** @import { Answer, ReportedFor } from "../events.js" */
/** @import { Report } from "./summary.js" */
import { failureText, locale, lookup, t } from "../../text/index.js";
import { button, fill, h } from "../../ui/dom.js";
import { openDialog, problemLine } from "../../ui/overlays.js";
import { csv } from "./csv.js";
import { prepareLesson } from "./prepare.js";
import { answersWith, missedCalls, wordOf } from "./summary.js";

const VERDICTS = ["right", "after_reveal", "missed", "wrong"];
const WORDS_SHOWN = 8;

/** @param {string} verdict */
const verdictName = (verdict) => lookup(`verdict.${verdict}`, verdict);

/** @param {number} at */
export const lessonTime = (at) => new Date(at).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @param {Report} report */
function byName({ players, names }) {
  const { compare } = new Intl.Collator(locale, { numeric: true });
  return [...players].sort((a, b) => compare(names[a.id], names[b.id]));
}

/**
 * One row for each mark and each miss, and one for a pupil who has neither.
 * @param {Report} report
 */
function csvRows(report) {
  /** @param {Answer} answer */
  const describe = ({ number, verdict, during }) => [
    wordOf(report, number),
    report.clues?.[number - 1] ?? "",
    verdictName(verdict),
    during ? wordOf(report, during) : "",
  ];
  const head = [t("lesson.pupil"), t("lesson.team"), t("lesson.place"), t("lesson.word"), t("lesson.clue")];
  const rows = byName(report).flatMap(({ id, team, place, answers }) => {
    const pupil = [report.names[id], team ?? "", place ?? ""];
    return (answers.length > 0 ? answers.map(describe) : [["", "", "", ""]]).map((rest) => [...pupil, ...rest]);
  });
  return [[...head, t("lesson.result"), t("lesson.marked_for")], ...rows];
}

/** @param {Report} report */
function download(report) {
  const href = URL.createObjectURL(new Blob([csv(csvRows(report))], { type: "text/csv" }));
  // Swedish writes the local time as ISO 8601 does.
  const time = new Date(report.at).toLocaleString("sv").slice(0, 16).replace(" ", "-").replace(":", "");
  h("a", { href, download: `popline-${time}.csv` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {Report} report */
function missedList(report) {
  const calls = missedCalls(report);
  if (calls.length === 0) return h("p", {}, t("lesson.none_missed"));
  const items = calls.map(({ number, missed, tried, mistakenFor }) => {
    const words = mistakenFor.map((other) => wordOf(report, other)).join(", ");
    const notes = [report.clues?.[number - 1], words && t("lesson.mistaken_for", { words })];
    return h(
      "li",
      { "--share": missed / tried },
      h("span", {}, h("bdi", {}, wordOf(report, number)), ...notes.map((note) => note && h("small", {}, note))),
      h("b", {}, t("lesson.missed_by", { missed, tried })),
    );
  });
  const list = h("ol", { class: "missed-words" }, ...items.slice(0, WORDS_SHOWN));
  const more = button(t("lesson.show_all", { count: items.length }), () => {
    fill(list, ...items);
    more.remove();
  });
  return h("div", { class: "stack" }, list, items.length > WORDS_SHOWN && more);
}

/**
 * @param {Report} report
 * @param {ReportedFor} player
 * @param {(team: number) => string} teamName
 */
function pupilRow(report, player, teamName) {
  const { id, team, place, late, left } = player;
  const notes = [
    team && teamName(team),
    place && t("lesson.placed", { place }),
    late && t("lesson.late"),
    left && t("lesson.left"),
  ];
  const groups = VERDICTS.map((verdict) => ({ verdict, answers: answersWith(player, verdict) }));
  const given = groups.filter(({ answers }) => answers.length > 0);
  /** @param {Answer} answer */
  const describe = ({ number, during }) =>
    during
      ? t("lesson.wrong_for", { word: wordOf(report, number), call: wordOf(report, during) })
      : wordOf(report, number);
  const summary = h(
    "summary",
    {},
    h("span", {}, h("bdi", {}, report.names[id]), h("small", {}, notes.filter(Boolean).join(" · "))),
    ...given.map(({ verdict, answers }) =>
      h("span", { class: `tally ${verdict}` }, `${verdictName(verdict)} ${answers.length}`),
    ),
  );
  const details = given.flatMap(({ verdict, answers }) => [
    h("dt", {}, verdictName(verdict)),
    h("dd", {}, answers.map(describe).join(", ")),
  ]);
  return h(
    "details",
    { class: "pupil" },
    summary,
    given.length > 0 ? h("dl", {}, ...details) : h("p", {}, t("lesson.no_marks")),
  );
}

/**
 * @typedef {object} ReportSetting
 * @property {(words: string[]) => Promise<Failure | null | undefined>} playAgain
 * @property {(team: number) => string} [teamName]
 * @property {Child} [extra] another button
 */

/**
 * @param {Report} report
 * @param {ReportSetting} setting
 */
export function showReport(report, { playAgain, teamName = (team) => t("lesson.team_number", { team }), extra }) {
  const missed = report.words ? missedCalls(report).map(({ number }) => wordOf(report, number)) : [];
  const problem = problemLine();
  let starting = false;

  async function again() {
    if (starting) return;
    starting = true;
    const failure = await playAgain(missed);
    starting = false;
    if (failure) problem.textContent = failureText(failure);
    else dialog.close();
  }

  const dialog = openDialog(
    t("lesson.report"),
    h(
      "div",
      { class: "stack lesson-report" },
      h("p", { class: "note" }, t("lesson.about", { time: lessonTime(report.at), calls: report.called.length })),
      h(
        "div",
        { class: "row" },
        missed.length > 0 &&
          button(t("lesson.again", { count: missed.length }), again, { id: "play-missed", class: "button primary" }),
        button(t("lesson.download"), () => download(report), { id: "download-csv", class: "button small" }),
        extra,
      ),
      problem,
      h("h3", {}, t("lesson.most_missed")),
      missedList(report),
      h("h3", {}, t("lesson.pupils", { count: report.players.length })),
      h("div", {}, ...byName(report).map((player) => pupilRow(report, player, teamName))),
    ),
  );
  dialog.classList.add("wide");
  return dialog;
}

/**
 * Opens the report of a room's latest match.
 * @param {RoomContext} context
 * @param {(team: number) => Member} teamFace
 */
export async function openRoomReport({ send, request, subscribe }, teamFace) {
  /** @type {Report | undefined} */
  let report;
  const stop = subscribe((message) => {
    if (message.type === "report") report = /** @type {any} */ (message);
  });
  await Promise.all([send({ type: "get_report" }), prepareLesson()]).finally(stop);
  // A second click may have come while the first was loading.
  if (!report || document.querySelector("dialog[open]")) return;
  showReport(report, {
    teamName: (team) => teamFace(team).name,
    playAgain: async (picked) =>
      (await request({ type: "pick_words", picked })) ??
      (await request({ type: "set_options", options: { words: true } })) ??
      request({ type: "start" }),
  });
}
