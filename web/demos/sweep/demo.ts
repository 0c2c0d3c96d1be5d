import { besideBruteForce, testsByBruteForce } from "../../kit/counts.ts";
import { MovingBoxes } from "../../kit/movers.ts";
import { SweepAndPrune } from "../../lib/index.ts";
import { choice, defineDemo, keepInside, type Random, type Run, range, type Stage, TERMS } from "../../player/index.ts";
import { drawSweep, FIELD, type Sweep, spanOf } from "./draw.ts";
import { LEGEND, REFERENCE, WORDS } from "./words.ts";

const controls = {
  axis: choice(
    { en: "Axis", tr: "Eksen" },
    { x: { en: "Sweep along x", tr: "x boyunca süpür" }, y: { en: "Sweep along y", tr: "y boyunca süpür" } },
    { live: true },
  ),
  boxes: range({ en: "Boxes", tr: "Kutu sayısı" }, { min: 6, max: 40, step: 2, value: 20 }),
};

const MOST_NAMED = 6;
const HALF_SIZES = { minX: 13, minY: 8, maxX: 28, maxY: 12 };
const ROOM = { minX: 32, minY: 16, maxX: 568, maxY: 224 };
const PLANK_HALF_SIZES = { minX: 60, minY: 8, maxX: 130, maxY: 12 };
/** Narrower than the narrowest plank, so that all of them overlap on x. */
const COLUMN = { ...ROOM, minX: 245, maxX: 355 };

export function boxesOf(scene: string, count: number, random: Random): MovingBoxes {
  if (scene !== "pile-up") return new MovingBoxes(count, ROOM, 12, HALF_SIZES, random);
  const planks = new MovingBoxes(count, COLUMN, 12, PLANK_HALF_SIZES, random);
  for (let id = 0; id < count; id++) {
    planks.xy[2 * id + 1] = COLUMN.minY + (id * (COLUMN.maxY - COLUMN.minY)) / (count - 1);
    planks.velocities[2 * id + 1] = 0;
  }
  return planks;
}

const testsOf = (index: SweepAndPrune, query: () => unknown) =>
  index.trace(query).steps.filter((step) => step.type === "test");

/** A search of the whole plane goes down the sorted list from its start. */
const orderIn = (index: SweepAndPrune): number[] =>
  testsOf(index, () => index.searchBox(-Infinity, -Infinity, Infinity, Infinity)).map((test) => test.id);

function caption(stage: Pick<Stage, "say">, { axis, arriving, active, hits, line, boxes }: Sweep): string {
  if (arriving === undefined) return stage.say(WORDS.stepStart, { boxes: boxes.length, axis });
  const names = `{${active.slice(0, MOST_NAMED).join(", ")}${active.length > MOST_NAMED ? ", …" : ""}}`;
  const touching = hits.filter((test) => test.other === arriving).length;
  const fillers = { box: arriving, axis, at: Math.round(line), names, count: active.length, touching };
  return stage.say(active.length === 0 ? WORDS.stepAlone : WORDS.stepTests, fillers);
}

