import { CELL_SEARCH, placeOfCell } from "../../kit/cell-search.ts";
import { method } from "../../kit/controls.ts";
import { besideBruteForce } from "../../kit/counts.ts";
import { pairsFrom, pointAt } from "../../kit/shapes.ts";
import { BruteForce, type Grid } from "../../lib/index.ts";
import {
  type Count,
  defineDemo,
  numbers,
  type Pen,
  type Run,
  range,
  replay,
  type Stage,
  TERMS,
} from "../../player/index.ts";
import { Armies, type Blast, BOSS_RADIUS } from "./armies.ts";
import { drawArmies, drawBlast, drawGrid, drawSearch } from "./draw.ts";
import { cellsUnder, gridOf, HitFinder, searchFor } from "./hits.ts";
import { ABOUT, LEGEND, STEPS, WORDS } from "./words.ts";

const BULLET_STOPS = [500, 1000, 2000, 3000, 5000, 10_000, 20_000, 50_000, 100_000];
/** Cells of `small` suit the small enemies. From `middle` on they do not, and from `large` on they suit the boss. */
const CELLS = { small: 20, middle: 30, large: BOSS_RADIUS };
/** Timers are coarse, so the time shown is the mean of this many frames. */
const TIMED_FRAMES = 30;
const NO_BLAST = { blastCells: 0, blastTests: 0, blastBruteForceTests: 0, pushed: 0 };

const controls = {
  method,
  bullets: range({ en: "Bullets", tr: "Mermi" }, { min: 500, max: 100_000, value: 3000, stops: BULLET_STOPS }),
  enemies: range({ en: "Enemies", tr: "Düşman" }, { min: 10, max: 500, step: 10, value: 200 }),
  "cell-size": range(TERMS.cellSize, { min: 10, max: 240, step: 10, value: 20, live: true }),
  blast: numbers([], { length: 2 }),
};

/** Draws a step of one bullet's search, and returns what its caption needs. */
function followBullet(
  pen: Pen,
  stage: Stage<typeof controls>,
  armies: Armies,
  grid: Grid,
  hitting: number[],
  step: number,
) {
  // One that hits, since the others often have nothing to test.
  let next = 0;
  const { xy: all } = armies.bullets;
  const xy = hitting.length > 0 ? pairsFrom(hitting.length, () => pointAt(all, hitting[next++])) : all;
  using index = new BruteForce().loadPoints(xy);
  const bullet = pointAt(xy, index.nearest(stage.pointer.x, stage.pointer.y)[0]);
  const { result, steps } = grid.trace(() => grid.searchCircle(bullet.x, bullet.y, 0));
  const { entered, tested } = replay(steps);
  const [{ box }] = entered;
  const size = stage.settings["cell-size"];
  drawSearch(pen, armies, size, {
    bullet,
    filled: step >= 1 ? cellsUnder(armies.enemyCircles, size) : [],
    entered: step >= 2 ? [box] : [],
    tested: step >= 3 ? tested : [],
    isHit: step >= 3 && result.length > 0,
  });
  return { cell: placeOfCell(box), tested: tested.length, found: result.length };
}

/** `share` is the part of brute force's tests that the grid needs. */
function gridSentence(share: number, grid: Grid, bossCells: number, size: number) {
  if (bossCells > 0) {
    if (size < CELLS.middle) return WORDS.bossSmallCells;
    return size < CELLS.large ? WORDS.bossMiddleCells : WORDS.bossLargeCells;
  }
  if (share > 1 / 2 && grid.nodes().length === 1) return WORDS.oneCell;
  if (share > 1 / 10) return WORDS.crowded;
  return share >= 1 / 100 ? WORDS.savesMuch : WORDS.savesNearlyAll;
}

