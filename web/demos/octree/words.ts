import { SEARCH_LEGEND, SEARCH_READOUT } from "../../kit/point-search.ts";
import type { OctreeNode } from "../../lib/index.ts";
import type { LegendEntry, Stage, Text, TraceStep } from "../../player/index.ts";
import { MOST_CUBES } from "./draw.ts";

export const ABOUT = {
  title: { en: "Octree", tr: "Sekizli ağaç" },
  summary: {
    en: "Which points lie in the sphere? The octree is the quadtree in 3D: a full cube splits in eight, and a query skips every cube that the sphere cannot reach.",
    tr: "Hangi noktalar kürenin içinde? Sekizli ağaç, dörtlü ağacın üç boyutlusudur: dolan küp sekize bölünür; sorgu, kürenin ulaşamadığı her küpü budar.",
  },
  description: {
    en: "A turning cube of points, split into smaller cubes where they crowd, with a sphere as the query. Beside it are views from the top and the front.",
    tr: "Noktaların sıklaştığı yerde küçük küplere bölünmüş, dönen bir küp ve sorguyu gösteren bir küre. Yanında üstten ve önden görünüşler var.",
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
    en: "The sphere reaches this cube, {side} wide: open it and try its eight children.",
    tr: "Küre, kenarı {side} olan bu küpe ulaşıyor: küpü aç, sekiz çocuğuna bak.",
  },
  enterLeaf: {
    en: "The sphere reaches this leaf, {side} wide, which holds {count|point|points}.",
    tr: "Küre, kenarı {side} olan bu yaprağa ulaşıyor; içinde {count} nokta var.",
  },
  prune: {
    en: "The sphere does not reach this cube, {side} wide: prune it, with all that it holds.",
    tr: "Küre, kenarı {side} olan bu küpe ulaşmıyor: küpü içindekilerle birlikte buda.",
  },
  inside: { en: "Point #{id} is in the sphere: found.", tr: "#{id} noktası kürenin içinde: bulundu." },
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
  about: `Points in a cube 100 wide, and those of them in a sphere. Drag the sphere in any view; drag elsewhere to turn the cube.
The steps enter, prune and test. Only the ${MOST_CUBES} largest split cubes, and as many opened leaves, are outlined; the counts include all.`,
  attributes: {
    points: "how many there are",
    capacity: "the points that a leaf holds before it splits",
    radius: "of the sphere",
    center: "the sphere's `x,y,z`",
    turn: "degrees round the cube and above it. The cube's own slow spin is added",
  },
  scenes: { clustered: "two thirds of the points in two clusters", scattered: "points all over the cube" },
  readout: SEARCH_READOUT,
};
