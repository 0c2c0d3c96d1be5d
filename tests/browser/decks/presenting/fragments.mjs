import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { hostsWith, stepOf } from "../support/deck.mjs";
import { plainSlide, tag } from "../support/sources.mjs";

const SIX_POINTS = 'name="quadtree" scene="six-points"';
const side = (attributes) => tag(`${attributes} style="display: inline-block; width: 48%"`);

const hosts = await hostsWith([
  { title: "query", body: tag(`${SIX_POINTS} step="0"`), fragments: 6 },
  plainSlide("after"),
  { title: "two", body: side(`${SIX_POINTS} step="0"`) + side('name="bvh" scene="six-boxes" step="3"'), fragments: 2 },
  { title: "free", body: tag('name="quadtree" step="off"'), fragments: 1 },
  { title: "guess", body: tag('name="grid" guess paused'), fragments: 1 },
  {
    title: "uncovered",
    body: `<p class="fragment" data-fragment-index="1">First this.</p>
      ${tag(`${SIX_POINTS} step="0" class="fragment" data-fragment-index="2"`)}
      <b class="fragment" data-fragment-index="9">These come</b> <b class="fragment" data-fragment-index="9">together.</b>`,
  },
  plainSlide("before"),
  { title: "alone", body: tag(`${SIX_POINTS} step="0"`) },
  plainSlide("between"),
  { title: "long", body: tag('name="quadtree" phase="build" step="0"') },
  { title: "asked", body: tag('name="grid" guess paused') },
  plainSlide("end"),
  { title: "quiz", body: tag('name="quiz" scene="ships" step="0" controls="none"') },
  { title: "appearing", body: tag(`${SIX_POINTS} step="0" class="fragment"`) },
]);

/** Nodes entered, nodes pruned and points examined after each step of the six-point query. */
const QUERY = ["0 0 0", "1 0 0", "1 1 0", "2 1 0", "2 1 1", "2 2 1", "2 3 1"];

async function progressOf(demo) {
  const { nodesEntered, nodesPruned, pointsExamined } = await demo.readout();
  return `${nodesEntered} ${nodesPruned} ${pointsExamined}`;
}

const stepCountOf = async (demo) => Number((await demo.control("steps").textContent()).split("/")[1]);
const upTo = (last) => Array.from({ length: last + 1 }, (_, step) => step);

/** What `read()` gives after each key. */
async function afterEach(deck, keys, read) {
  const seen = [];
  for (const key of keys) {
    await deck.press(key);
    seen.push(await read());
  }
  return seen;
}

