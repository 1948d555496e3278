import assert from "node:assert/strict";
import { test } from "node:test";
import { EMPTY_FIELD } from "../static/puyo/state.js";
import { advance, EMPTY_BOARD, isLive, line, mayPause } from "../static/versus/state.js";

const started = { type: "started", order: ["ann", "ben"], names: {}, target: 2 };
const countdown = (round, resumed) => ({ type: "countdown", round, go_at: 1000, resumed });
const go = { type: "go" };
const after = (...events) => [started, countdown(1), ...events].reduce(advance, {});
const field = EMPTY_FIELD.with(-1, "RG....");
const placed = { type: "placed", by: "ann", field, pops: false };
const roundWon = { type: "round", winner: "ann", round: 1, wins: { ann: 1 }, reason: "defeat" };

test("pairs fall only between go and the end of the round or match", () => {
  const states = [after(), after(go), after(go, roundWon), after(go, { type: "finished", winners: [] })];
  assert.deepEqual(states.map(isLive), [false, true, false, false]);
});

test("a round's fields stay on show until the next go, which also resets the rate", () => {
  const round = [go, placed, { type: "margin", rate: 52 }, roundWon, countdown(2)];
  assert.deepEqual([after(...round).boards.ann.field, after(...round).rate], [field, 52]);
  const next = after(...round, go);
  assert.deepEqual([next.boards.ann, next.rate, next.result, next.wins], [EMPTY_BOARD, 70, undefined, { ann: 1 }]);
});

test("a round that resumes after a restart keeps its fields", () => {
  assert.deepEqual(after(go, placed, countdown(1, true), go).boards.ann.field, field);
});

test("an event changes only its player's board, and a stranger's changes nothing", () => {
  const events = [
    { type: "piece", piece: 1, pairs: ["RG"] },
    placed,
    { ...placed, pops: true },
    { type: "nuisance", field },
    { type: "lost" },
  ];
  const boards = events.map((event) => after(go, { ...event, by: "ann" }).boards);
  assert.deepEqual(
    boards.map(({ ann }) => ann.state),
    ["falling", "landed", "chain", "nuisance", "lost"],
  );
  for (const { ben } of boards) assert.deepEqual(ben, EMPTY_BOARD);
  assert.deepEqual(after(go, { ...placed, by: "cy" }), after(go));
});

test("an attack spends the all clear, and is pending on the rival until it resolves", () => {
  const resolved = (queues, all_clear) => ({ type: "resolved", by: "ann", field, queues, all_clear });
  const attack = { total: 360, queues: { ben: { ready: 0, pending: 35 } } };
  const popping = after(go, resolved({}, true), { type: "snapshot", by: "ann", phase: "pop", chain: 2, field, attack });
  const { ann, ben } = popping.boards;
  assert.deepEqual([ann.total, ann.chain, ann.all_clear, ben.queue], [360, 2, false, { ready: 0, pending: 35 }]);
  const { boards } = advance(popping, resolved({ ben: { ready: 35, pending: 0 } }, false));
  assert.deepEqual([boards.ann.chain, boards.ben.queue], [0, { ready: 35, pending: 0 }]);
});

const won = { champion: "ben", played: ["ann", "ben"] };
const people = (...ids) => ids.map((id) => ({ id, online: true }));

test("the line is the champion, newcomers, those who have played, then the offline", () => {
  const members = [{ id: "away", online: false }, ...people("ann", "ben", "cy"), { id: "bot", bot: "hard" }];
  assert.deepEqual(
    line(won, members).map(({ id }) => id),
    ["ben", "cy", "bot", "ann", "away"],
  );
});

test("a handicap's rows wait until the last round's fields are cleared", () => {
  const setup = { type: "setup", fields: { ben: EMPTY_FIELD.with(-1, "OOOOOO") }, queues: {} };
  assert.equal(after(setup, go).boards.ben.field.at(-1), "OOOOOO");
  const between = [go, { ...placed, by: "ben" }, roundWon, countdown(2), setup];
  assert.deepEqual(after(...between).boards.ben.field, field);
  assert.equal(after(...between, go).boards.ben.field.at(-1), "OOOOOO");
});

test("someone who has left is out of later rounds, and not of the next match", () => {
  const left = [go, { type: "forfeited", by: "ben", queues: {} }, roundWon, countdown(2), go];
  assert.equal(after(...left).boards.ben.state, "lost");
  assert.equal(after(...left, started).boards.ben.state, "waiting");
});

test("a pause stops play and a solo game's clock, until the next go", () => {
  const playing = after({ ...started, order: ["ann"], solo: { mode: "endless" } }, { ...go, began: 1000 });
  const paused = advance(playing, { type: "paused" }, 6000);
  const counting = advance(paused, countdown(1, true), 90_000);
  assert.deepEqual([playing, paused, counting, advance(counting, go)].map(isLive), [true, false, false, true]);
  assert.deepEqual([paused.solo.played_ms, counting.solo.played_ms], [5000, 5000]);
});

test("only the one person in a match, or its host, may pause", () => {
  const may = (you, ben) => mayPause(after(go), { you, host: "cy", members: [{ id: "ann" }, { id: "ben", ...ben }] });
  const bot = { bot: "easy" };
  assert.deepEqual([may("ann", bot), may("cy", bot), may("di", bot), may("ann", {})], [true, true, false, false]);
});
