import { lodTiles } from "../../lib/index.ts";
import {
  CANVAS,
  contains,
  defineDemo,
  HEIGHT,
  keepInside,
  type Pen,
  type Point,
  type Report,
  range,
  type Stage,
  WIDTH,
} from "../../player/index.ts";
import { drawMap, nameOf } from "./draw.ts";
import { ABOUT, LEGEND, REFERENCE, WORDS } from "./words.ts";

const controls = {
  depth: range({ en: "Finest level", tr: "En ince düzey" }, { min: 0, max: 8, value: 5, live: true }),
  detail: range({ en: "Detail", tr: "Ayrıntı" }, { min: 0.05, max: 2, step: 0.05, value: 0.5, live: true }),
};

const flownFor = (seconds: number): Point => ({
  x: WIDTH * (0.5 + 0.43 * Math.sin(0.23 * seconds - 0.6)),
  y: HEIGHT * (0.5 + 0.38 * Math.sin(0.46 * seconds + 0.5)),
});

function show(pen: Pen, stage: Stage<typeof controls>, camera: Point): Report {
  const { depth, detail } = stage.settings;
  const mapDownTo = (maxDepth: number) => {
    const tiles = lodTiles({ bounds: CANVAS, ...camera, maxDepth, detail });
    // On a border, the later tile: tiles are half-open.
    return { tiles, under: tiles[tiles.findLastIndex(({ box }) => contains(box, camera))] };
  };
  const taken = stage.step(depth);
  const level = taken ?? depth;
  const { tiles, under } = mapDownTo(level);
  const coarser = mapDownTo(Math.max(0, level - 1));
  const painted = stage.guess === "asking" ? mapDownTo(0) : { tiles, under };
  drawMap(pen, painted.tiles, painted.under, camera, !stage.moving);

  const [uniform, child] = [4 ** level, nameOf(under)];
  const added = tiles.length - coarser.tiles.length;
  const fillers = { detail, level, uniform, tiles: tiles.length, added, parent: nameOf(coarser.under), child };
  const outcome = stage.moving ? WORDS.flying : tiles.length < uniform ? WORDS.saving : WORDS.noSaving;
  const texts = taken === undefined ? [WORDS.rule, outcome] : [WORDS.split, taken < depth ? WORDS.naming : outcome];
  return {
    readout: { tiles: tiles.length, uniformTiles: uniform, cameraTile: child },
    counts: [
      { label: WORDS.tiles, value: tiles.length, color: "blue" },
      { label: WORDS.uniform, value: uniform },
      { label: WORDS.under, value: child, color: "red" },
    ],
    legend: LEGEND,
    subject: camera,
    sentence: (level === 0 ? [WORDS.root] : texts).map((text) => stage.say(text, fillers)).join(" "),
    question: [WORDS.rule, WORDS.question].map((text) => stage.say(text, fillers)).join(" "),
  };
}

export const lod = defineDemo({
  name: "lod",
  group: "trees",
  ...ABOUT,
  snippet: `import { lodTiles } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 1024, maxY: 1024 };
const tiles = lodTiles({ bounds, x: 10, y: 10, maxDepth: 5, detail: 0.5 });
tiles.length; // => 16
[tiles[1].z, tiles[1].x, tiles[1].y]; // => [5, 1, 0]`,
  reference: REFERENCE,
  controls,
  main: ["depth", "detail"],
  scenes: {
    pointer: { label: { en: "At the pointer", tr: "İmleçte" } },
    flight: {
      label: { en: "A flight", tr: "Uçuş" },
      hint: { en: "The camera flies by itself.", tr: "Kamera kendi kendine uçar." },
    },
  },
  presets: [
    { label: { en: "Level by level", tr: "Düzey düzey" }, step: 0 },
    { label: { en: "In a corner", tr: "Köşede" }, scene: "pointer", aim: { x: 10, y: 8 } },
    { label: { en: "More detail", tr: "Daha çok ayrıntı" }, values: { detail: 1 } },
    { label: { en: "Eight levels", tr: "Sekiz düzey" }, values: { depth: 8 } },
    { label: { en: "Fly over", tr: "Üzerinden uç" }, scene: "flight", plays: true },
  ],
  pointer: { x: 236, y: 112 },
  start(stage) {
    stage.look(CANVAS, { maxZoom: 32 });
    if (stage.scene === "pointer") return { draw: (pen) => show(pen, stage, keepInside(CANVAS, stage.pointer)) };
    let flown = 0;
    return {
      tick(seconds) {
        flown += seconds;
      },
      draw: (pen) => show(pen, stage, flownFor(flown)),
    };
  },
});
