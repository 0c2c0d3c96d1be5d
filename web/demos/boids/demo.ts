import { CELL_SEARCH, placeOfCell } from "../../kit/cell-search.ts";
import { testsByBruteForce } from "../../kit/counts.ts";
import { meanTests, roughTests } from "../../kit/estimates.ts";
import { Grid, SpatialIndex } from "../../lib/index.ts";
import {
  defineDemo,
  drawPlot,
  keepInside,
  type Replay,
  type Run,
  range,
  type Stage,
  TERMS,
  WIDTH,
} from "../../player/index.ts";
import { drawSky, PLOT } from "./draw.ts";
import { Flock, SIGHT, SKY } from "./flocking.ts";
import { ABOUT, LEGEND, WORDS } from "./words.ts";

const PLOTTED_SIZES = [SIGHT, 20, 28, 36, 44, 52, 60];
/** While it moves, one size is measured again every so many frames, which spreads the cost. */
const FRAMES_PER_SIZE = 10;

/** An even spread seldom needs this many times its mean. */
const BEYOND_CHANCE = 1.2;

const controls = {
  boids: range({ en: "Boids", tr: "Kuş sayısı" }, { min: 200, max: 4000, step: 200, value: 2000 }),
  "cell-size": range(TERMS.cellSize, { min: SIGHT, max: 60, step: 4, value: 20, live: true }),
};

/** The estimate is for the whole canvas, and the sky is narrower. */
const formulaTests = (boids: number, cellSize: number) => Math.round((roughTests(boids, cellSize) * WIDTH) / SKY.maxX);

function measure(flock: Flock, cellSize: number) {
  using grid = new Grid({ cellSize, bounds: SKY });
  const pairs = grid.loadCircles(flock.sights).countPairs();
  return { pairs, tests: grid.stats.itemsTested };
}

function stepCaption({ current, finished }: Replay) {
  if (!current) return WORDS.stepStart;
  if (finished) return WORDS.stepEnd;
  if (current.type !== "test") return WORDS.stepCell;
  return current.hit ? WORDS.stepNear : WORDS.stepFar;
}

/** A sentence stays up while the boids move on, so only a paused one speaks of this very frame. */
function spreadSentence({ scene, moving }: Stage, counted: Record<"tests" | "formulaTests" | "meanTests", number>) {
  const { tests, formulaTests, meanTests } = counted;
  if (scene === "flocking" && tests > BEYOND_CHANCE * meanTests) return moving ? WORDS.crowding : WORDS.crowded;
  return !moving && tests < formulaTests ? WORDS.belowFormula : WORDS.even;
}

