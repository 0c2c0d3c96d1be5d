import { poissonDisc, SpatialIndex } from "../../lib/index.ts";
import { defineDemo, type Run, range, type Stage, TERMS } from "../../player/index.ts";
import { drawField, FIELD, LEGEND } from "./draw.ts";
import { FOREST, forestControls, startForest } from "./forest.ts";
import { startGrowth } from "./growth.ts";
import { REFERENCE, BESIDE_WORDS as WORDS } from "./words.ts";

const controls = {
  radius: range(TERMS.radius, { min: 8, max: 50, value: 20 }),
  tries: range({ en: "Tries", tr: "Deneme sayısı" }, { min: 1, max: 30, value: 30 }),
  ...forestControls,
};

/** The same number of points, placed at random and by the sampler. */
function startBeside(stage: Stage, { radius, tries }: { radius: number; tries: number }): Run {
  const sampled = poissonDisc({ ...FIELD, radius, tries, seed: stage.seed });
  const thrown = sampled.map((_, i) => stage.random.between(0, i % 2 ? FIELD.height : FIELD.width));
  const points = sampled.length / 2;
  const index = stage.own(new SpatialIndex());
  const fields = [thrown, sampled].map((xy) => {
    const discs = Array.from({ length: points }, (_, i) => [xy[2 * i], xy[2 * i + 1], radius / 2]).flat();
    const pairs = index.loadCircles(discs).pairs({ touching: false });
    return { discs, pairs: pairs.length / 2, crowded: new Set(pairs) };
  });
  const [random, poisson] = fields;
  return {
    draw(pen) {
      const asking = stage.guess === "asking";
      for (const [side, { discs, crowded }] of fields.entries()) {
        drawField(pen, side, stage.say(side ? WORDS.poisson : WORDS.random), discs, asking ? undefined : crowded);
      }
      return {
        readout: { points, randomClosePairs: random.pairs, poissonClosePairs: poisson.pairs },
        counts: [
          { label: WORDS.points, value: points },
          { label: WORDS.randomPairs, value: random.pairs, color: "red" },
          { label: WORDS.poissonPairs, value: poisson.pairs, color: "green" },
        ],
        legend: asking ? [] : [LEGEND.clear, LEGEND.crowded],
        sentence: stage.say(WORDS.summary, { radius, points, pairs: random.pairs }),
        question: stage.say(WORDS.question, { radius, points }),
      };
    },
  };
}

const STARTS = { beside: startBeside, growth: startGrowth, forest: startForest };

export const poisson = defineDemo({
  name: "poisson",
  group: "placement",
  title: { en: "Poisson disc sampling", tr: "Poisson disk örneklemesi" },
  summary: {
    en: "Where should the trees go? Purely random points form clumps and leave holes. Poisson disc sampling keeps points a minimum distance (the radius) apart. Each point is a place for one object.",
    tr: "Ağaçlar nereye konmalı? Tümüyle rastgele noktalar yer yer kümelenir, yer yer boşluk bırakır. Poisson disk örneklemesi noktalar arasında en az belli bir uzaklık (yarıçap) bırakır. Her noktaya bir nesne konabilir.",
  },
  description: {
    en: "Two fields with the same number of discs. The random ones clump and overlap, while the Poisson ones are evenly spread.",
    tr: "İki alanda aynı sayıda daire var. Rastgele daireler kümelenip çakışıyor, Poisson daireleri ise düzgün dağılmış.",
  },
  snippet: `import { place, poissonDisc } from "spacepart";

const points = poissonDisc({ width: 720, height: 340, radius: 20, seed: 1 });
const { tree, rock } = place(points, { tree: 150, rock: 30 }, { seed: 1 });
[tree.length / 2, rock.length / 2]; // => [150, 30]`,
  reference: REFERENCE,
  controls,
  main: ["scene", "radius", "tries", "trees"],
  scenes: {
    beside: { label: { en: "Random and Poisson", tr: "Rastgele ve Poisson" }, show: ["radius", "tries"] },
    growth: {
      label: { en: "Growth", tr: "Büyüme" },
      controls: { radius: range(TERMS.radius, { min: 25, max: 60, value: 44 }) },
      show: ["radius", "tries"],
      description: {
        en: "Points spread from the centre of a grid. The next candidate lies in a ring around an active point, and a box marks the 5 by 5 cells that are checked.",
        tr: "Noktalar ızgaranın ortasından yayılıyor. Sıradaki aday, etkin bir noktanın çevresindeki halkada. Bakılan 5’e 5 hücre bir çerçeveyle gösteriliyor.",
      },
    },
    forest: {
      label: { en: "A forest", tr: "Orman" },
      main: ["scene", "radius", "trees"],
      description: {
        en: "Trees, rocks, deer and enemies stand on evenly spread points around a lake.",
        tr: "Bir gölün çevresine düzgün dağılmış noktalarda ağaçlar, kayalar, geyikler ve düşmanlar duruyor.",
      },
    },
  },
  presets: [
    { label: { en: "Radius 10", tr: "Yarıçap 10" }, scene: "beside", values: { radius: 10 } },
    { label: { en: "Watch it grow", tr: "Büyümesini izleyin" }, scene: "growth", plays: true },
    { label: { en: "Candidate by candidate", tr: "Aday aday" }, scene: "growth", step: 0 },
    { label: { en: "Only two tries", tr: "Yalnızca iki deneme" }, scene: "growth", values: { tries: 2 }, step: "last" },
    { label: { en: "Plant a forest", tr: "Orman kurun" }, scene: "forest", values: { ...FOREST, radius: 20 } },
    { label: { en: "Too many trees", tr: "Çok fazla ağaç" }, scene: "forest", values: { trees: 400, radius: 20 } },
  ],
  start: (stage) => STARTS[stage.scene as keyof typeof STARTS](stage, stage.settings),
});
