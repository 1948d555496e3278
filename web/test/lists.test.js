import assert from "node:assert/strict";
import { test } from "node:test";
import { roundSize } from "../static/bingo/round-size.js";
import { asText, isEditOf } from "../static/lists/text.js";

test("a round has the whole of a short list, twice the card of a long one, and never less than a card", () => {
  const lists = [{ words: 0 }, { words: 200 }, { words: 201 }, { words: 300, picked: 2 }, { words: 30, sample: 40 }];
  assert.deepEqual(
    lists.map((list) => roundSize(list, 5)),
    [0, 200, 50, 25, 30],
  );
});

test("a list as text quotes only the cells that need it", () => {
  const entries = [{ word: "owl", clue: "hunts, at night" }, { word: "bee" }, { word: '12" ruler', clue: "a | b" }];
  assert.equal(asText(entries), 'owl | hunts, at night\nbee\n"12"" ruler"|"a | b"');
});

test("an edit keeps the choices made for a list, and another list does not", () => {
  assert.ok(isEditOf("owl\nbee\nant", "owl\nbee"));
  assert.ok(isEditOf("fox\nbee", "owl\nbee"));
  assert.ok(!isEditOf("cat,dog\nhen,pig", "owl\nbee"));
});
