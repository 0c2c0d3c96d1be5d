import { SEARCH_LEGEND, SEARCH_READOUT } from "../../kit/point-search.ts";
import type { OctreeNode } from "../../lib/index.ts";
import type { LegendEntry, Stage, Text, TraceStep } from "../../player/index.ts";
import { MOST_CUBES } from "./draw.ts";

export const ABOUT = {
  title: { en: "Octree", tr: "Sekizli ağaç" },
  summary: {
    en: "Which points are inside the sphere? An octree is a quadtree in 3D. A cube with too many points splits in eight, and a query skips every cube that the sphere does not reach.",
    tr: "Hangi noktalar kürenin içinde? Sekizli ağaç, dörtlü ağacın üç boyutlu hâlidir. Kapasitesi aşılan küp sekize bölünür. Sorgu, kürenin ulaşmadığı küpleri atlar.",
  },
  description: {
    en: "A rotating cube of points, split into smaller cubes where the points are dense. The query is a sphere. Beside the cube are views from the top and the front.",
    tr: "Noktalarla dolu bir küp dönüyor. Küp, noktaların sıklaştığı yerlerde küçük küplere bölünmüş. Sorguyu bir küre gösteriyor. Yanda üstten ve önden görünüşler var.",
  },
  hint: {
    en: "Drag the sphere in any view. Drag elsewhere to turn the cube.",
    tr: "Küreyi herhangi bir görünüşte sürükleyin. Küpü döndürmek için başka bir yerden sürükleyin.",
  },
};

export const WORDS = {
  top: { en: "top", tr: "üstten" },
  front: { en: "front", tr: "önden" },
  onlyLargest: { en: "The smallest cubes are not drawn.", tr: "En küçük küpler çizilmiyor." },
  enterBranch: {
    en: "The sphere reaches this cube, which is {side} wide, so check its eight children.",
    tr: "Küre, kenarı {side} birim olan bu küpe ulaşıyor. Küpün sekiz çocuğuna bak.",
  },
  enterLeaf: {
    en: "The sphere reaches this leaf, which is {side} wide and holds {count|point|points}.",
    tr: "Küre, kenarı {side} birim olan bu yaprağa ulaşıyor. Yaprakta {count} nokta var.",
  },
  prune: {
    en: "The sphere does not reach this cube, which is {side} wide, so skip it and everything in it.",
    tr: "Küre, kenarı {side} birim olan bu küpe ulaşmıyor. Küpü içindekilerle birlikte atla.",
  },
  inside: {
    en: "Point #{id} is inside the sphere, so it is added to the result.",
    tr: "#{id} noktası kürenin içinde olduğu için sonuca eklenir.",
  },
  outside: { en: "Point #{id} is outside the sphere.", tr: "#{id} noktası kürenin dışında." },
} satisfies Record<string, Text>;

const { skipped, opened, examined, found } = SEARCH_LEGEND;
export const LEGEND: LegendEntry[] = [{ ...skipped, mark: "square" }, { ...opened, mark: "frame" }, examined, found];

export function caption({ say }: Stage, step: TraceStep, nodes: OctreeNode[]): string {
  if (step.type === "test") return say(step.hit ? WORDS.inside : WORDS.outside, { id: String(step.id) });
  const { leaf, ids, minX, maxX } = nodes[step.node];
  const entering = leaf ? WORDS.enterLeaf : WORDS.enterBranch;
  return say(step.type === "prune" ? WORDS.prune : entering, { side: maxX - minX, count: ids.length });
}

export const REFERENCE = {
  about: `A sphere query among points in a cube 100 wide. At most ${MOST_CUBES} inner nodes and ${MOST_CUBES} visited
leaves are drawn, the largest first, but all are counted.`,
  attributes: {
    points: "the number of points",
    capacity: "the most points in a leaf before it splits",
    radius: "the sphere's radius",
    center: "the sphere's `x,y,z`",
    turn: "the view's angles around and above the cube, in degrees",
  },
  scenes: { clustered: "two thirds of the points in two clusters", scattered: "an even spread" },
  readout: SEARCH_READOUT,
};
