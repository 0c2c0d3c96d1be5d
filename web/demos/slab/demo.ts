import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const slab = defineDemo({
  name: "slab",
  group: "trees",
  title: { en: "Slab test", tr: "Dilim testi" },
  summary: {
    en: "Does the ray hit the box? A box is where two slabs cross. The ray is in each slab for a range of t, and it hits only if the two ranges share a moment.",
    tr: "Işın kutuya çarpıyor mu? Kutu, iki dilimin kesiştiği yerdir. Işın her dilimde bir t aralığı boyunca kalır; ancak bu iki aralık örtüşürse kutuya çarpar.",
  },
  description: {
    en: "A ray crosses an upright and a level band that meet in a box. Beside them, bars show when the ray is in each band.",
    tr: "Bir ışın, bir kutuda kesişen dikey ve yatay iki şeridi geçiyor. Yandaki çubuklar ışının her şeritte ne zaman olduğunu gösteriyor.",
  },
  hint: { en: "Drag the box, or either end of the ray.", tr: "Kutuyu ya da ışının uçlarını sürükleyin." },
  snippet: `import { aabb } from "spacepart";

const box = { minX: 4, minY: 1, maxX: 6, maxY: 4 };
const { hit, enter, slabX, slabY } = aabb.raycast(box, 0, 0, 10, 5);
slabX; // => [0.4, 0.6]
slabY; // => [0.2, 0.8]
[hit, enter]; // => [true, 0.4]`,
  controls,
  scenes: {
    hit: { label: { en: "First box", tr: "Birinci kutu" } },
    miss: { label: { en: "Second box", tr: "İkinci kutu" }, values: { box: [4, 3.5, 6, 5] } },
    parallel: { label: { en: "A parallel ray", tr: "Paralel ışın" }, values: { ray: [0, 2, 10, 2] } },
  },
  presets: [
    { label: { en: "The worked hit", tr: "Çözümlü örnek: isabet" }, step: 0 },
    { label: { en: "The worked miss", tr: "Çözümlü örnek: ıska" }, scene: "miss", step: 0 },
    { label: { en: "Parallel, inside", tr: "Paralel, içeride" }, scene: "parallel" },
    { label: { en: "Parallel, outside", tr: "Paralel, dışarıda" }, scene: "parallel", values: { ray: [0, 5, 10, 5] } },
    { label: { en: "From inside", tr: "İçeriden" }, values: { ray: [5, 2, 10, 5] } },
    { label: { en: "Too short", tr: "Çok kısa" }, values: { ray: [0, 0, 3, 1.5] } },
  ],
  start,
});
