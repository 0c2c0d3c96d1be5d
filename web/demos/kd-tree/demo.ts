import { CANVAS, centerOf, defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { Regions, showBuild } from "./regions.ts";
import { showSearch } from "./search.ts";

export const kdTree = defineDemo({
  name: "kd-tree",
  group: "trees",
  title: { en: "kd-tree", tr: "kd-ağacı" },
  summary: {
    en: "Which point is nearest? A kd-tree halves the points by x and by y in turn. The search keeps a circle through the best point so far, and skips every region outside it.",
    tr: "En yakın nokta hangisi? kd-ağacı noktaları sırayla x’e ve y’ye göre ikiye böler. Arama, o ana dek en iyi noktadan geçen bir çember tutar ve dışında kalan bölgeleri atlar.",
  },
  description: {
    en: "Points divided by vertical and horizontal lines. A circle round the pointer passes through the nearest point.",
    tr: "Dikey ve yatay çizgilerle bölünmüş noktalar. İmlecin çevresindeki çember en yakın noktadan geçiyor.",
  },
  hint: { en: "Point anywhere to find what is nearest.", tr: "En yakın noktayı bulmak için imleci gezdirin." },
  snippet: `import { KdTree } from "spacepart";

const tree = new KdTree({ leafSize: 1 });
tree.loadPoints([1, 1,  6, 2,  2, 6,  1, 3,  3, 1,  7, 7]);
tree.nearest(7, 1); // => [1]
tree.nearest(7, 1, { k: 2 }); // => [1, 4]`,
  controls,
  scenes: {
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
    clustered: { label: { en: "Clustered", tr: "Kümeli" }, pointer: { x: 440, y: 150 } },
    ring: { label: { en: "A ring", tr: "Halka" }, pointer: centerOf(CANVAS) },
  },
  presets: [
    { label: { en: "Watch the circle shrink", tr: "Çember nasıl küçülür?" }, values: { tree: true }, step: 0 },
    { label: { en: "Cut by cut", tr: "Bölme bölme" }, values: { phase: "build", points: 32 }, step: 0 },
    { label: { en: "The 5 nearest", tr: "En yakın 5" }, values: { neighbors: 5 } },
    { label: { en: "400 points", tr: "400 nokta" }, values: { points: 400 } },
    { label: { en: "The worst case", tr: "En kötü durum" }, scene: "ring" },
  ],
  pointer: { x: 445, y: 205 },
  start(stage) {
    const regions = new Regions(stage);
    return { draw: (pen) => (stage.settings.phase === "build" ? showBuild : showSearch)(pen, regions) };
  },
});
