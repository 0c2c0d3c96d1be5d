import { CELL_SEARCH, placeOfCell } from "../../kit/cell-search.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { BruteForce, Grid, type Hit, type IndexNode } from "../../lib/index.ts";
import {
  boxBetween,
  centerOf,
  defineDemo,
  distanceBetween,
  keepInside,
  list,
  numbers,
  type Part,
  type Point,
  type Replay,
  type Run,
  range,
  type Stage,
  seededRandom,
  TERMS,
} from "../../player/index.ts";
import { drawPlan, drawPlayerAndCompass, drawShot, lookAt } from "./draw.ts";
import { generateLevel } from "./generated-level.ts";
import { BLOCK, type Level, type Shot, shotsIn } from "./level.ts";
import { openWad, type WadMap } from "./wad.ts";
import { WadError } from "./wad-errors.ts";
import { startWalker } from "./walker.ts";
import { ABOUT, LEGEND, REFERENCE, SCENES, WORDS } from "./words.ts";

/** In canvas units. */
const GRAB_RADIUS = 24;
/** In place of a map's position in its file. */
const GENERATED = -1;

const controls = {
  radius: range(TERMS.radius, { min: 32, max: 320, step: 16, value: 112, live: true }),
  position: numbers([], { length: 2 }),
};

type BlockmapStage = Stage<typeof controls>;

/** What is shown of the opened file. */
interface Wad {
  file?: File;
  names: string[];
  chosen: number;
  level?: Level | undefined;
}

const mapsByFile = new WeakMap<File, WadMap[]>();

const wadOf = (stage: BlockmapStage) =>
  stage.share<Wad>("wad", { names: [], chosen: GENERATED }, { outlivesRun: true });
const levelOf = (stage: BlockmapStage) => wadOf(stage).value.level ?? generateLevel(seededRandom(stage.seed).between);

async function openMap(stage: BlockmapStage, file: File, chosen = 0): Promise<void> {
  const wad = wadOf(stage);
  let maps: WadMap[] = [];
  const show = (at: number) => {
    wad.value = { file, names: maps.map(({ name }) => name), chosen: at, level: maps[at]?.read() };
    stage.notify("");
    stage.set("position", []);
    stage.opened(file);
  };
  try {
    maps = mapsByFile.get(file) ?? (await openWad(file));
    mapsByFile.set(file, maps);
    show(chosen);
  } catch (error) {
    if (!(error instanceof WadError)) throw error;
    // A damaged first map must not hide the others.
    if (file !== wad.value.file && maps.length > 1) show(GENERATED);
    stage.notify(stage.say(error.text, error.fillers));
  }
}

function mapList(stage: BlockmapStage, file: File): Part {
  const wad = wadOf(stage);
  const names = wad.value.names.map((name, at): [string, string] => [String(at), name]);
  return list(stage, WORDS.map, [[String(GENERATED), WORDS.generated], ...names], {
    name: "map",
    get: () => String(wad.value.chosen),
    set: (value) => void openMap(stage, file, Number(value)),
  });
}

/** A bullet's walk from cell to cell, up to the first solid wall. */
function startBullet(stage: BlockmapStage, level: Level, walls: Grid, cells: IndexNode[], shooter: () => Point): Run {
  const { say } = stage;
  const { solid, bounds } = level;
  const allWalls = stage.own(new BruteForce()).loadSegments(level.walls);
  const question = () => say(WORDS.bulletStart, { walls: walls.size });

  /** How many walls of the entered cells were listed by an earlier cell too. */
  function repeatsIn(entered: Replay["entered"]): number {
    const listed = entered.flatMap(({ node }) => cells[node]?.ids ?? []);
    return listed.length - new Set(listed).size;
  }

  function caption({ current, entered }: Replay, crossings: Hit[], stop = 1): string {
    if (!current) return question();
    if (current.type === "test") {
      const t = crossings.find(({ id }) => id === current.id)?.t;
      const crossed = solid[current.id] ? WORDS.wallHit : WORDS.wallOpen;
      return say(t === undefined ? WORDS.wallMiss : t > stop ? WORDS.wallBehind : crossed, {
        wall: String(current.id),
      });
    }
    const listed = cells[current.node]?.ids.length ?? 0;
    const stamped = repeatsIn(entered) - repeatsIn(entered.slice(0, -1));
    const text = listed === 0 ? WORDS.cellEmpty : stamped === 0 ? WORDS.cellNew : WORDS.cellStamped;
    return say(text, { cell: placeOfCell(current.box, { x: bounds.minX, y: bounds.minY }), listed, stamped });
  }

  return {
    draw(pen) {
      const [from, aim] = [shooter(), stage.pointer];
      const ray = [from.x, from.y, aim.x, aim.y] as const;
      const { result, steps } = walls.trace(() => walls.raycastAll(...ray));
      const stop = result.find(({ id }) => solid[id]);
      // The whole ray goes through solid walls too, so its steps are cut at the first cell behind the stop.
      const found = steps.findIndex((step) => step.type === "test" && step.id === stop?.id);
      const behind = steps.findIndex((step, at) => stop && at > found && step.type === "enter" && step.key > stop.t);
      const seen = stage.replay(behind < 0 ? steps : steps.slice(0, behind));
      allWalls.raycastAll(...ray);

      const painted = unlessAsking(stage, seen);
      const hits = stop && painted.tested.includes(stop.id);
      const t = hits ? stop.t : painted.finished ? 1 : (painted.entered.at(-1)?.key ?? 0);
      const reached = { x: from.x + t * (aim.x - from.x), y: from.y + t * (aim.y - from.y) };
      drawPlan(pen, level, painted);
      drawShot(pen, level, painted, [from, reached, aim], hits === true);
      drawPlayerAndCompass(pen, stage, from);

      const counted = {
        cellsVisited: seen.entered.length,
        tests: seen.tested.length,
        bruteForceTests: allWalls.stats.itemsTested,
        repeatsSkipped: repeatsIn(seen.entered),
      };
      const answer = say(stop ? WORDS.stopped : WORDS.unstopped, { ...counted, wall: String(stop?.id) });
      const lesson = say(counted.repeatsSkipped > 0 ? WORDS.stampsSave : WORDS.restIsFree, counted);
      const sentences = seen.stepping
        ? [caption(seen, result, stop?.t), seen.finished ? answer : ""]
        : [answer, lesson];
      return {
        readout: { ...counted, hit: stop && seen.tested.includes(stop.id) ? stop.id : null },
        counts: [
          { label: WORDS.wallTests, value: counted.tests, color: "amber" },
          { label: TERMS.bruteForce, value: counted.bruteForceTests },
          { label: CELL_SEARCH.cells, value: counted.cellsVisited, color: "blue" },
        ],
        details: [{ label: WORDS.repeats, value: counted.repeatsSkipped }],
        legend: [CELL_SEARCH.visited, LEGEND.tested, LEGEND.hit],
        sentence: sentences.join(" ").trim(),
        question: question(),
        subject: centerOf(boxBetween(from, reached)),
      };
    },
  };
}

