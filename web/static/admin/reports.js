/** @import { Admin, Panel, Report, Room } from "./types.js" */
import { lookup, t } from "../text/index.js";
import { h, refiller } from "../ui/dom.js";
import { openDialog } from "../ui/overlays.js";
import { openBanDialog } from "./bans.js";
import { openMatchDialog } from "./matches.js";
import { action, changeOrTell, emptyItem, facts, item, list, panel, when } from "./parts.js";
import { openRoomDialog, roomContents } from "./room.js";

/** @param {Report} report */
const reasonOf = ({ reason }) => lookup(`report_reason.${reason}`, reason);

/** @param {Report} report */
const wordsOf = (report) => [
  report.text && h("p", {}, report.text),
  facts(report.room ?? t("replay.link"), report.name, when(report.at), t("admin.from", { address: report.from })),
];

/**
 * @param {Admin} admin
 * @returns {Panel}
 */
export function reportsPanel(admin) {
  const title = h("span", {}, t("admin.reports", { count: 0 }));
  const inbox = list();
  const show = refiller(inbox);
  /** @type {Report[]} */
  let reports = [];

  /** @param {Report[]} done */
  const dismiss = (done) => changeOrTell(admin, "/dismiss", { reports: done.map(({ id }) => id) });

  /** @param {Report} report */
  async function open(report) {
    /** @type {{room?: Room} | undefined} */
    const evidence = await admin.read(`/reports/${report.id}`);
    if (document.getElementById("admin-report")) return;
    const { id, room, match, from } = report;
    const bySender = reports.filter((other) => other.from === from);
    function dismissSender() {
      dialog.close();
      dismiss(bySender);
    }
    const controls = [
      room && action(`now-${id}`, t("admin.room_now"), () => openRoomDialog(admin, room)),
      match && action(`match-${id}`, t("admin.match"), () => openMatchDialog(admin, match)),
      action("ban-sender", t("admin.ban_sender"), () => openBanDialog(admin, from)),
      bySender.length > 1 &&
        action("dismiss-sender", t("admin.dismiss_all", { count: bySender.length }), dismissSender),
    ];
    const kept = evidence?.room && [
      facts(t("admin.as_reported")),
      ...roomContents(admin, evidence.room, report.member),
    ];
    const body = [...wordsOf(report), h("div", { class: "row" }, ...controls), ...(kept ?? [])];
    const dialog = openDialog(reasonOf(report), h("div", { id: "admin-report", class: "stack admin-dialog" }, ...body));
  }

  /** @param {Report} report */
  const entry = (report) =>
    item(
      [h("b", {}, reasonOf(report)), ...wordsOf(report)],
      action(`read-${report.id}`, t("admin.open"), () => open(report)),
      action(`dismiss-${report.id}`, t("admin.dismiss"), () => dismiss([report])),
    );

  return {
    element: panel("admin-reports", title, inbox),
    render(state) {
      reports = state.reports ?? [];
      title.textContent = t("admin.reports", { count: reports.length });
      show(...reports.map(entry).reverse(), reports.length === 0 && emptyItem(t("admin.no_reports")));
    },
  };
}
