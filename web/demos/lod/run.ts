import { BruteForce, type LodTile, lodTiles } from "../../lib/index.ts";
import {
  CANVAS,
  centerOf,
  contains,
  HEIGHT,
  keepInside,
  type LegendEntry,
  type Pen,
  type Point,
  type Run,
  WIDTH,
} from "../../player/index.ts";
import { flatten } from "../shared/shapes.ts";
import type { LodStage } from "./controls.ts";
import { WORDS } from "./words.ts";

const LEGEND: LegendEntry[] = [
  { label: { en: "camera", tr: "kamera" }, mark: "target", color: "red" },
  { label: { en: "tile, bluer when finer", tr: "karo; inceldikçe mavileşir" }, mark: "tint", color: "blue" },
];

const nameOf = ({ z, x, y }: Omit<LodTile, "box">): string => `${z}/${x}/${y}`;

const flownFor = (seconds: number): Point => ({
  x: WIDTH * (0.5 + 0.43 * Math.sin(0.23 * seconds - 0.6)),
  y: HEIGHT * (0.5 + 0.38 * Math.sin(0.46 * seconds + 0.5)),
});

function drawName(pen: Pen, tile: LodTile): void {
  const { x, y } = centerOf(tile.box);
  const width = (tile.box.maxX - tile.box.minX) * pen.lens.scale;
  if (width < 40 || !contains(pen.visible, { x, y })) return;
  const style = { size: Math.min(22, 8 + width / 14), bold: width > 80 };
  if (pen.measure(nameOf(tile), style) < width - 2) pen.label(nameOf(tile), x, y, style);
}

function drawTiles(pen: Pen, tiles: LodTile[], under: LodTile, camera: Point): void {
  for (const { z, box } of tiles)
    pen.box(box, { fill: "blue", tint: 0.02 + 0.012 * z * (z / 1.5 + 2), stroke: "blue", alpha: 0.7 });
  pen.box(under.box, { stroke: "red", width: 2 });
  for (const tile of tiles) drawName(pen, tile);
  pen.mark(camera.x, camera.y, "target", "red", 6);
}

export function start(stage: LodStage): Run {
  const flying = stage.scene === "flight";
  const finder = stage.own(new BruteForce());
  let seconds = 0;
  const fly = (step: number) => {
    seconds += step;
  };
  stage.look(CANVAS, { maxZoom: 32 });
  return {
    ...(flying && { tick: fly }),
    draw(pen) {
      const { depth, detail } = stage.settings;
      const camera = keepInside(CANVAS, flying ? flownFor(seconds) : stage.pointer);
      const taken = stage.step(depth);
      const level = taken ?? depth;
      const tiles = lodTiles({ bounds: CANVAS, ...camera, maxDepth: level, detail });
      finder.loadBoxes(flatten(tiles.map(({ box }) => box)));
      // On a border, the later tile: tiles are half-open.
      const under = tiles[Math.max(...finder.searchCircle(camera.x, camera.y, 0))];
      drawTiles(pen, tiles, under, camera);

      const [uniform, child] = [4 ** level, nameOf(under)];
      const parent = nameOf({ z: under.z - 1, x: under.x >> 1, y: under.y >> 1 });
      const fillers = { detail, level, uniform, tiles: tiles.length, parent, child };
      return {
        readout: { tiles: tiles.length, uniformTiles: uniform, cameraTile: child },
        counts: [
          { label: WORDS.tiles, value: tiles.length, color: "blue" },
          { label: WORDS.uniform, value: uniform },
          { label: WORDS.under, value: child, color: "red" },
        ],
        legend: LEGEND,
        sentence: stage.say(level === 0 ? WORDS.root : taken === undefined ? WORDS.summary : WORDS.split, fillers),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