function start(stage: BlockmapStage): Run {
  const { settings } = stage;
  const { file, names, chosen } = wadOf(stage).value;
  const level = levelOf(stage);
  const { bounds } = level;
  const walls = stage.own(new Grid({ cellSize: BLOCK, bounds })).loadSegments(level.walls);
  const cells = walls.nodes();
  const facts = {
    map: names[chosen] ?? null,
    walls: walls.size,
    things: level.things.length / 2,
    columns: (bounds.maxX - bounds.minX) / BLOCK,
    rows: (bounds.maxY - bounds.minY) / BLOCK,
    entries: cells.reduce((sum, cell) => sum + cell.ids.length, 0),
  };
  const place = () => {
    const [x = level.start.x, y = level.start.y] = settings.position;
    return keepInside(bounds, { x, y });
  };
  const walks = stage.scene === "walker";
  const put = (to: Point) => {
    const { x, y } = keepInside(bounds, to);
    const position = [Math.round(x), Math.round(y)];
    // The walker has wandered off, so even its own starting place is somewhere else.
    if (walks && position.join() === settings.position.join()) stage.play("back");
    else stage.set("position", position);
  };
  const scene = walks
    ? startWalker(stage, settings, level, walls, place())
    : startBullet(stage, level, walls, cells, place);
  const wallLegend = level.solid.includes(false) ? [LEGEND.solid, LEGEND.open] : [];
  let scale = 1;
  const grab = (at: Point) => (distanceBetween(at, place()) * scale < GRAB_RADIUS ? put : undefined);
  lookAt(stage, bounds);

  return {
    ...scene,
    ...(walks ? { click: put } : { grab, handles: () => [place()] }),
    ...(file && { panel: () => mapList(stage, file) }),
    open: (opened, choice) => openMap(stage, opened, choice as number | undefined),
    draw(pen) {
      scale = pen.lens.scale;
      const { readout, details = [], legend = [], ...report } = scene.draw(pen);
      details.push({ label: WORDS.cells, value: `${facts.columns} × ${facts.rows}` });
      if (!walks) details.push({ label: WORDS.entries, value: facts.entries });
      return { ...report, readout: { ...readout, ...facts }, details, legend: [...wallLegend, ...legend] };
    },
  };
}

const presetFor = (shot?: Shot) => shot && { values: { position: [shot.from.x, shot.from.y] }, aim: shot.aim };

export const blockmap = defineDemo({
  name: "blockmap",
  group: "grids",
  ...ABOUT,
  snippet: `import { Grid } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 1024, maxY: 1024 };
const blockmap = new Grid({ cellSize: 128, bounds });
blockmap.loadSegments([0, 20, 500, 20,  300, 0, 300, 200,  900, 600, 900, 900]);
blockmap.raycast(50, 60, 600, 60).id; // => 1
blockmap.stats.nodesEntered; // => 3
blockmap.stats.itemsTested; // => 2`,
  reference: REFERENCE,
  controls,
  main: ["scene", "radius"],
  scenes: {
    bullet: { ...SCENES.bullet, show: [] },
    walker: { ...SCENES.walker, controls: { position: { ...controls.position, live: false } } },
  },
  presets: [
    { label: { en: "Cell by cell", tr: "Hücre hücre" }, step: 0 },
    {
      label: { en: "Point-blank", tr: "Yakın mesafe" },
      scene: "bullet",
      fit: (stage) => presetFor(shotsIn(levelOf(stage), false)[0]),
    },
    {
      label: { en: "Down the corridor", tr: "Koridor boyunca" },
      scene: "bullet",
      fit: (stage) => presetFor(shotsIn(levelOf(stage), true).at(-1)),
    },
    { label: { en: "A large radius", tr: "Büyük yarıçap" }, scene: "walker", values: { radius: 256 } },
  ],
  pointer: { x: 660, y: 215 },
  start,
});
