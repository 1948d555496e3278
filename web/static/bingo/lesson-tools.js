/** The buttons that open a lesson's dialogs, each fetched when it is pressed. */
/** @import { GameContext, RoomContext } from "../types.js" */
/** @import { Bingo } from "./state.js" */
import { failureText, t } from "../text/index.js";
import { button } from "../ui/dom.js";
import { toast } from "../ui/overlays.js";
import { roundSize } from "./round-size.js";
import { teamFace } from "./teams.js";

/**
 * For between matches.
 * @param {GameContext} context
 * @param {() => Bingo} current
 */
export function lessonTools(context, current) {
  const { you, owner, manages, options } = context.table;
  const state = current();
  const room = /** @type {RoomContext} */ (context);

  /**
   * @param {string} id
   * @param {string} label
   * @param {() => Promise<unknown>} open
   */
  function tool(id, label, open) {
    const press = () => open().catch(() => toast(failureText({ code: "offline" })));
    return button(label, press, { id, class: "button small" });
  }

  const pool = roundSize(state.list, +options.size);
  const report = async () => (await import("./lesson/report.js")).openRoomReport(room, teamFace);
  const print = async () => (await import("./lesson/print-dialog.js")).openPrintDialog(room, pool);
  const teams = async () => (await import("./lesson/team-picker.js")).openTeamPicker(room, current, teamFace);

  const team = state.chosen_teams?.[you] ?? 0;
  const teamsLabel = team > 0 && team <= options.teams ? teamFace(team).name : t("actions.teams");
  const reported = you && you === owner && state.claim && state.winners;
  return [
    reported && tool("lesson-report", t("actions.report"), report),
    you && options.teams > 0 && tool("teams", teamsLabel, teams),
    manages && options.words && state.list.words >= options.size ** 2 && tool("print", t("actions.print"), print),
  ];
}
