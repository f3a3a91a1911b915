import assert from "node:assert/strict";
import { test } from "node:test";
import { JUDGE_EXAMPLES, puzzleOf, SURPRISES } from "../../web/app/examples.ts";
import { answerOf, tandem } from "./support.ts";

const titled = (title) => puzzleOf(SURPRISES.find(({ words }) => words.en[0] === title));

test("the judge's examples have the judge's answers", () => {
  assert.deepEqual(
    JUDGE_EXAMPLES.map((example) => answerOf(puzzleOf(example))),
    [3, 7, null, null, 7],
  );
});

test("the surprising boards do what their notes say", () => {
  assert.equal(answerOf(titled("Who goes first?")), 3);
  assert.equal(answerOf(titled("In each other's way")), 11);
  assert.equal(answerOf(titled("The longest 4×4")), 12);
  assert.equal(answerOf(titled("The waiting room")), 15);
  assert.equal(tandem.solve(titled("The tight corner")).reason, "no-room-to-turn");
  assert.ok(answerOf(titled("Hairpins")) > 30);
});