for (const host of hosts) {
  describe(host.framework, () => {
    test("the clicker steps the worked example forwards, and backwards from the next slide", async (t) => {
      const deck = await host.open(t, "query");
      const progress = () => progressOf(deck.demo());
      assert.deepEqual([await progress(), ...(await afterEach(deck, Array(6).fill("PageDown"), progress))], QUERY);
      await deck.press("PageDown");
      await deck.reaches("after");
      assert.deepEqual(await afterEach(deck, Array(7).fill("PageUp"), progress), QUERY.toReversed());
    });

    test("a slide first met backwards is at its last step, and the clicker goes on from a step chosen by hand", async (t) => {
      const deck = await host.open(t, "after");
      await deck.press("PageUp");
      const demo = deck.demo();
      assert.equal(await progressOf(demo), QUERY[6]);
      await demo.control("previous").click({ clickCount: 3 });
      assert.equal(await progressOf(demo), QUERY[3]);
      await deck.hasKeyboard();
      await deck.press("PageUp");
      assert.equal(await progressOf(demo), QUERY[2]);
    });

    test("once the speaker has added steps, the clicker goes on past the fragments to the last", async (t) => {
      const deck = await host.open(t, "query");
      const demo = deck.demo();
      await demo.use("radius", 0.95);
      await deck.hasKeyboard();
      const count = await stepCountOf(demo);
      assert.ok(count > 6);
      assert.deepEqual(await afterEach(deck, Array(count).fill("PageDown"), () => stepOf(demo)), upTo(count).slice(1));
      await deck.press("PageDown");
      await deck.reaches("after");
      await deck.press("PageUp");
      assert.deepEqual(
        await afterEach(deck, Array(count).fill("PageUp"), () => stepOf(demo)),
        upTo(count - 1).toReversed(),
      );
    });

    test("with no fragments, step=0 takes the clicker to the last step and back, and then lets the deck go on", async (t) => {
      const deck = await host.open(t, "alone");
      const progress = () => progressOf(deck.demo());
      const forwards = ["PageDown", "ArrowRight", "Space", "PageDown", "ArrowDown", "PageDown"];
      assert.deepEqual([await progress(), ...(await afterEach(deck, forwards, progress))], QUERY);
      await deck.press("PageDown");
      await deck.reaches("between");
      assert.deepEqual(
        await afterEach(deck, ["PageUp", "ArrowLeft", ...Array(5).fill("PageUp")], progress),
        QUERY.toReversed(),
      );
      await deck.press("PageUp");
      await deck.reaches("before");
    });

    test("such a slide is met backwards at its last step, and Reset returns to its first", async (t) => {
      const deck = await host.open(t, "between");
      await deck.press("PageUp");
      await deck.reaches("alone");
      assert.equal(await progressOf(deck.demo()), QUERY[6]);
      await deck.demo().use("reset");
      await deck.hasKeyboard();
      await deck.press("PageDown");
      assert.equal(await progressOf(deck.demo()), QUERY[1]);
    });

    test("a run of hundreds of steps goes to its end after twenty clicks, and a guess takes one", async (t) => {
      const deck = await host.open(t, "long");
      const count = await stepCountOf(deck.demo());
      assert.ok(count > 100);
      await deck.press(...Array(19).fill("PageDown"));
      assert.deepEqual(await afterEach(deck, ["PageDown", "PageDown"], () => stepOf(deck.demo())), [20, count]);
      await deck.press("PageDown");
      await deck.reaches("asked");
      assert.doesNotMatch(await deck.demo().text(".counts"), /\d/);
      await deck.press("PageDown");
      assert.match(await deck.demo().text(".counts"), /2,647/);
      await deck.press("PageDown");
      await deck.reaches("end");
    });

    test("two demos on a slide step together from their own first steps, and step=off stays out", async (t) => {
      const deck = await host.open(t, "two");
      const steps = async () => `${await stepOf(deck.demo(0))} ${await stepOf(deck.demo(1))}`;
      const keys = ["PageDown", "PageDown", "PageUp", "PageUp"];
      assert.deepEqual(await afterEach(deck, keys, steps), ["1 4", "2 5", "1 4", "0 3"]);
      await deck.press("PageDown", "PageDown", "PageDown");
      await deck.reaches("free");
      const whole = await progressOf(deck.demo());
      await deck.press("PageDown");
      assert.equal(await progressOf(deck.demo()), whole);
    });

    test("a click reveals the counts to be guessed, and going back hides them", async (t) => {
      const deck = await host.open(t, "guess");
      const [revealed, hidden] = await afterEach(deck, ["PageDown", "PageUp"], () => deck.demo().text(".counts"));
      assert.match(revealed, /2,647.*2,316/);
      assert.doesNotMatch(hidden, /\d/);
    });

    test("a click reveals a quiz's answer, and the next goes on from a proof that was picked by hand", async (t) => {
      const deck = await host.open(t, "quiz");
      const demo = deck.demo();
      const proof = () => demo.element.locator(".proofs [aria-pressed=true]").getAttribute("name");
      assert.deepEqual(await afterEach(deck, ["PageDown", "PageDown"], proof), ["proof-0", "proof-1"]);
      assert.equal(await demo.control("option-2").getAttribute("data-verdict"), "right");
      await demo.use("proof-0");
      await deck.hasKeyboard();
      assert.deepEqual([await proof(), ...(await afterEach(deck, ["PageDown"], proof))], ["proof-0", "proof-1"]);
    });

    test("the clicker still steps after Previous is pressed at the first step", async (t) => {
      const deck = await host.open(t, "alone");
      await deck.demo().use("previous");
      await deck.hasKeyboard();
      assert.deepEqual(await afterEach(deck, ["PageDown", "PageDown"], () => stepOf(deck.demo())), [1, 2]);
    });

    if (host.framework === "reveal") {
      test("a demo that is the only fragment appears, and then steps", async (t) => {
        const deck = await host.open(t, "appearing");
        const seen = async () => [await deck.demo().element.isVisible(), await progressOf(deck.demo())];
        assert.deepEqual(await seen(), [false, QUERY[0]]);
        assert.deepEqual(await afterEach(deck, ["PageDown", "PageDown"], seen), [
          [true, QUERY[0]],
          [true, QUERY[1]],
        ]);
      });

      test("steps start once the demo is uncovered, and fragments that come together are one step", async (t) => {
        const deck = await host.open(t, "uncovered");
        assert.deepEqual(await afterEach(deck, Array(3).fill("PageDown"), () => stepOf(deck.demo())), [0, 0, 1]);
      });
    }
  });
}
