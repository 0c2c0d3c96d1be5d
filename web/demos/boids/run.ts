import { Grid } from "../../lib/index.ts";
import { keepInside, type Replay, type Run, TERMS } from "../../player/index.ts";
import { CELL_SEARCH, placeOfCell } from "../shared/cell-search.ts";
import { testsByBruteForce } from "../shared/counts.ts";
import type { BoidsStage } from "./controls.ts";
import { Curve, exactMeanTests, formulaTests } from "./curve.ts";
import { drawBoids, drawLookout } from "./drawing.ts";
import { Flock, SIGHT, SKY } from "./flock.ts";
import { LEGEND, WORDS } from "./words.ts";

/** Long ticks taken before the first frame, so that it already shows flocks. */
const WARM_UP = { ticks: 75, seconds: 1 / 30 };

function warmUp(flock: Flock): void {
  const grid = new Grid({ cellSize: SIGHT, bounds: SKY });
  for (let tick = 0; tick < WARM_UP.ticks; tick++) {
    flock.steer(grid.loadCircles(flock.sights).pairs(), WARM_UP.seconds);
    flock.move(WARM_UP.seconds);
  }
  grid.dispose();
}

function caption(stage: BoidsStage, { current, tested, passed }: Replay): string {
  if (!current) return stage.say(WORDS.stepStart, { sight: SIGHT, boids: stage.settings.boids });
  if (current.type !== "test") return stage.say(WORDS.stepCell, { cell: placeOfCell(current.box) });
  return stage.say(current.hit ? WORDS.stepNear : WORDS.stepFar, { tested: tested.length, found: passed.length });
}

export function start(stage: BoidsStage): Run {
  const { settings } = stage;
  const flocks = stage.scene === "flocking";
  const flock = new Flock(settings.boids, stage.random);
  if (flocks) warmUp(flock);
  const curve = new Curve(flock);
  const bruteForceTests = testsByBruteForce((index) => index.loadCircles(flock.sights).countPairs());
  const currentGrid = stage.cached(
    () => settings["cell-size"],
    () => new Grid({ cellSize: settings["cell-size"], bounds: SKY }),
  );
  let ticks = 0;
  const neighbors = stage.cached(
    () => `${ticks} ${settings["cell-size"]}`,
    () => ({ pairs: currentGrid().loadCircles(flock.sights).pairs(), tests: currentGrid().stats.itemsTested }),
  );

  return {
    tick(seconds) {
      if (flocks) flock.steer(neighbors().pairs, seconds);
      flock.move(seconds);
      curve.tick();
      ticks++;
    },
    draw(pen) {
      const { boids, "cell-size": size } = settings;
      const { pairs, tests } = neighbors();
      const { x, y } = keepInside(SKY, stage.pointer);
      const grid = currentGrid().loadPoints(flock.xy);
      const seen = stage.replay(grid.trace(() => grid.searchCircle(x, y, SIGHT)).steps);
      pen.cells(size, { stroke: "blue", alpha: 0.18 }, SKY);
      drawBoids(pen, flock);
      drawLookout(pen, flock, x, y, seen);
      if (stage.guess !== "asking") curve.draw(pen, stage, { x: size, y: tests });

      const counted = {
        tests,
        bruteForceTests,
        formulaTests: formulaTests(boids, size),
        meanTests: exactMeanTests(boids, size),
        pairs: pairs.length / 2,
        neighbors: seen.passed.length,
      };
      const fillers = { ...counted, boids, size };
      return {
        readout: { ...counted, curve: curve.measured.map((point) => [point.x, point.y]) },
        counts: [
          { label: TERMS.pairTests, value: tests, color: "blue" },
          { label: WORDS.byFormula, value: counted.formulaTests, color: "purple" },
          { label: TERMS.bruteForce, value: bruteForceTests },
        ],
        details: [{ label: WORDS.pairs, value: counted.pairs }],
        legend: [CELL_SEARCH.candidate, LEGEND.neighbor, LEGEND.measured, LEGEND.formula],
        sentence: seen.stepping ? caption(stage, seen) : stage.say(flocks ? WORDS.flocking : WORDS.uniform, fillers),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