function start(stage: Stage<typeof controls>): Run {
  const movers = boxesOf(stage.scene, stage.settings.boxes, stage.random);
  const bruteForceTests = testsByBruteForce((index) => index.loadBoxes(movers.flat).countPairs());
  const indexes = { x: stage.own(new SweepAndPrune({ axis: "x" })), y: stage.own(new SweepAndPrune({ axis: "y" })) };
  return {
    tick: (seconds) => movers.move(seconds),
    draw(pen) {
      const { axis } = stage.settings;
      const { boxes, flat } = movers;
      const order = { x: orderIn(indexes.x.loadBoxes(flat)), y: orderIn(indexes.y.loadBoxes(flat)) };
      const [index, crosswise] = axis === "x" ? [indexes.x, indexes.y] : [indexes.y, indexes.x];
      const step = stage.step(boxes.length);
      const reached = order[axis].slice(0, step);
      // A test's `other` is the box that starts later, so its tests are those with the active set that it finds.
      const tests = testsOf(index, () => index.pairs()).filter((test) => reached.includes(test.other ?? -1));
      const hits = tests.filter((test) => test.hit);

      function underPointer() {
        const line = keepInside(FIELD, stage.pointer)[axis];
        const active =
          axis === "x"
            ? index.searchBox(line, -Infinity, line, Infinity)
            : index.searchBox(-Infinity, line, Infinity, line);
        return { line, active };
      }
      const atStartOf = (arriving: number | undefined) => ({
        arriving,
        line: arriving === undefined ? 2 : spanOf(boxes[arriving], axis)[0],
        active: tests.filter((test) => test.other === arriving).map((test) => test.id),
      });
      const sweep = { axis, boxes, order, hits, ...(step === undefined ? underPointer() : atStartOf(reached.at(-1))) };
      const asking = stage.guess === "asking";
      drawSweep(pen, stage, asking ? { ...sweep, active: [], hits: [] } : sweep);

      const readout = { tests: tests.length, bruteForceTests, pairs: hits.length, active: sweep.active.length };
      const fillers = { ...readout, axis, other: axis === "x" ? "y" : "x", boxes: boxes.length };
      function sentence(): string {
        if (step === boxes.length) return `${caption(stage, sweep)} ${stage.say(WORDS.done, fillers)}`;
        if (step !== undefined) return caption(stage, sweep);
        if (tests.length === bruteForceTests) return stage.say(WORDS.pileUp, fillers);
        crosswise.countPairs();
        if (crosswise.stats.itemsTested === bruteForceTests) return stage.say(WORDS.betterAxis, fillers);
        return stage.say(stage.moving ? WORDS.sweeping : WORDS.swept, fillers);
      }
      const counts = besideBruteForce(stage, TERMS.pairTests, readout.tests, bruteForceTests);
      return {
        readout,
        // A ratio would be false halfway through, and its mere presence would help a guess.
        counts: asking || reached.length < boxes.length ? counts.slice(0, 2) : counts,
        details: [
          { label: WORDS.active, value: readout.active, color: "amber" },
          { label: WORDS.pairs, value: readout.pairs, color: "red" },
        ],
        legend: asking ? [LEGEND.line] : [step ? LEGEND.arriving : LEGEND.line, LEGEND.active, LEGEND.touching],
        sentence: sentence(),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}

export const sweep = defineDemo({
  name: "sweep",
  group: "trees",
  title: { en: "Sweep and prune", tr: "Sweep and prune (süpür ve buda)" },
  summary: {
    en: "Two boxes can touch only if their intervals on an axis overlap. Sort the intervals, sweep a line along the axis, and test only the boxes that the line crosses at the same time.",
    tr: "İki kutu, ancak bir eksendeki aralıkları çakışıyorsa birbirine değebilir. Aralıkları sıralayın, bir çizgiyi eksen boyunca ilerletin ve yalnızca çizginin aynı anda kestiği kutuları test edin.",
  },
  description: {
    en: "Drifting boxes, with their intervals on x below them and on y to their right. A line crosses the boxes of the active set.",
    tr: "Hareketli kutuların x aralıkları altta, y aralıkları sağda gösteriliyor. Bir çizgi, etkin kümedeki kutuları kesiyor.",
  },
  hint: {
    en: "Point or tap to move the sweep line.",
    tr: "Süpürme çizgisini taşımak için imleci gezdirin ya da dokunun.",
  },
  snippet: `import { SweepAndPrune } from "spacepart";

const sweep = new SweepAndPrune({ axis: "x" });
sweep.loadBoxes([0, 0, 4, 2,  3, 1, 6, 3,  5, 8, 7, 9,  20, 0, 22, 2]);
[...sweep.pairs()]; // => [0, 1]
sweep.stats.itemsTested; // => 2`,
  reference: REFERENCE,
  controls,
  main: ["scene", "axis", "boxes"],
  scenes: {
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
    "pile-up": {
      label: { en: "Piled up on x", tr: "x’te yığılmış" },
      values: { boxes: 10 },
      pointer: { x: 310, y: 120 },
    },
  },
  presets: [
    { label: { en: "Box by box", tr: "Kutu kutu" }, step: 0 },
    { label: { en: "40 boxes", tr: "40 kutu" }, values: { boxes: 40 } },
    { label: { en: "The pile-up", tr: "Yığılma" }, scene: "pile-up", values: { axis: "x" } },
    { label: { en: "The pile-up along y", tr: "Yığılma, y boyunca" }, scene: "pile-up", values: { axis: "y" } },
  ],
  pointer: { x: 445, y: 120 },
  start,
});
