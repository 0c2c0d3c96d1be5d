import { defineDemo, type Run, range, TERMS } from "../../player/index.ts";
import { startBeside } from "./beside.ts";
import { controls, type PoissonStage } from "./controls.ts";
import { startForest } from "./forest.ts";
import { startGrowth } from "./growth.ts";

const STARTS: Record<string, (stage: PoissonStage) => Run> = {
  beside: startBeside,
  growth: startGrowth,
  forest: startForest,
};

export const poisson = defineDemo({
  name: "poisson",
  group: "placement",
  title: { en: "Poisson disc sampling", tr: "Poisson disk örneklemesi" },
  summary: {
    en: "Where do the trees go? Plain random points clump and leave holes. Poisson disc sampling keeps them a radius apart, and its points say how many objects will fit.",
    tr: "Ağaçlar nereye konsun? Düz rastgele noktalar öbeklenir ve boşluk bırakır. Poisson disk örneklemesi onları bir yarıçap uzakta tutar; nokta sayısı da kaç nesnenin sığacağını söyler.",
  },
  description: {
    en: "Two fields with the same number of discs. The random ones clump and overlap; the Poisson ones are evenly spread.",
    tr: "Aynı sayıda daire içeren iki alan. Rastgele olanlar öbeklenip çakışıyor; Poisson olanlar düzgün dağılmış.",
  },
  snippet: `import { place, poissonDisc } from "spacepart";

const points = poissonDisc({ width: 720, height: 340, radius: 20, seed: 1 });
const { tree, rock } = place(points, { tree: 150, rock: 30 }, { seed: 1 });
[tree.length / 2, rock.length / 2]; // => [150, 30]`,
  controls,
  scenes: {
    beside: { label: { en: "Beside random", tr: "Rastgeleyle yan yana" }, show: ["radius", "tries"] },
    growth: {
      label: { en: "Growth", tr: "Büyüme" },
      controls: { radius: range(TERMS.radius, { min: 25, max: 60, value: 44 }) },
      show: ["radius", "tries"],
      description: {
        en: "Points spread from the centre of a grid. A ring round an active point holds the next candidate, and a frame marks the 5 by 5 cells that are checked.",
        tr: "Noktalar ızgaranın ortasından yayılıyor. Etkin bir noktanın çevresindeki halkada sıradaki aday var; bir çerçeve, bakılan 5’e 5 hücreyi gösteriyor.",
      },
    },
    forest: {
      label: { en: "A forest", tr: "Orman" },
      show: ["radius", "trees", "rocks", "deer", "enemies"],
      description: {
        en: "Trees, rocks, deer and enemies stand on evenly spread points round a lake.",
        tr: "Bir gölün çevresine düzgün dağılmış noktalarda ağaçlar, kayalar, geyikler ve düşmanlar duruyor.",
      },
    },
  },
  presets: [
    { label: { en: "Radius 10", tr: "Yarıçap 10" }, values: { radius: 10 } },
    { label: { en: "Watch it grow", tr: "Büyümesini izleyin" }, scene: "growth" },
    { label: { en: "Candidate by candidate", tr: "Aday aday" }, scene: "growth", step: 0 },
    { label: { en: "Only two tries", tr: "Yalnızca iki deneme" }, scene: "growth", values: { tries: 2 } },
    { label: { en: "Plant a forest", tr: "Orman kurun" }, scene: "forest" },
    { label: { en: "Too many trees", tr: "Çok fazla ağaç" }, scene: "forest", values: { trees: 400 } },
  ],
  start: (stage) => STARTS[stage.scene](stage),
});
