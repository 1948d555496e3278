import assert from "node:assert/strict";
import { test } from "node:test";
import { advance, EMPTY_FIELD, fromView, rightsOf, stepAt } from "../static/puyo/state.js";

const field = (floor) => EMPTY_FIELD.with(-1, floor);
const start = fromView({ field: field("RRR..."), pairs: ["RG", "BY"] });
const after = (...events) => events.reduce(advance, start);
const placed = (column, more) => ({ type: "placed", column, rotation: 0, field: field("RRRR.."), ...more });
const pop = { type: "snapshot", phase: "pop", chain: 1, score: 40, field: field("RRRR..") };
const resolved = { type: "resolved", chains: 1, score: 40, field: EMPTY_FIELD };

test("a new field replaces the position, and keeps the room's lock and speed", () => {
  const settings = [
    { type: "lock", locked: true },
    { type: "speed", step_ms: 100, option: 500 },
  ];
  const state = after(...settings, placed(3), pop, { type: "field", field: EMPTY_FIELD });
  assert.deepEqual([state.start, state.pairs, state.moves, state.played, state.score], [EMPTY_FIELD, [], [], 0, 0]);
  assert.deepEqual([state.locked, state.speed], [true, { step_ms: 100, option: 500 }]);
});

test("placing pairs records the moves and remembers the field before the first", () => {
  const { moves, played, start: first } = after(placed(3), placed(5));
  assert.deepEqual([moves.map(({ column }) => column), played, first], [[3, 5], 2, field("RRR...")]);
});

test("a recorded move keeps the later ones, and a new move drops them", () => {
  const recorded = {
    ...start,
    moves: [
      { column: 3, rotation: 0 },
      { column: 4, rotation: 1 },
    ],
  };
  assert.deepEqual(advance(recorded, placed(3, { recorded: true })).moves, recorded.moves);
  assert.deepEqual(advance(recorded, placed(0)).moves, [{ column: 0, rotation: 0 }]);
});

test("a chain runs from the pair that sets it off until it is resolved", () => {
  const trigger = placed(3, { steps: [{ score: 40 }] });
  const states = [after(placed(0)), after(trigger), after(trigger, pop), after(trigger, pop, resolved)];
  assert.deepEqual(
    states.map(({ resolving }) => resolving),
    [false, true, true, false],
  );
  assert.deepEqual(states.map(stepAt), [0, 0, 1, 2]);
  assert.equal(stepAt(after(pop, { ...pop, type: "playback", paused: true })), 1);
});

test("a hint ends the search, and lasts until the position moves on", () => {
  const asked = [
    { type: "thinking", thinking: "hint" },
    { type: "hint", move: { column: 3, rotation: 0 } },
  ];
  assert.deepEqual([after(...asked).thinking, after(...asked).hint.move.column], [undefined, 3]);
  for (const event of [placed(0), pop, { type: "auto", auto: "hard" }])
    assert.equal(after(...asked, event).hint, undefined);
});

test("rights follow the role, the lock and what is running", () => {
  const rights = (state, you = "ben", role = "player") => {
    const all = rightsOf(state, { you, role, host: "ann" });
    return ["change", "edit", "drop"].filter((right) => all[right]).join(" ");
  };
  const locked = after({ type: "lock", locked: true });
  assert.equal(rights(start), "change edit drop");
  assert.equal(rights(start, "ann", "spectator"), "");
  assert.equal(rights(locked), "");
  assert.equal(rights(locked, "ann"), "change edit drop");
  assert.equal(rights(after(pop)), "change");
  assert.equal(rights(after({ type: "auto", auto: "hard" })), "change");
  assert.equal(rights(after({ ...pop, type: "playback", paused: true })), "change edit");
  assert.equal(rights(after(placed(0), placed(1))), "change edit");
});
