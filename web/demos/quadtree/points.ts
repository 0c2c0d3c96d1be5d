import { type Box, CANVAS, contains, type Point, type Random } from "../../player/index.ts";
import type { Addition, QuadtreeStage } from "./controls.ts";

export const EXAMPLE_WORLD: Box = { minX: 0, minY: 0, maxX: 8, maxY: 8 };
/** 36 canvas units to one, with the world on the left and room for its diagram on the right. */
export const EXAMPLE_VIEW: Box = { minX: -1.75, minY: -0.625, maxX: 18.25, maxY: 8.75 };
const EXAMPLE = [
  [1, 1],
  [6, 2],
  [2, 6],
  [1, 3],
  [3, 1],
  [7, 7],
].map(([x, y]) => ({ x, y }));
const INSIDE: Box = { minX: 3, minY: 3, maxX: CANVAS.maxX - 3, maxY: CANVAS.maxY - 3 };
const CLUSTER_CENTERS: Box = { minX: 70, minY: 60, maxX: CANVAS.maxX - 70, maxY: CANVAS.maxY - 60 };

const scattered = (random: Random, count: number): Point[] => Array.from({ length: count }, () => random.inBox(INSIDE));

function clustered(random: Random, count: number, center: Point, radius: number): Point[] {
  const points: Point[] = [];
  while (points.length < count) {
    const at = random.around(center, radius);
    if (contains(INSIDE, at)) points.push(at);
  }
  return points;
}

function stars(random: Random): Point[] {
  const centers = [{ x: 500, y: 120 }, ...Array.from({ length: 11 }, () => random.inBox(CLUSTER_CENTERS))];
  const clusters = centers.flatMap((center) => clustered(random, 750, center, random.between(30, 85)));
  return [...clusters, ...scattered(random, 1000)];
}

function firstPoints({ scene, random }: QuadtreeStage): Point[] {
  if (scene === "six-points") return EXAMPLE;
  if (scene === "stars") return stars(random);
  if (scene === "heap") return Array.from({ length: 120 }, () => ({ x: 500, y: 120 }));
  return [...scattered(random, 60), ...clustered(random, 60, { x: 520, y: 120 }, 90)];
}

function added(random: Random, addition: Addition): Point[] {
  if (addition === "scattered") return scattered(random, 100);
  if (addition === "clustered") return clustered(random, 100, random.inBox(CLUSTER_CENTERS), 60);
  return addition === "clear" ? [] : [addition];
}

/** The scene's points and then the user's, as x, y pairs in the order of insertion. */
export function makePoints(stage: QuadtreeStage): number[] {
  let points = [...firstPoints(stage)];
  for (const addition of stage.settings.add) {
    if (addition === "clear") points = [];
    points.push(...added(stage.random, addition));
  }
  return points.flatMap(({ x, y }) => [x, y]);
}
