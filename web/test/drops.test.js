import assert from "node:assert/strict";
import { test } from "node:test";
import { setImmediate } from "node:timers/promises";
import { createDrops, MAX_WAITING } from "../static/puyo/drops.js";

/** Drops to a server that answers only when told to. */
function slowRoom() {
  const state = { played: 0, resolving: false };
  const sent = [];
  let settle;
  const send = ({ piece, column }) => {
    sent.push(`${piece}:${column}`);
    return new Promise((resolve) => {
      settle = resolve;
    });
  };
  const drops = createDrops(
    send,
    () => state,
    () => {},
  );
  async function answer(accepted, resolving = false) {
    Object.assign(state, { played: state.played + Number(accepted), resolving });
    settle(accepted);
    await setImmediate();
  }
  return { state, sent, drops, answer, drop: (column) => drops.add({ column, rotation: 0 }) };
}

test("drops made ahead of the server go out in order, and wait for a chain", async () => {
  const { state, sent, drops, answer, drop } = slowRoom();
  for (const column of [0, 5, 3]) drop(column);
  assert.deepEqual([sent, drops.piece()], [["0:0"], 3]);
  await answer(true);
  await answer(true, true);
  assert.deepEqual(sent, ["0:0", "1:5"]);
  state.resolving = false;
  drops.flush();
  await answer(true);
  assert.deepEqual([sent, drops.piece(), drops.unseen()], [["0:0", "1:5", "2:3"], 3, []]);
});

test("a refused drop takes the later ones with it, and the queue is bounded", async () => {
  const { sent, drops, answer, drop } = slowRoom();
  for (let i = 0; i < MAX_WAITING; i++) assert.ok(drop(1));
  assert.equal(drop(1), false);
  await answer(false);
  assert.deepEqual([sent, drops.piece()], [["0:1"], 0]);
});
