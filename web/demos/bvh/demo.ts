import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const bvh = defineDemo({
  name: "bvh",
  group: "main",
  title: { en: "Bounding volume hierarchy", tr: "Sınırlayıcı hacim hiyerarşisi (BVH)" },
  summary: {
    en: "What does the ray hit first? A BVH wraps groups of objects in boxes, and those boxes in larger ones. A ray that misses a box misses everything in it.",
    tr: "Işın önce neye çarpar? BVH nesne gruplarını kutulara, o kutuları da daha büyük kutulara sarar. Bir kutuyu ıskalayan ışın, içindeki her şeyi de ıskalar.",
  },
  description: {
    en: "Boxes inside the nested frames of a bounding volume hierarchy. A ray runs from a shooter to the pointer, and a dot marks its first hit.",
    tr: "Sınırlayıcı hacim hiyerarşisinin iç içe çerçevelerindeki kutular. Nişancıdan imlece bir ışın uzanıyor; ilk isabet bir noktayla işaretli.",
  },
  hint: {
    en: "Aim with the pointer. Drag the shooter to move it.",
    tr: "İmleçle nişan alın. Nişancıyı sürükleyerek taşıyın.",
  },
  snippet: `import { Bvh } from "spacepart";

const bvh = new Bvh();
bvh.loadBoxes([4, 1, 6, 4,  8, 3, 9, 6,  1, 7, 2, 9,  4, 8, 6, 9]);
const { id, t, x, y } = bvh.raycast(0, 0, 10, 5);
[id, t, x, y]; // => [0, 0.4, 4, 2]`,
  controls,
  scenes: {
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
    "six-boxes": {
      label: { en: "Six boxes", tr: "Altı kutu" },
      values: { depth: 2, tree: true, shooter: { x: 330, y: 290 } },
      show: ["depth", "phase", "tree"],
      pointer: { x: 680, y: 120 },
    },
  },
  presets: [
    { label: { en: "Depth 0", tr: "Derinlik 0" }, values: { depth: 0 } },
    { label: { en: "Depth 5", tr: "Derinlik 5" }, values: { depth: 5 } },
    { label: { en: "Into empty space", tr: "Boşluğa doğru" }, aim: { x: 50, y: 320 } },
    { label: { en: "8 objects", tr: "8 nesne" }, values: { objects: 8 } },
    { label: { en: "60 objects", tr: "60 nesne" }, values: { objects: 60 } },
    {
      label: { en: "Worked example", tr: "Çözümlü örnek" },
      scene: "six-boxes",
      values: { phase: "build" },
      step: 0,
    },
  ],
  pointer: { x: 670, y: 120 },
  start,
});
