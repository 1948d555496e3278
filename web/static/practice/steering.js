/** Aiming and dropping a lesson's pair: by key, by button, or by a tap on a column. */
/** @import { Move } from "../puyo/events.js" */
import { describePose, poseAt, SPAWN } from "../puyo/hand.js";
import { COLUMNS } from "../puyo/state.js";
import { t } from "../text/index.js";
import { button, h } from "../ui/dom.js";
import { playSound } from "../ui/sound.js";

/**
 * @param {HTMLElement} well
 * @param {{pair: () => string | undefined, onSteer: () => void, onDrop: (move: Move) => void}} lesson
 */
export function createSteering(well, { pair, onSteer, onDrop }) {
  let pose = SPAWN;
  const spoken = h("p", { class: "unseen", role: "status" });

  /** @param {Move} next */
  function steer(next) {
    const held = pair();
    if (!held) return;
    playSound(next.rotation === pose.rotation ? "move" : "rotate");
    pose = next;
    spoken.textContent = describePose(held, pose);
    onSteer();
  }

  function drop() {
    if (!pair()) return;
    const move = pose;
    pose = SPAWN;
    onDrop(move);
  }

  const shift = (/** @type {number} */ by) => () => steer(poseAt(pose.column + by, pose.rotation));
  const turn = (/** @type {number} */ by) => () => steer(poseAt(pose.column, pose.rotation + by));

  well.addEventListener("click", ({ clientX }) => {
    const { left, width } = well.getBoundingClientRect();
    const next = poseAt(Math.floor(((clientX - left) / width) * COLUMNS), pose.rotation);
    if (next.column === pose.column) drop();
    else steer(next);
  });

  const named = (/** @type {string} */ id, /** @type {string} */ label) => ({ id, "aria-label": label, title: label });
  const pad = h(
    "div",
    { class: "lesson-pad", "data-repeatable": true },
    button("←", shift(-1), named("left", t("puyo.left"))),
    button("→", shift(1), named("right", t("puyo.right"))),
    button(t("puyo.drop"), drop, { id: "drop" }),
    button("↺", turn(-1), named("turn-left", t("puyo.turn_left"))),
    button("↻", turn(1), named("turn-right", t("puyo.turn_right"))),
    spoken,
  );

  return {
    pad,
    keys: {
      ArrowLeft: shift(-1),
      ArrowRight: shift(1),
      KeyZ: turn(-1),
      KeyX: turn(1),
      ArrowUp: turn(1),
      ArrowDown: (/** @type {KeyboardEvent} */ { repeat }) => repeat || drop(),
    },
    pose: () => pose,
    hold(next = SPAWN) {
      pose = next;
    },
  };
}
