// What is on show: the items of a made-up scene, or the part of the plane that suits a file's.

import { grown } from "../../kit/shapes.ts";
import { type Box, CANVAS, centerOf, HEIGHT, type Point, type Random, WIDTH } from "../../player/index.ts";
import { boxOf, countOf, type Items, idsInView, longerSide, makeItems } from "./files/items.ts";
import { sampleIds } from "./work/measure.ts";

const CLUSTERS = [
  { x: 40, y: 40 },
  { x: 250, y: 290 },
  { x: 440, y: 130 },
  { x: 680, y: 300 },
];
const CLUSTER_RADIUS = 28;

type Placement = (random: Random, spacing: number, id: number) => [center: Point, size: number];

const PLACEMENTS: Record<string, Placement> = {
  uniform: (random, spacing) => [random.inBox(CANVAS), spacing * random.between(0.2, 0.5)],
  clustered: (random, spacing, id) => [
    random.around(CLUSTERS[id % CLUSTERS.length], CLUSTER_RADIUS),
    spacing * random.between(0.02, 0.05),
  ],
  // A long tail of sizes, and one boss.
  mixed: (random, spacing, id) =>
    id === 0
      ? [{ x: 0.3 * WIDTH, y: 0.5 * HEIGHT }, WIDTH / 3]
      : [random.inBox(CANVAS), Math.min(HEIGHT / 5, (0.15 * spacing) / (1 - random()) ** 0.65)],
};

/** Sizes follow the spacing, so a scene keeps its nature at any count. */
export function makeScene(name: string, count: number, random: Random): Items {
  const spacing = Math.sqrt((WIDTH * HEIGHT) / count);
  const boxes = new Float64Array(4 * count);
  for (let id = 0; id < count; id++) {
    const [{ x, y }, size] = PLACEMENTS[name](random, spacing, id);
    const minX = Math.max(0, Math.min(x - size / 2, WIDTH - size));
    const minY = Math.max(0, Math.min(y - size / 2, HEIGHT - size));
    boxes.set([minX, minY, minX + size, minY + size], 4 * id);
  }
  return makeItems(4, boxes);
}

const SAMPLE = 4000;
/** The part of the items that may be left out on each side. */
const TRIMMED = 0.005;
const WORTHWHILE_ZOOM = 1.5;

/** With a margin, in the canvas's proportions. A single spot gets as much room as its coordinates can resolve. */
function worldAround(bounds: Box): Box {
  const { x, y } = centerOf(bounds);
  const box = grown(bounds, Math.max(0.03 * longerSide(bounds) || 1, 1e-10 * Math.hypot(x, y), 1e-100));
  const half = Math.max((box.maxX - box.minX) / WIDTH, (box.maxY - box.minY) / HEIGHT) / 2;
  return { minX: x - half * WIDTH, minY: y - half * HEIGHT, maxX: x + half * WIDTH, maxY: y + half * HEIGHT };
}

function boundsOfMost(items: Items): Box {
  const length = Math.min(SAMPLE, countOf(items));
  const boxes = sampleIds(items, length).map((id) => boxOf(items, id));
  const sorted = (side: keyof Box) => Float64Array.from(boxes, (box) => box[side]).sort();
  const low = Math.floor(TRIMMED * length);
  const high = length - 1 - low;
  return {
    minX: sorted("minX")[low],
    minY: sorted("minY")[low],
    maxX: sorted("maxX")[high],
    maxY: sorted("maxY")[high],
  };
}

/** A few far-off items would shrink the rest to a speck, so `most` leaves them out. */
export function framings(items: Items): Record<"all" | "most", { world: Box; outliers: number }> {
  const all = { world: worldAround(items.bounds), outliers: 0 };
  const world = worldAround(boundsOfMost(items));
  const helps = longerSide(all.world) > WORTHWHILE_ZOOM * longerSide(world);
  return { all, most: helps ? { world, outliers: countOf(items) - idsInView(items, world).length } : all };
}
