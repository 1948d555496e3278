import assert from "node:assert/strict";
import { test } from "node:test";
import { csv } from "../static/bingo/lesson/csv.js";
import { dealOnPaper } from "../static/bingo/lesson/paper.js";
import { languageOf, lineToSay } from "../static/bingo/lesson/script.js";
import { missedCalls } from "../static/bingo/lesson/summary.js";
import {
  advance,
  callsAreOver,
  countedFromCards,
  fromView,
  goodMarks,
  oneCallAway,
  ranking,
  standings,
} from "../static/bingo/state.js";
import { createFollowing, switchPreset } from "../static/room/following.js";

test("text stays text in a spreadsheet", () => {
  const cellOf = (text) => csv([[text]]).slice(1, -2);
  for (const text of [
    "=1+1",
    "+82",
    "-A1",
    "@SUM(A1)",
    " =1",
    "＝1",
    "007",
    "3-1",
    "1/2",
    "1e5",
    "12:30",
    "TRUE",
    "123456789012345678",
  ]) {
    assert.equal(cellOf(text), `"'${text}"`);
  }
  for (const text of ["Ann", "김민지", "20315", "Jun-ho", "e", "a, b"]) assert.equal(cellOf(text), `"${text}"`);
  assert.equal(cellOf("a;=1"), `"a;'=1"`);
  assert.equal(csv([['say "hi"', 2]]), '\uFEFF"say ""hi""",2\r\n');
});

test("the most missed call comes first, with what was marked for it", () => {
  const pupil = (...answers) => ({
    answers: answers.map(([number, verdict, during]) => ({ number, verdict, during })),
  });
  const players = [
    pupil([1, "right"], [2, "after_reveal"], [3, "right"]),
    pupil([1, "missed"], [9, "wrong", 2], [2, "missed"]),
    pupil([8, "wrong", 2], [7, "wrong", 3], [3, "right"]),
  ];
  assert.deepEqual(missedCalls({ called: [1, 2, 3], players }), [
    { number: 2, missed: 3, tried: 3, mistakenFor: [9, 8] },
    { number: 1, missed: 1, tried: 2, mistakenFor: [] },
  ]);
});

test("paper cards hold only words on the call sheet, where ticked words come first", () => {
  const words = Array.from({ length: 50 }, (_, i) => ({ word: `w${i}` }));
  const { calls, cards } = dealOnPaper({ words, picked: ["w7"] }, { pool: 12, size: 3, count: 20 });
  assert.deepEqual([calls.length, calls[0].word, cards.length], [12, "w7", 20]);
  for (const card of cards) assert.equal(calls.filter(({ word }) => card.includes(word)).length, 9);
});

test("the voice reads a clue, and its word only once that is called", () => {
  const state = { words: ["owl", "bee"], last: { number: 1 }, clue: "꿀을 만든다" };
  assert.equal(lineToSay(state), "꿀을 만든다");
  assert.equal(lineToSay({ ...state, clue: "", last: { number: 2 } }), "bee");
  const heard = [
    ["꿀", "en"],
    ["owl", "ko"],
    ["hibou", "fr"],
    ["猫", "en"],
    ["猫", "zh"],
    ["17", "ko"],
  ];
  assert.deepEqual(
    heard.map(([text, usual]) => languageOf(text, usual)),
    ["ko", "en", "fr", "ja", "zh", "ko"],
  );
});

const card = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const lesson = fromView({
  card,
  size: 3,
  target: 1,
  claim: true,
  order: ["ann", "ben"],
  lines: { ann: 0, ben: 0 },
  winners: null,
});

test("a wrong mark makes no line and no star", () => {
  const state = { ...lesson, called: [1], marks: [1, 2] };
  assert.deepEqual([goodMarks(state), oneCallAway(state, "ann")], [[1], false]);
});

test("counts beside shown cards agree with them, and an unclaimed card stays off the podium", () => {
  const ended = { ...lesson, called: [1, 2, 3, 4, 7], winners: ["ann"], podium: [{ players: ["ann"], calls: 5 }] };
  const state = countedFromCards(ended, { ann: [1, 2, 3, 5, 4, 7, 6, 8, 9], ben: card });
  assert.deepEqual([state.lines, standings(state)], [{ ann: 1, ben: 2 }, [{ id: "ann", place: 1 }]]);
});

test("an open place is not the last call", () => {
  const stage = (turn_ms) => advance(lesson, { type: "stage", stage: "claiming", turn_ms });
  assert.deepEqual([callsAreOver(stage(5000)), callsAreOver(stage(30000))], [false, true]);
});

test("a team is ranked once, and a latecomer joins it", () => {
  const state = advance(
    { ...lesson, teams: { ann: 1, ben: 2 } },
    { type: "entered", by: "cy", names: {}, lines: 0, team: 2 },
  );
  assert.deepEqual(ranking(state, "cy"), ["cy", "ann"]);
});

test("lines that the host chose outlast any change of size, and the usual ones follow it", () => {
  const fields = [
    { name: "lines", follows: "size", initial: ({ size }) => size, range: ({ size }) => [1, 2 * size + 2] },
  ];
  const through = (lines, ...sizes) => {
    const following = createFollowing(fields, { size: 5, lines });
    return sizes.map((size) => following.edit("size", { size }).lines);
  };
  assert.deepEqual(through(3, 4, 3, 4, 7), [3, 3, 3, 3]);
  assert.deepEqual(through(12, 3, 5), [8, 12]);
  assert.deepEqual(through(5, 3, 7), [3, 7]);
});

test("a preset for a class leaves the words on, whichever was tried before it", () => {
  const classroom = { options: { lines: 2 }, keeps: ["words"] };
  for (const [words, tried] of [
    [false, true],
    [true, false],
    [true, true],
  ]) {
    const saved = { words, lines: 5 };
    const before = { options: { words: tried } };
    assert.equal({ ...saved, ...before.options, ...switchPreset(before, classroom, saved) }.words, true);
  }
});
