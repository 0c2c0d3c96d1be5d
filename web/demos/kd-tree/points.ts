import { grown, pairsFrom } from "../../kit/shapes.ts";
import { CANVAS, centerOf, type Point, type Random } from "../../player/index.ts";

const CLUSTERS = [
  { x: 140, y: 110 },
  { x: 340, y: 235 },
  { x: 590, y: 130 },
];

export function pointsOf(scene: string, count: number, random: Random): Float64Array {
  const clustered = () => random.around(CLUSTERS[Math.floor(random() * CLUSTERS.length)], 95);
  const onRing = (): Point => {
    const [{ x, y }, angle, radius] = [centerOf(CANVAS), random.between(0, 2 * Math.PI), random.between(155, 156)];
    return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
  };
  const scattered = () => random.inBox(grown(CANVAS, -12));
  return pairsFrom(count, { clustered, ring: onRing }[scene] ?? scattered);
}
