import assert from "node:assert/strict";
import { test } from "node:test";
import { createAdviser } from "../static/practice/advice.js";
import { createAttempt } from "../static/practice/attempt.js";
import { fieldAfter, movesOnTrack } from "../static/practice/fields.js";
import { EMPTY_FIELD } from "../static/puyo/state.js";

const move = (column, rotation = 0) => ({ column, rotation });
const step = { field: EMPTY_FIELD, pairs: ["RR", "GB", "YR"], solution: [move(0, 1), move(0, 2), move(3)] };

/** A server whose answers a test gives, in any order. */
function slowServer() {
  const calls = [];
  const ask = (question) => new Promise((resolve) => calls.push({ question, resolve }));
  const answer = async (i, reply) => {
    calls[i].resolve(reply);
    await new Promise(setImmediate);
  };
  return { calls, ask, answer };
}

test("pairs land with the child where the rotation has it", () => {
  assert.deepEqual(fieldAfter(step, [move(0, 1), move(0, 2), move(2, 3)]).slice(-3), ["G.....", "BR....", "RRY..."]);
});

test("a hint keeps the moves that build the solution, however they were made", () => {
  assert.equal(movesOnTrack(step, []), 0);
  assert.equal(movesOnTrack(step, [move(1, 3), move(0, 2)]), 2);
  assert.equal(movesOnTrack(step, [move(0, 1), move(0), move(3)]), 1);
  assert.equal(movesOnTrack(step, step.solution), 2);
});

test("moves made before a slow verdict are not lost, and those after a pop are taken back", async () => {
  const server = slowServer();
  let answers = 0;
  const attempt = createAttempt(step, server.ask, () => answers++);
  for (const each of step.solution) attempt.place(each);
  assert.equal(attempt.moves.length, 3);
  await server.answer(2, { data: { verdict: "too_short", played: 2 } });
  await server.answer(1, { data: { verdict: "too_short", played: 2 } });
  await server.answer(0, { data: { verdict: "", played: 1 } });
  assert.deepEqual([attempt.moves.length, attempt.pair(), answers], [2, undefined, 1]);
});

test("a verdict on a move that was undone is ignored, and a failure can be tried again", async () => {
  const server = slowServer();
  const attempt = createAttempt(step, server.ask, () => {});
  attempt.place(move(0));
  attempt.rewind(0);
  await server.answer(0, { data: { verdict: "solved", played: 1 } });
  assert.equal(attempt.ending, undefined);

  attempt.place(move(1));
  await server.answer(1, { failure: { code: "offline" } });
  assert.deepEqual([attempt.failure.code, attempt.moves], ["offline", [move(1)]]);
  attempt.ask();
  await server.answer(2, { data: { verdict: "solved", played: 1 } });
  assert.deepEqual([attempt.failure, attempt.ending.verdict], [undefined, "solved"]);
});

test("the adviser asks one question at a time, skips those no longer wanted, and retries only when told", async () => {
  const server = slowServer();
  const asked = () => server.calls.map(({ question }) => question).join("");
  const adviser = createAdviser(server.ask, () => {});
  adviser.want(["a", "b"]);
  adviser.want(["c", "a"]);
  assert.equal(asked(), "a");
  await server.answer(0, { data: 1 });
  await server.answer(1, { failure: { code: "offline" } });
  assert.equal(asked(), "ac");
  adviser.want(["a", "c"]);
  assert.equal(asked(), "acc");
  assert.deepEqual(adviser.answerTo("a"), { data: 1 });
});
