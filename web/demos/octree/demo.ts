import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const octree = defineDemo({
  name: "octree",
  group: "trees",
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
  snippet: `import { Octree } from "spacepart";

const bounds = { minX: 0, minY: 0, minZ: 0, maxX: 8, maxY: 8, maxZ: 8 };
const tree = new Octree({ bounds, capacity: 1 });
tree.setPoint(0, 1, 1, 1);
tree.setPoint(1, 7, 7, 7);
tree.searchSphere(1, 1, 2, 1); // => [0]
tree.stats; // => { nodesEntered: 2, nodesPruned: 7, itemsTested: 1 }`,
  controls,
  scenes: {
    clustered: { label: { en: "Clustered", tr: "Kümeli" } },
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
  },
  presets: [
    {
      label: { en: "One split, step by step", tr: "Tek bölünme, adım adım" },
      scene: "scattered",
      values: { points: 30, radius: 22, center: [74, 26, 74] },
      step: 0,
    },
    { label: { en: "Empty space", tr: "Boş bölge" }, values: { center: [22, 22, 25] } },
    { label: { en: "In the middle", tr: "Tam ortada" }, values: { center: [50, 50, 50] } },
    { label: { en: "Capacity 2", tr: "Kapasite 2" }, values: { capacity: 2 } },
    { label: { en: "1,000 points", tr: "1.000 nokta" }, values: { points: 1000 } },
  ],
  start,
});
