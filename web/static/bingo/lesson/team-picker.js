/** Who is in which team. A player picks their own, and the host anyone's. */
/** @import { Member, RoomContext } from "../../types.js" */
/** @import { Bingo } from "../state.js" */
import { t } from "../../text/index.js";
import { avatar } from "../../ui/avatar.js";
import { button, h, refiller } from "../../ui/dom.js";
import { openDialog } from "../../ui/overlays.js";
import { prepareLesson } from "./prepare.js";

/**
 * @param {RoomContext} context
 * @param {() => Bingo} current
 * @param {(team: number) => Member} teamFace
 */
export async function openTeamPicker({ table, send, subscribe }, current, teamFace) {
  await prepareLesson();
  if (document.querySelector("dialog[open]")) return;
  const body = h("div", { class: "stack" });
  const show = refiller(body);
  /** Whom the host is moving. */
  let moving = "";

  /** @param {string} id */
  function teamOf(id) {
    const team = current().chosen_teams?.[id] ?? 0;
    return team <= table.options.teams ? team : 0;
  }

  /** @param {Member} member */
  function nameTag({ id, name }) {
    if (!table.manages) return h("bdi", { class: "chip" }, name);
    function choose() {
      moving = moving === id ? "" : id;
      render();
    }
    const look = { id: `move-${id}`, class: "button small", "aria-pressed": String(moving === id) };
    return button(h("bdi", {}, name), choose, look);
  }

  /** @param {number} team */
  async function join(team) {
    const member = moving || table.you;
    moving = "";
    await send({ type: "set_team", member, team });
  }

  /** @param {number} team 0 for those who have none */
  function group(team) {
    const members = table.members.filter(({ id }) => teamOf(id) === team);
    const names = h("div", { class: "row" }, ...members.map(nameTag));
    if (team === 0) return members.length > 0 && h("section", {}, h("h3", {}, t("lesson.no_team")), names);
    const face = teamFace(team);
    const mover = moving || (table.role === "player" && table.you);
    const label = moving ? t("lesson.move_here") : t("lesson.join_team");
    const enter = button(label, () => join(team), { id: `team-${team}`, class: "button small" });
    const head = h(
      "div",
      { class: "row" },
      avatar(face),
      h("h3", {}, face.name),
      mover && teamOf(mover) !== team && enter,
    );
    return h("section", { class: "team" }, head, names);
  }

  function render() {
    const teams = Array.from({ length: table.options.teams }, (_, index) => group(index + 1));
    const shuffle = () => send({ type: "shuffle_teams" });
    show(
      h("p", { class: "note" }, table.manages ? t("lesson.teams_host") : t("lesson.teams_player")),
      h("div", { class: "teams" }, ...teams),
      group(0),
      table.manages && button(t("lesson.shuffle"), shuffle, { id: "shuffle-teams" }),
    );
  }

  render();
  const dialog = openDialog(t("actions.teams"), body);
  dialog.classList.add("wide");
  // The game may hear of a message after this does.
  const stop = subscribe(({ type }) => (type === "started" ? dialog.close() : queueMicrotask(render)));
  dialog.addEventListener("close", stop);
}
