import { test } from "node:test";
import { checkHistories } from "./support/histories.mjs";

test("every index agrees with the oracle on a few items that touch and tie", () => {
  checkHistories({ count: 10, side: 8, runs: 120, steps: 50 });
});

test("every index agrees with the oracle on a hundred items", () => {
  checkHistories({ count: 120, side: 64, runs: 30, steps: 40 });
});

test("every index agrees with the oracle on trees of several levels", () => {
  checkHistories({ count: 1300, side: 400, runs: 6, steps: 24 });
});