function start(stage: Stage<typeof controls>): Run {
  const { settings, say } = stage;
  const armies = new Armies(stage.scene, settings.bullets, settings.enemies, stage.random);
  const finder = new HitFinder(stage, armies);
  const [bruteForce, smallGrid] = [stage.own(new BruteForce()), stage.own(gridOf(CELLS.small))];
  const grid = stage.cached(
    () => settings["cell-size"],
    () => gridOf(settings["cell-size"]),
  );
  const gridSize = () => (settings.method === "grid" ? settings["cell-size"] : undefined);
  // Brute force does the same work wherever things are, so one count serves every frame.
  const { tests: bruteForceTests, pairs: bruteForcePairs } = finder.measure(bruteForce);
  const sampled = !bruteForcePairs;
  const timer = stage.cached(gridSize, () => ({ times: [] as number[], mean: [] as Count[] }));
  let isStepping = false;

  // A new `blast` attribute is drawn at once, and played like a click when the run goes on.
  let playedBlast = "";
  const isBlastNew = () => controls.blast.format(settings.blast) !== playedBlast;
  const playNewBlast = () => isBlastNew() && stage.play("set-blast", ...settings.blast);
  const currentBlast = () => (isBlastNew() ? armies.blastAt(settings.blast) : armies.blast);
  const blastSearch = stage.cached(
    () => `${currentBlast()?.key} ${gridSize()}`,
    () => searchFor(currentBlast() as Blast, gridSize()),
  );

  /** Only while moving, since a paused picture must be the same everywhere. */
  function timeShown(milliseconds: number): Count[] {
    if (!stage.moving) return [];
    const timed = timer();
    if (timed.times.push(milliseconds) === TIMED_FRAMES) {
      const mean = timed.times.splice(0).reduce((sum, one) => sum + one) / TIMED_FRAMES;
      timed.mean = [{ label: WORDS.milliseconds, value: stage.number(mean, 1) }];
    }
    return timed.mean;
  }

  function countsOf(tests: number, estimated: boolean, bossCells: number): Count[] {
    const label = estimated ? WORDS.testsSampled : TERMS.pairTests;
    if (!gridSize()) return [{ label, value: tests, color: "red" }];
    const [own, brute, ...saving] = besideBruteForce(stage, label, tests, bruteForceTests);
    if (bossCells === 0) return [own, sampled ? { ...brute, label: WORDS.bruteForceSampled } : brute, ...saving];
    // Beside brute force any grid looks good, so this one stands beside the grid that suits the small enemies.
    const counts: Count[] = [{ label: WORDS.bossCells, value: bossCells, color: "purple" }, own];
    if (settings["cell-size"] <= CELLS.small) return counts;
    return [...counts, { label: WORDS.withSmallCells, value: finder.measure(smallGrid).tests }];
  }

  return {
    actions: [
      { label: WORDS.switchMethod, keys: ["g"], run: () => stage.set("method", gridSize() ? "brute" : "grid") },
    ],
    click({ x, y }) {
      // While stepping, a click only picks the bullet to follow.
      if (isStepping) return;
      playNewBlast();
      stage.play("blast", Math.round(x), Math.round(y));
    },
    react(name, values) {
      if (name === "set-blast") playedBlast = controls.blast.format(values);
      if (name === "set-blast" || name === "blast") armies.blast = armies.blastAt(values);
    },
    tick(seconds) {
      playNewBlast();
      armies.move(seconds);
    },
    draw(pen) {
      stage.look(armies.view);
      const size = gridSize();
      const isAsking = stage.guess === "asking";
      const measured = finder.measure(size ? grid() : bruteForce);
      const { tests } = measured;
      const { hits, hitting } = finder.hitsOf(measured);
      const bossCells = size && armies.boss ? cellsUnder(armies.boss.circles(BOSS_RADIUS), size) : [];
      const step = size ? stage.step(STEPS.length - 1) : undefined;
      isStepping = step !== undefined;
      const blast = isStepping || isAsking ? undefined : currentBlast();
      const search = blast && blastSearch();
      const readout = {
        tests,
        bruteForceTests,
        sampled,
        estimated: !measured.pairs,
        hits,
        bossCells: bossCells.length,
        ...(search?.counts ?? NO_BLAST),
      };

      const isFollowing = step !== undefined && step < STEPS.length - 1;
      const followed = isFollowing ? followBullet(pen, stage, armies, grid(), hitting, step) : {};
      if (!isFollowing) {
        if (size) drawGrid(pen, size, isAsking ? [] : bossCells);
        drawArmies(pen, armies, isAsking ? [] : hitting);
        if (search) drawBlast(pen, blast, search.cells);
      }

      const fillers = {
        ...followed,
        ...search?.counts,
        tests,
        bruteForceTests,
        hits,
        bullets: settings.bullets,
        enemies: settings.enemies + (armies.boss?.count ?? 0),
        size: settings["cell-size"],
        fewestBossCells: (Math.floor((2 * BOSS_RADIUS) / settings["cell-size"]) + 1) ** 2,
        sample: finder.sampleSize,
      };
      const general = size ? gridSentence(tests / bruteForceTests, grid(), bossCells.length, size) : WORDS.brute;
      const special = search ? (size ? WORDS.blast : WORDS.bruteBlast) : STEPS[step ?? -1];
      const texts = [special ?? general, ...(measured.pairs || search || isFollowing ? [] : [WORDS.sample])];

      return {
        readout,
        counts: countsOf(tests, readout.estimated, bossCells.length),
        details: [{ label: WORDS.hits, value: hits, color: "red" }, ...timeShown(measured.milliseconds)],
        legend: [LEGEND.bullet, LEGEND.enemy, LEGEND.hit, ...(search?.cells.length ? [CELL_SEARCH.visited] : [])],
        sentence: texts.map((text) => say(text, fillers)).join(" "),
        about: isStepping ? { hint: isFollowing ? WORDS.followHint : null } : undefined,
        question: say(bossCells.length > 0 ? WORDS.bossQuestion : WORDS.question, fillers),
      };
    },
  };
}

export const bullets = defineDemo({
  name: "bullets",
  group: "choosing",
  ...ABOUT,
  snippet: `import { BruteForce, Grid } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 720, maxY: 340 };
const enemies = new Grid({ cellSize: 20, bounds }).loadCircles([50, 50, 5,  300, 90, 5]);
const bullets = new BruteForce().loadPoints([10, 10,  52, 51,  600, 200]);
[...enemies.pairsWith(bullets)]; // => [0, 1]
enemies.stats.itemsTested; // => 1`,
  controls,
  main: ["scene", "bullets", "cell-size"],
  scenes: {
    battle: { label: { en: "Battle", tr: "Çatışma" } },
    boss: {
      label: { en: "The boss", tr: "Dev düşman" },
      values: { bullets: 2000, enemies: 100 },
      main: ["scene", "cell-size"],
    },
    heap: { label: { en: "All in one place", tr: "Hepsi bir yerde" }, values: { bullets: 1000, enemies: 60 } },
  },
  presets: [
    { label: { en: "Brute force", tr: "Kaba kuvvetle" }, values: { method: "brute" } },
    { label: { en: "2,000 against 500", tr: "500’e karşı 2.000" }, values: { bullets: 2000, enemies: 500 } },
    { label: { en: "100,000 bullets", tr: "100.000 mermi" }, values: { bullets: 100_000 } },
    {
      label: { en: "Boss-sized cells", tr: "Dev boyunda hücreler" },
      scene: "boss",
      values: { method: "grid", "cell-size": 240 },
    },
  ],
  start,
});
