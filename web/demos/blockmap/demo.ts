import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const blockmap = defineDemo({
  name: "blockmap",
  group: "grids",
  title: { en: "DOOM’s blockmap", tr: "DOOM’un blockmap’i" },
  summary: {
    en: "DOOM cuts a level into 128-unit cells. Each lists the walls that cross it and the things that stand in it. Drop a WAD file here to see its real maps; it never leaves your browser.",
    tr: "DOOM bölümü 128 birimlik hücrelere ayırır. Her hücre içinden geçen duvarları ve içinde duran nesneleri listeler. Gerçek haritaları görmek için buraya bir WAD dosyası bırakın; dosya tarayıcınızdan çıkmaz.",
  },
  description: {
    en: "A plan of rooms under a grid, north up. A bullet flies towards the pointer; the cells on its path are tinted and the walls that it tests are thick.",
    tr: "Izgara altında odaların planı, kuzey yukarıda. Mermi imlece doğru gidiyor; yolundaki hücreler boyalı, test ettiği duvarlar kalın.",
  },
  hint: {
    en: "Aim with the pointer, and drag the shooter. Drop a DOOM WAD to see its maps.",
    tr: "İmleçle nişan alın, nişancıyı sürükleyin. Haritalarını görmek için bir DOOM WAD dosyası bırakın.",
  },
  snippet: `import { Grid } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 1024, maxY: 1024 };
const blockmap = new Grid({ cellSize: 128, bounds });
blockmap.loadSegments([0, 20, 500, 20,  300, 0, 300, 200,  900, 600, 900, 900]);
blockmap.raycast(50, 60, 600, 60).id; // => 1
blockmap.stats.nodesEntered; // => 3
blockmap.stats.itemsTested; // => 2`,
  controls,
  scenes: {
    bullet: { label: { en: "A bullet’s walk", tr: "Merminin yolu" }, show: [] },
    walker: {
      label: { en: "Things near a walker", tr: "Yakındaki nesneler" },
      hint: {
        en: "Click to put the walker down. Drop a DOOM WAD to see its maps.",
        tr: "Oyuncuyu yerleştirmek için tıklayın. Haritalarını görmek için bir DOOM WAD dosyası bırakın.",
      },
      description: {
        en: "A plan of rooms under a grid, north up. A circle round a walker marks the things near it.",
        tr: "Izgara altında odaların planı, kuzey yukarıda. Yürüyen oyuncunun çevresindeki çember yakındaki nesneleri gösteriyor.",
      },
    },
  },
  presets: [
    { label: { en: "Cell by cell", tr: "Hücre hücre" }, step: 0 },
    { label: { en: "Point-blank", tr: "Yakın mesafe" }, aim: { x: 20, y: 300 } },
    {
      label: { en: "Down the corridor", tr: "Koridor boyunca" },
      values: { position: [120, 690] },
      aim: { x: 716, y: 100 },
    },
    { label: { en: "A long reach", tr: "Geniş erişim" }, scene: "walker", values: { radius: 256 } },
  ],
  pointer: { x: 660, y: 215 },
  start,
});
