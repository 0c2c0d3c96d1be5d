// The first screen's scene: a few drifting crowds and some strays, held in all three structures at once.

import { Bvh, Grid, type Index, Quadtree } from "../../lib/index.ts";
import { type Box, type Color, HEIGHT, type Pen, type Point, replay, seededRandom } from "../../player/index.ts";

export const DOTS = 200;
export const WORLD: Box = { minX: 0, minY: 0, maxX: 408, maxY: HEIGHT };
const [RADIUS, CELL_SIZE] = [36, 34];
const CROWDS = 3;

/** A slow, looping path that keeps `margin` away from the walls. */
function wander(seconds: number, phase: number, margin: number): Point {
  const swing = (size: number, angle: number) => size / 2 + (size / 2 - margin) * Math.sin(angle);
  return { x: swing(WORLD.maxX, 0.047 * seconds + phase), y: swing(WORLD.maxY, 0.061 * seconds + 2 * phase + 0.6) };
}

const random = seededRandom(7);
/** Each dot circles its crowd's centre. A stray has a path of its own. */
const ORBITS = Array.from({ length: DOTS }, (_, id) => {
  const isStray = id % 4 === CROWDS;
  const radius = isStray ? 8 : 6 + 56 * random() ** 0.8;
  return {
    phase: isStray ? random.between(0, 100) : 2.1 * (id % 4) + 0.9,
    shift: isStray ? random.between(0, 1000) : 0,
    margin: isStray ? random.between(12, 70) : 72,
    radius,
    angle: random.between(0, 2 * Math.PI),
    turn: random.between(2, 6) / Math.max(radius, 20),
  };
});

export const dotsAt = (seconds: number): number[] =>
  ORBITS.flatMap(({ phase, shift, margin, radius, angle, turn }) => {
    const { x, y } = wander(seconds + shift, phase, margin);
    return [x + radius * Math.cos(angle + turn * seconds), y + radius * Math.sin(angle + turn * seconds)];
  });

/** Where the circle goes while nobody points. */
export const strollAt = (seconds: number): Point => wander(5 * seconds, 0.55, 70);

export interface Structure {
  name: "grid" | "quadtree" | "bvh";
  color: Color;
  index: Index;
}

export const newStructures = (): Structure[] => [
  { name: "grid", color: "blue", index: new Grid({ cellSize: CELL_SIZE, bounds: WORLD }) },
  { name: "quadtree", color: "teal", index: new Quadtree({ bounds: WORLD, capacity: 4 }) },
  { name: "bvh", color: "purple", index: new Bvh({ leafSize: 7, refit: true }) },
];

/** Draws one structure and its search. Returns the library's counts. */
export function drawSearch(pen: Pen, { name, color, index }: Structure, dots: number[], { x, y }: Point) {
  index.loadPoints(dots);
  const { result, steps } = index.trace(() => index.searchCircle(x, y, RADIUS));
  const counts = { tested: index.stats.itemsTested, found: result.length };
  const [nodes, { entered, tested, stateOf }] = [index.nodes(), replay(steps)];
  const passedBy = nodes.filter(({ leaf, ids }, at) => leaf && ids.length > 0 && stateOf(at) !== "entered");
  const opened = entered.filter(({ node }) => nodes[node]?.leaf ?? true).map(({ box }) => box);

  if (name === "grid") pen.cells(CELL_SIZE, { stroke: color, alpha: 0.45 }, WORLD);
  pen.boxes(passedBy, { fill: color, alpha: 0.08 });
  if (name !== "grid") pen.boxes(nodes, { stroke: color, alpha: 0.45 });
  pen.boxes(opened, { fill: "amber", tint: 0.22, stroke: "amber", width: 1.4 });
  pen.marks(dots, "dot", "muted", 2.1);
  pen.marks(
    dots,
    "diamond",
    "amber",
    3.6,
    tested.filter((id) => !result.includes(id)),
  );
  pen.marks(dots, "dot", "green", 3.2, result);
  pen.circle(x, y, RADIUS, { stroke: "green", width: 2.2, inside: true });
  return counts;
}
