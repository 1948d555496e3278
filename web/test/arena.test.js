import assert from "node:assert/strict";
import { test } from "node:test";
import { nuisanceIcons } from "../static/puyo/nuisance.js";
import { keyName, withKey } from "../static/versus/input/key-names.js";
import { inDanger, moodOf } from "../static/versus/mood.js";
import { EMPTY_BOARD, fromView, placeOf } from "../static/versus/state.js";

test("nuisance is written in the largest icons, and what does not fit is left out", () => {
  assert.deepEqual(nuisanceIcons(1297, 6), [720, 360, 180, 30, 6, 1]);
  assert.deepEqual(nuisanceIcons(29, 5), [6, 6, 6, 6, 1]);
  assert.deepEqual(nuisanceIcons(0, 5), []);
});

const stacked = (height, ready = 0) => ({
  ...EMPTY_BOARD,
  field: EMPTY_BOARD.field.map((row, i) => (i >= 13 - height ? "..O..." : row)),
  queue: { ready, pending: 0 },
});

test("danger counts the nuisance that can fall at once", () => {
  const boards = [stacked(9), stacked(10), stacked(9, 6), stacked(4, 999), stacked(5, 30)];
  assert.deepEqual(boards.map(inDanger), [false, true, true, false, true]);
});

test("a face follows the result, then a chain, then danger", () => {
  const chaining = { ...stacked(10), chain: 2 };
  const moods = [
    moodOf(chaining, true),
    moodOf(chaining, false),
    moodOf(chaining),
    moodOf(stacked(10)),
    moodOf(stacked(1)),
  ];
  assert.deepEqual(moods, ["happy", "lost", "fierce", "worried", "calm"]);
});

test("a winner by forfeit is first, however many rounds the others won", () => {
  const state = { order: ["a", "b", "c", "d"], winners: ["c"], wins: { a: 1 } };
  assert.deepEqual(
    state.order.map((id) => placeOf(state, id)),
    [2, 3, 1, 3],
  );
});

test("a finished match shows its last boards, and a running one does not", () => {
  const view = { order: ["a"], boards: { a: EMPTY_BOARD }, final: { a: { total: 360 } } };
  assert.equal(fromView({ ...view, running: false }).boards.a.total, 360);
  assert.equal(fromView({ ...view, running: true }).boards.a.total, 0);
});

test("no two keys share a name, whichever of a layout's keys have been pressed", () => {
  const azerty = Object.entries({ KeyQ: "a", KeyA: "q", KeyW: "z", KeyZ: "w", Semicolon: "m", KeyM: "," });
  for (let pressed = 0; pressed < 2 ** azerty.length; pressed++) {
    const known = Object.fromEntries(azerty.filter((_, i) => pressed & (1 << i)));
    assert.equal(new Set(azerty.map(([code]) => keyName(known, code))).size, azerty.length);
  }
  assert.equal(keyName({ KeyW: "z" }, "KeyZ"), "W");
  assert.deepEqual(withKey({ KeyW: "z", KeyX: "x" }, "KeyZ", "Z"), { KeyX: "x", KeyZ: "Z" });
});
