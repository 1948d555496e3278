import assert from "node:assert/strict";
import { test } from "node:test";
import { bestLayout } from "../static/bingo/hall/layout.js";
import { measure, setOf } from "../static/bingo/hall/patterns.js";
import { callWords } from "../static/bingo/hall/script.js";
import { advance, freshPrizes, fromView, openGoal } from "../static/bingo/hall/state.js";

const card = [1, 2, 3, 4, 0, 6, 7, 8, 9];
const [row, column, middle] = [setOf([0, 1, 2]), setOf([0, 3, 6]), setOf([3, 4, 5])];
const lines = (need) => ({ pattern: `${need} lines`, parts: [row, column, middle], need });

test("a free cell counts, and a cell that two lines share is needed once", () => {
  assert.deepEqual(measure(lines(1), card, []), { away: 2, best: middle });
  assert.deepEqual(measure(lines(2), card, [2, 3, 4, 7]), { away: 1, best: row | column });
  assert.equal(measure(lines(2), card, [1, 2, 3, 4, 6]).away, 0);
});

test("a prize opens the next pattern, and is news until the next call", () => {
  const start = fromView({
    style: "75",
    card,
    more: [card],
    goals: [lines(1), lines(2)],
    called: [4, 6],
    claims: ["a"],
  });
  const won = advance(start, { type: "prize", pattern: "1 lines", players: ["a"], calls: 2 }, "a");
  assert.deepEqual([start.hand.length, openGoal(won).need, won.claims, freshPrizes(won).length], [2, 2, [], 1]);
  assert.deepEqual(freshPrizes(advance(won, { type: "called", number: 1 }, "a")), []);
  assert.deepEqual(advance(won, { type: "abandoned", by: "a" }, "a").hand, []);
});

test("on any phone, one to six cards keep cells that a finger can hit, and never scroll sideways", () => {
  for (const width of [296, 336, 406]) {
    for (const shape of [
      { columns: 5, rows: 5.55 },
      { columns: 9, rows: 3 },
    ]) {
      for (let count = 1; count <= 6; count++) {
        const cell = bestLayout({ width, height: 240 }, count, shape, false);
        assert.ok(Math.min(cell.width, cell.height) >= 24, JSON.stringify(cell));
        assert.ok(cell.across * (cell.width * shape.columns + 16) <= width, JSON.stringify(cell));
      }
    }
  }
});

test("the caller gives a 75-ball number its letter, in each language", () => {
  const calls = [
    ["en", "75", 15],
    ["en", "75", 16],
    ["ko", "75", 75],
    ["ja", "75", 45],
    ["en", "90", 30],
    ["en", "90", 7],
  ];
  assert.deepEqual(
    calls.map((call) => callWords(...call)),
    ["B, 15", "I, 16", "오 줄, 75번", "エヌの、45番", "3, 0. 30", "On its own, number 7"],
  );
});
