import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { EMPTY_FIELD } from "../static/puyo/state.js";
import { Pair, restingCells } from "../static/versus/pair.js";

const cases = JSON.parse(readFileSync(new URL("../../room/puyo/versus/testdata/movement.json", import.meta.url)));
const moves = {
  left: (pair) => pair.shift(-1),
  right: (pair) => pair.shift(1),
  cw: (pair) => pair.turn(1),
  ccw: (pair) => pair.turn(-1),
  down: (pair) => pair.down(),
};

test("a pair moves as the server's does", () => {
  assert.ok(cases.length > 0);
  for (const { name, field, inputs, pose } of cases) {
    const pair = new Pair(field);
    for (const input of inputs) moves[input](pair);
    assert.deepEqual(pair.pose, pose, name);
  }
});

test("a pair falls a row in 16 frames and rests for 32, or in 2 and locks at once when dropped", () => {
  for (const [dropping, frames] of [
    [false, 11 * 16 + 32],
    [true, 11 * 2 + 1],
  ]) {
    const pair = new Pair(EMPTY_FIELD);
    const locks = Array.from({ length: frames }, () => pair.tick(dropping));
    assert.deepEqual([locks.indexOf(true) + 1, pair.pose.row], [frames, 12]);
  }
});

test("each half comes to rest on its own column", () => {
  const field = EMPTY_FIELD.with(-1, "R.....");
  assert.deepEqual(restingCells(field, { column: 0, rotation: 0 }), [
    [11, 0],
    [10, 0],
  ]);
  assert.deepEqual(restingCells(field, { column: 0, rotation: 1 }), [
    [11, 0],
    [12, 1],
  ]);
  assert.deepEqual(restingCells(field, { column: 0, rotation: 2 }), [
    [10, 0],
    [11, 0],
  ]);
});

test("a handicap changes how fast a pair falls, and not how fast it drops", () => {
  const field = Array(13).fill("......");
  const rowAfter = (fallFrames, dropping) => {
    const pair = new Pair(field, fallFrames);
    for (let frame = 0; frame < 16; frame++) pair.tick(dropping);
    return pair.pose.row;
  };
  assert.deepEqual([rowAfter(4, false), rowAfter(16, false), rowAfter(64, false)], [5, 2, 1]);
  assert.deepEqual([rowAfter(4, true), rowAfter(64, true)], [9, 9]);
});