function start(stage: Stage<typeof controls>): Run {
  const { settings, say } = stage;
  const { boids } = settings;
  const flock = new Flock(boids, stage.random);
  // Not the grid on screen, so that the path does not depend on the cell size.
  const steering = stage.scene === "flocking" ? stage.own(new SpatialIndex()) : undefined;
  if (steering) flock.warmUp(steering);
  let frame = 0;
  const formula = PLOTTED_SIZES.map((x) => ({ x, y: formulaTests(boids, x) }));
  const bruteForceTests = testsByBruteForce((index) => index.loadCircles(flock.sights).countPairs());
  const currentGrid = stage.cached(
    () => settings["cell-size"],
    () => new Grid({ cellSize: settings["cell-size"], bounds: SKY }),
  );
  const measured = stage.cached(
    () => `${frame} ${settings["cell-size"]}`,
    () => measure(flock, settings["cell-size"]),
  );
  const plotted = PLOTTED_SIZES.map((size, turn) =>
    stage.cached(
      () => (stage.moving ? Math.floor((frame / FRAMES_PER_SIZE + turn) / PLOTTED_SIZES.length) : `at ${frame}`),
      () => ({ x: size, y: measure(flock, size).tests }),
    ),
  );

  return {
    tick(seconds) {
      if (steering) flock.steer(steering, seconds);
      flock.move(seconds);
      frame++;
    },
    draw(pen) {
      const size = settings["cell-size"];
      const { pairs, tests } = measured();
      const curve = plotted.map((point) => point());
      const at = keepInside(SKY, stage.pointer);
      const grid = currentGrid().loadPoints(flock.xy);
      const seen = stage.replay(grid.trace(() => grid.searchCircle(at.x, at.y, SIGHT)).steps);
      const isAsking = stage.guess === "asking";
      drawSky(pen, flock, size, at, seen, (box) => grid.searchBox(box.minX, box.minY, box.maxX, box.maxY));
      if (isAsking) pen.box(PLOT, { fill: "paper", stroke: "line" });
      else {
        drawPlot(pen, {
          area: PLOT,
          title: say(WORDS.plotTitle),
          xLabel: say(WORDS.cellSize),
          series: [
            { points: formula, color: LEGEND.formula.color, dashed: true },
            { points: curve, color: LEGEND.measured.color },
          ],
          marker: { x: size, y: tests },
          format: stage.number,
        });
      }

      const counted = {
        tests,
        bruteForceTests,
        formulaTests: formulaTests(boids, size),
        meanTests: Math.round(meanTests(boids, size, SKY)),
        pairs,
        neighbors: seen.passed.length,
      };
      const fillers = {
        ...counted,
        boids,
        size,
        sight: SIGHT,
        area: Math.round(10 * (size / SIGHT) ** 2) / 10,
        extra: Math.round((100 * tests) / counted.meanTests - 100),
        tested: seen.tested.length,
        ...(seen.entered.length > 0 && { cell: placeOfCell(seen.entered[seen.entered.length - 1].box) }),
      };
      const texts = seen.stepping
        ? [stepCaption(seen)]
        : [size === SIGHT ? WORDS.smallest : WORDS.larger, spreadSentence(stage, counted)];
      return {
        readout: { ...counted, curve: curve.map(({ x, y }) => [x, y]) },
        counts: [
          { label: TERMS.pairTests, value: tests, color: "blue" },
          { label: WORDS.byFormula, value: counted.formulaTests, color: "purple" },
          { label: TERMS.bruteForce, value: bruteForceTests },
        ],
        details: [{ label: WORDS.pairs, value: pairs }],
        legend: [CELL_SEARCH.candidate, LEGEND.neighbor, ...(isAsking ? [] : [LEGEND.measured, LEGEND.formula])],
        sentence: texts.map((text) => say(text, fillers)).join(" "),
        question: say(WORDS.question, fillers),
      };
    },
  };
}

export const boids = defineDemo({
  name: "boids",
  group: "choosing",
  ...ABOUT,
  snippet: `import { Grid } from "spacepart";

// Circles of half the sight touch when two boids see each other.
const bounds = { minX: 0, minY: 0, maxX: 480, maxY: 340 };
const sky = new Grid({ cellSize: 12, bounds });
sky.loadCircles([100, 100, 6,  110, 104, 6,  300, 200, 6]);
[...sky.pairs()]; // => [0, 1]`,
  controls,
  main: ["scene", "boids", "cell-size"],
  scenes: {
    flocking: { label: { en: "Flocking", tr: "Sürü hâlinde" } },
    uniform: { label: { en: "Evenly spread", tr: "Düzgün dağılmış" } },
  },
  presets: [
    { label: { en: "Cell size = view radius", tr: "Hücre boyu = görüş yarıçapı" }, values: { "cell-size": 12 } },
    { label: { en: "Cell size 60", tr: "Hücre boyu 60" }, values: { "cell-size": 60 } },
    { label: { en: "Where the formula holds", tr: "Formülün tuttuğu yer" }, scene: "uniform" },
    { label: { en: "4,000 boids", tr: "4.000 kuş" }, values: { boids: 4000 } },
  ],
  pointer: { x: 250, y: 170 },
  start,
});
