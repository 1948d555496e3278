/** The Play tab: dropping pairs, walking through moves, and asking the bots. */
/** @import { GameContext } from "../types.js" */
/** @import { Move, PuyoEvent } from "./events.js" */
/** @import { Lab, Rights } from "./state.js" */
import { lookup, t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { iconButton } from "../ui/icons.js";
import { playSound } from "../ui/sound.js";
import { allow, small } from "./buttons.js";
import { releaseKeysAfterChoice } from "./choice.js";
import { createDrops } from "./drops.js";
import { describePose, poseAt, SPAWN } from "./hand.js";
import { COLUMNS } from "./state.js";
import { isTyping } from "./tools.js";

const LEVELS = ["easy", "normal", "hard", "expert"];

/** @param {string} level */
export const levelName = (level) => lookup(`builder.${level}`, level);

/**
 * @param {GameContext["send"]} send
 * @param {() => Lab} current
 * @param {() => void} render
 * @param {HTMLElement} nextPuzzle
 */
export function createPlay(send, current, render, nextPuzzle) {
  let pose = SPAWN;
  let holding = false;
  /** This person's pair set off the chain that is running, so their keys go on with the next pair. */
  let ownChain = false;
  const drops = createDrops(send, current, render);
  const spoken = h("p", { class: "unseen", role: "status" });

  /** @param {Move} next */
  function steer(next) {
    playSound(next.rotation === pose.rotation ? "move" : "rotate");
    pose = next;
    spoken.textContent = describePose(current().pairs[drops.piece()], pose);
    render();
  }

  const shift = (/** @type {number} */ by) => () => steer(poseAt(pose.column + by, pose.rotation));
  const turn = (/** @type {number} */ by) => () => steer(poseAt(pose.column, pose.rotation + by));

  function drop() {
    if (drops.add(pose)) pose = SPAWN;
    else playSound("refuse");
    render();
  }

  /** By the key's place, whatever the layout. @type {Record<string, () => unknown>} */
  const keys = {
    ArrowLeft: shift(-1),
    ArrowRight: shift(1),
    KeyZ: turn(-1),
    KeyX: turn(1),
    ArrowUp: turn(1),
    ArrowDown: drop,
  };

  /** @param {KeyboardEvent} event */
  function press(event) {
    const { code, key, target } = event;
    // The hint names Z and X, so the keys that type those work too, wherever they are.
    const act = keys[code] ?? keys[`Key${key?.toUpperCase()}`];
    if (!act || !holding || event.ctrlKey || event.metaKey || event.altKey) return;
    // A list beside the field needs only Up and Down. Any other key of the game takes the keyboard back.
    const inList = target instanceof HTMLSelectElement && target.closest(".puyo");
    if (inList && code !== "ArrowUp" && code !== "ArrowDown") target.blur();
    else if (isTyping(event)) return;
    event.preventDefault();
    event.stopPropagation();
    if (act !== drop || !event.repeat) act();
  }
  // Ahead of the field's own arrow keys.
  document.addEventListener("keydown", (event) => element.isConnected && press(event), true);

  /** A tap on a column brings the pair there, and a second drops it. @param {MouseEvent} event */
  function tap({ currentTarget, clientX, detail }) {
    if (!holding || detail === 0) return;
    const { left, width } = /** @type {Element} */ (currentTarget).getBoundingClientRect();
    const next = poseAt(Math.floor(((clientX - left) / width) * COLUMNS), pose.rotation);
    if (next.column === pose.column) drop();
    else steer(next);
  }

  /**
   * @param {string} sign
   * @param {string} label
   * @param {string} key
   */
  const padButton = (sign, label, key) => button(sign, keys[key], { "aria-label": label, title: label, id: key });
  const pad = [
    padButton("←", t("puyo.left"), "ArrowLeft"),
    padButton("→", t("puyo.right"), "ArrowRight"),
    button(t("puyo.drop"), drop, { id: "drop", class: "button primary" }),
    padButton("↺", t("puyo.turn_left"), "KeyZ"),
    padButton("↻", t("puyo.turn_right"), "KeyX"),
  ];

  const goTo = (/** @type {{played: number} | {by: number}} */ to) => send({ type: "go_to", ...to, interrupt: true });
  const back = iconButton("back", t("puyo.move_back"), () => goTo({ by: -1 }), { id: "move-back" });
  const forward = iconButton("forward", t("puyo.move_forward"), () => send({ type: "next_move" }), { id: "move-on" });
  const playAll = iconButton("play", t("puyo.play_moves"), () => send({ type: "play_moves" }), { id: "play-moves" });
  const counter = h("small", { id: "move" });
  const restart = small(t("puyo.restart"), () => goTo({ played: 0 }), { id: "start-over" });
  const hint = small(t("puyo.hint"), () => send({ type: "hint" }), { id: "hint" });
  const solve = small(t("puyo.solve"), () => send({ type: "solve" }), { id: "solve" });
  const deal = small(t("puyo.deal"), () => send({ type: "deal" }), { id: "deal" });
  const dealFirst = button(t("puyo.deal"), dealAndPlay, { id: "deal-first", class: "button primary" });
  const choices = LEVELS.map((value) => h("option", { value, selected: value === "hard" }, levelName(value)));
  const level = h("select", { id: "builder", "aria-label": t("puyo.level") }, ...choices);
  const busy = () => current().auto || current().thinking;
  const build = small("", () => send(busy() ? { type: "stop" } : { type: "build", level: level.value }), {
    id: "build",
  });
  releaseKeysAfterChoice(level);
  level.addEventListener("change", () => current().auto && send({ type: "build", level: level.value }));

  /** Its button goes once there are pairs, so the focus moves on. */
  async function dealAndPlay() {
    if (await send({ type: "deal" })) document.getElementById("drop")?.focus();
  }

  const element = h(
    "div",
    {},
    dealFirst,
    h("div", { class: "pad" }, ...pad),
    h("div", { class: "row" }, hint, solve, level, build, nextPuzzle),
    h("div", { class: "row" }, back, forward, playAll, restart, counter),
    deal,
    h("small", {}, t("puyo.keys")),
    spoken,
  );

  /**
   * @param {Lab} state
   * @param {Rights} rights
   */
  function update({ pairs, moves, played, goal, auto, thinking, resolving }, { change, edit, drop: canDrop }) {
    const canSteer = (canDrop || (change && Boolean(resolving) && ownChain)) && drops.piece() < pairs.length;
    holding = canSteer && !element.hidden;
    for (const control of pad) allow(control, canSteer);
    allow(hint, canDrop && !thinking);
    allow(solve, edit && !thinking);
    for (const control of [back, restart]) allow(control, change && played > 0);
    allow(forward, change && !auto && played < moves.length);
    allow(playAll, edit && played < moves.length);
    for (const control of [deal, dealFirst]) allow(control, edit);
    allow(build, change);
    counter.textContent = t("puyo.move_of", { played, total: moves.length });
    solve.hidden = !goal;
    level.hidden = Boolean(goal);
    dealFirst.hidden = Boolean(goal) || played < pairs.length;
    deal.hidden = Boolean(goal) || !dealFirst.hidden;
    level.disabled = !change;
    if (auto && LEVELS.includes(auto)) level.value = auto;
    build.hidden = Boolean(goal) && !busy();
    if (thinking) build.textContent = t("puyo.cancel");
    else build.textContent = auto ? t("puyo.stop") : t("puyo.build");
    if (played === pairs.length) spoken.textContent = "";
  }

  /**
   * Keeps what this person has pressed ahead for as long as the room follows their own drops.
   * @param {PuyoEvent} event one that the room's state already holds
   * @param {string} you
   */
  function follow(event, you) {
    if (event.type === "placed") ownChain = Boolean(event.by) && event.by === you;
    const overtaken = ["field", "playback", "auto"].includes(event.type) || (event.type === "placed" && !ownChain);
    if (overtaken || event.type === "resolved") ownChain = false;
    if (overtaken) drops.cancel();
    if (event.type === "placed" && !ownChain) pose = SPAWN;
    drops.flush();
  }

  return {
    element,
    update,
    follow,
    drops,
    tap,
    pose: () => (holding ? pose : undefined),
    /** @param {Move} [next] */
    hold(next = SPAWN) {
      pose = next;
    },
  };
}
