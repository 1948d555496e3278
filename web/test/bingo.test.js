import assert from "node:assert/strict";
import { test } from "node:test";
import { fittedSize, hyphenated } from "../static/bingo/fit.js";
import { completeLines, squareShape, winningCalls } from "../static/bingo/shape.js";
import { soundOf } from "../static/bingo/sounds.js";
import { advance, contenders, fromView, label, placeOf, racing, running, standings } from "../static/bingo/state.js";

const card = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const shape = squareShape(3);
const start = fromView({
  card,
  size: 3,
  order: ["ann", "ben"],
  turn: "ann",
  lines: { ann: 0, ben: 0 },
  target: 2,
  winners: null,
});
const after = (...events) => events.reduce(advance, start);
const call = (number, more) => ({ type: "called", by: "ann", number, turn: "ben", lines: start.lines, ...more });
const finish = { type: "finished", winners: ["ann"], cards: { ann: card }, podium: [{ players: ["ann"], calls: 5 }] };

test("a call is recorded, passes the turn and takes down its clue, in a new state", () => {
  const before = structuredClone(start);
  const state = after(call(5), { type: "clue", clue: "hoots" }, call(9, { stand_in: true, clue: "hoots" }));
  assert.deepEqual([state.called, state.turn, state.clue], [[5, 9], "ben", ""]);
  assert.deepEqual(state.last, { by: "ann", number: 9, stand_in: true, clue: "hoots" });
  assert.deepEqual(start, before);
});

test("a claim shows the target's lines at least, and the next stage clears it", () => {
  const claim = { type: "claimed", by: "ben" };
  assert.deepEqual(after(claim).lines, { ann: 0, ben: 2 });
  assert.equal(after({ type: "progress", by: "ben", lines: 3 }, claim).lines.ben, 3);
  assert.deepEqual(after(claim, { type: "stage", stage: "" }).claims, []);
});

test("a player races until they claim or place, and not while arranging or without a card", () => {
  const placed = after({ type: "stage", stage: "", podium: [{ players: ["cy", "di"] }, { players: ["ben"] }] });
  assert.deepEqual(
    ["di", "ben", "ann"].map((id) => placeOf(placed, id)),
    [1, 2, 0],
  );
  assert.equal(racing(placed, "ann"), true);
  const out = [
    placed,
    after({ type: "claimed", by: "ben" }),
    after({ type: "stage", stage: "arranging" }),
    { ...start, card: null },
  ];
  for (const state of out) assert.equal(racing(state, "ben"), false);
});

test("the finish stops the clock and shows the cards", () => {
  const state = after({ type: "clock", deadline: 1000 }, finish);
  assert.deepEqual([state.turn, state.deadline, state.cards], [null, null, { ann: card }]);
  assert.deepEqual([fromView({}), start, state].map(running), [false, true, false]);
});

test("each person hears the most important change", () => {
  const line = after(call(1, { lines: { ann: 0, ben: 1 } }));
  assert.deepEqual(
    ["ann", "ben"].map((you) => soundOf(start, after(call(1)), you)[0]),
    ["call", "turn"],
  );
  assert.deepEqual(soundOf(start, line, "ben"), ["line", 0]);
  assert.deepEqual(soundOf(start, after(call(1), call(2), call(4), call(7)), "ann"), ["near"]);
  assert.deepEqual(
    ["ann", "ben"].map((you) => soundOf(start, after(finish), you)[0]),
    ["win", "lose"],
  );
  assert.equal(soundOf(start, { ...after(finish), card: null }, "spectator")[0], "win");
  assert.ok(!soundOf(start, after({ type: "finished", winners: [] }), "ann"));
  assert.ok(!soundOf(start, after({ type: "clock", deadline: 1 }), "ann"));
});

test("lines are rows, then columns, then diagonals", () => {
  assert.deepEqual(
    shape.lines.map((cells) => cells.join("")),
    ["012", "345", "678", "036", "147", "258", "048", "246"],
  );
  assert.deepEqual(completeLines(shape, card, [1, 2, 3, 5, 7, 50]), [
    [0, 1, 2],
    [2, 4, 6],
  ]);
});

test("a winning call may finish two lines at once, and a finished card has none", () => {
  assert.deepEqual(winningCalls(shape, card, [2, 3, 4, 7], 1), [1, 5]);
  assert.deepEqual(winningCalls(shape, card, [2, 3, 4, 7], 2), [1]);
  assert.deepEqual(winningCalls(shape, card, [2, 3, 4, 7], 3), []);
  assert.deepEqual(winningCalls(shape, card, [1, 2, 3], 1), []);
});

test("numbers stand for words, from 1", () => {
  assert.deepEqual([label({ words: ["owl", "bee"] }, 2), label({}, 2)], ["bee", "2"]);
});

test("lines are lit in the order in which they were finished", () => {
  assert.deepEqual(completeLines(shape, card, [7, 8, 9, 1, 2, 3]), [
    [6, 7, 8],
    [0, 1, 2],
  ]);
});

test("who is close to winning follows from the lines, or from the cards if they are open", () => {
  assert.deepEqual(contenders({ ...start, lines: { ann: 1, ben: 0 } }), { players: ["ann"], need: "line" });
  assert.deepEqual(contenders({ ...start, target: 1 }).players, []);
  const open = { ...start, called: [2, 3, 4, 7], cards: { ann: [1, 5, 6, 8, 9, 2, 3, 10, 4], ben: card } };
  assert.deepEqual(contenders(open), { players: ["ben"], need: "call" });
});

test("the podium has the places, then others by their lines while all equals fit", () => {
  const steps = (lines, more) =>
    standings(fromView({ order: Object.keys(lines), lines, winners: ["a"], ...more }))
      .map(({ id, place }) => id + place)
      .join(" ");
  assert.equal(steps({ b: 1, a: 3, c: 2, d: 1 }), "a1 c2 b3 d3");
  assert.equal(steps({ a: 3, b: 2, c: 1, d: 1, e: 1, f: 1 }), "a1 b2");
  assert.equal(steps({ a: 3, b: 2, c: 3 }, { places: 3, podium: [{ players: ["a"] }, { players: ["c"] }] }), "a1 c2");
});

test("type fits its box, keeps a short word whole, and breaks a long one evenly", () => {
  const pixels = (text, width, height) => {
    const sum = fittedSize(text).replaceAll("var(--text-width)", width).replaceAll("var(--text-height)", height);
    return Math.floor(new Function("min", "max", `return ${sum.replaceAll("px", "")}`)(Math.min, Math.max));
  };
  assert.equal(pixels("ふくろう", 82, 82), 20);
  assert.equal(pixels("열대 우림", 60, 60), 25);
  assert.equal(pixels("열대 우림", 200, 23), 20);
  assert.equal(hyphenated("photosynthesis"), "photosy\u00ADnthesis");
});
