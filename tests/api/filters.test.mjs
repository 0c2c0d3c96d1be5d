import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { CLASSES, range, square } from "./support/indexes.mjs";
import { FAVOURS, favourTree } from "./support/parts.mjs";
import { scattered } from "./support/scenes.mjs";

/** Point i is at (i + 1, 1), so all the queries meet the items in the order of their ids. */
const ROW = range(60).flatMap((i) => [i + 1, 1]);
const QUERIES = [
  (index, filter) => index.nearest(0, 1, { filter })[0],
  (index, filter) => index.raycast(0, 1, 64, 1, { filter })?.id,
  (index, filter) => index.raycastAll(0, 1, 64, 1, { filter })[0]?.id,
];
const CHANGES = [
  (index) => index.setPoint(0, 9, 9),
  (index) => index.setBox(99, 0, 0, 9, 9),
  (index) => index.setCircle(0, 9, 9, 9),
  (index) => index.setSegment(0, 0, 0, 9, 9),
  (index) => index.loadPoints([9, 9]),
  (index) => index.delete(0),
  (index) => index.clear(),
  (index) => index.dispose(),
];
const REFUSAL = /filter cannot change the index/;
const OWN_ERROR = new Error("from the filter");

function throwOwnError() {
  throw OWN_ERROR;
}

function assertIntact(index) {
  assert.deepEqual(index.nearest(0, 1, { k: Infinity }), range(60));
  index.setPoint(0, 1, 1);
}

for (const [name, make] of CLASSES) {
  describe(`a filter on ${name}`, () => {
    const index = make().loadPoints(ROW);
    const holds = (title, check) =>
      test(title, () => {
        for (const query of QUERIES) check((filter) => query(index, filter));
        assertIntact(index);
      });

    holds("sees each id once, best first, and may refuse any number of them", (ask) => {
      for (const wanted of range(61)) {
        const seen = [];
        const found = ask((id) => seen.push(id) && id === wanted);
        assert.equal(found, wanted < 60 ? wanted : undefined);
        assert.deepEqual(seen, range(Math.max(seen.length, Math.min(wanted + 1, 60))));
      }
    });

    test("leaves raycastAll every hit that it accepts, in order", () => {
      const hits = index.raycastAll(64, 1, 0, 1, { filter: (id) => id % 20 === 3 });
      assert.deepEqual(
        hits.map((hit) => hit.id),
        [43, 23, 3],
      );
      assert.throws(() => index.raycastAll(0, 1, 64, 1, { k: 2 }), /raycastAll has no option "k"/);
    });

    holds("cannot change the index that is being queried", (ask) => {
      for (const change of CHANGES) assert.throws(() => ask(() => change(index)), REFUSAL);
    });

    holds("still cannot after a filtered query of its own", (ask) => {
      assert.throws(() => ask(() => ask(() => true) + index.delete(5)), REFUSAL);
    });

    holds("passes on its own error", (ask) => {
      assert.throws(() => ask(throwOwnError), OWN_ERROR);
    });

    holds("may query the same index, which leaves the outer query's counts alone", (ask) => {
      // Until it has its tree, a filter's queries may lead SpatialIndex to another part.
      favourTree(index);
      ask((id) => id === 20);
      const { stats } = index;
      const busy = (id) => index.countPairs() === 0 && index.searchCircle(id + 1, 1, 0)[0] === ask((n) => n === 20);
      assert.equal(ask(busy), 20);
      assert.deepEqual(index.stats, stats);
    });

    test("that accepts everything changes no count and no step", () => {
      let boxes;
      const queries = [
        (options) => boxes.nearest(20, 31, options),
        (options) => boxes.nearest(20, 31, { k: 70, ...options }),
        (options) => boxes.raycast(-9, 3, 70, 50, options),
        (options) => boxes.raycastAll(-9, 3, 70, 50, options),
        (options) => boxes.moveBox(square(20, 22), 30, 9, options),
      ];
      const busy = () => boxes.trace(() => boxes.nearest(1, 1, { k: 99 })).steps.length > 0 && boxes.pairs();
      for (const query of queries) {
        const work = (favour, options) => {
          boxes = favour(make().loadBoxes(scattered("box", 200)));
          return [boxes.trace(() => query(options)), boxes.stats];
        };
        for (const favour of Object.values(FAVOURS))
          assert.deepEqual(work(favour, { filter: () => true }), work(favour, {}));
        assert.deepEqual(work(favourTree, { filter: busy }), work(favourTree, {}));
      }
    });

    holds("is not asked again once it has thrown, and may throw anything", (ask) => {
      let calls = 0;
      const throwNothing = () => {
        calls++;
        throw undefined;
      };
      assert.throws(
        () => ask(throwNothing),
        (error) => error === undefined && calls === 1,
      );
    });

    holds("may catch the error of a filter of its own", (ask) => {
      const careful = (id) => assert.throws(() => ask(throwOwnError), OWN_ERROR) ?? id === 7;
      assert.equal(ask(careful), 7);
    });

    holds("that uses itself without end is told so", (ask) => {
      const endless = () => ask(endless);
      assert.throws(endless, /nested over 200 deep/);
    });

    holds("may change another index", (ask) => {
      const other = make();
      const found = ask((id) => other.loadPoints(ROW.slice(0, 2 * id)).size === 30);
      assert.equal(found, 30);
    });
  });
}

test("100,000 filters that move an item, throw or query leave every index working", () => {
  const indexes = CLASSES.map(([, make]) => make().loadPoints(ROW));
  const outcomeOf = (call) => {
    try {
      return call();
    } catch (error) {
      return error.message;
    }
  };
  for (const i of range(100_000)) {
    const index = indexes[i % indexes.length];
    const ask = (filter) => outcomeOf(() => QUERIES[Math.floor(i / indexes.length) % QUERIES.length](index, filter));
    assert.match(
      ask(() => index.setPoint(0, 9, 9)),
      REFUSAL,
    );
    assert.equal(ask(throwOwnError), OWN_ERROR.message);
    assert.equal(
      ask((id) => index.searchBox(2, 1, 2, 1)[0] === id),
      1,
    );
  }
  indexes.forEach(assertIntact);
});
