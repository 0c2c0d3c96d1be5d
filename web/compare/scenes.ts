// The three made-up scenes. Sizes follow the spacing, so a scene keeps its nature at any count.

import { type Items, makeItems } from "../files/items.ts";
import { CANVAS, HEIGHT, type Point, type Random, WIDTH } from "../player/index.ts";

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

export function makeScene(name: string, count: number, random: Random): Items {
  const spacing = Math.sqrt((WIDTH * HEIGHT) / count);
  const boxes = new Float64Array(4 * count);
  for (let id = 0; id < count; id++) {
    const [{ x, y }, size] = PLACEMENTS[name](random, spacing, id);
    const [minX, minY] = [
      Math.max(0, Math.min(x - size / 2, WIDTH - size)),
      Math.max(0, Math.min(y - size / 2, HEIGHT - size)),
    ];
    boxes.set([minX, minY, minX + size, minY + size], 4 * id);
  }
  return makeItems(4, boxes);
}
