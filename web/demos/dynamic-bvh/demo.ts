import { testsByBruteForce } from "../../kit/counts.ts";
import { flatten } from "../../kit/shapes.ts";
import { BruteForce } from "../../lib/index.ts";
import { defineDemo, type Run, range, type Stage, TERMS } from "../../player/index.ts";
import { drawCosts, drawMovers, FLASH_FRAMES } from "./draw.ts";
import { refitControls, startRefit } from "./refit.ts";
import { type Costs, FEW, type Frame, moversOf, SECOND, Trial } from "./trial.ts";
import { startTwoLevels, twoLevelControls } from "./two-levels.ts";
import { LEGEND, REFERENCE, WORDS } from "./words.ts";

const PLOTTED_MARGINS = [0, 0.5, 1, 2, 4, 7, 10];

const controls = {
  margin: range({ en: "Margin", tr: "Pay" }, { min: 0, max: 10, step: 0.5, value: 2 }),
  prediction: range({ en: "Moves predicted", tr: "Öngörü adımı" }, { min: 0, max: 16, value: 4 }),
  ...refitControls,
  ...twoLevelControls,
};

type DynamicStage = Stage<typeof controls>;

function costsAt(stage: DynamicStage, margin: number): Costs {
  const { scene, seed } = stage;
  const { prediction } = stage.settings;
  return stage.keep(`costs ${scene} ${seed} ${margin} ${prediction}`, () => {
    const movers = moversOf(scene, seed);
    // Few movers take longer to give a steady average.
    return new Trial(movers, { margin, prediction }).measure(movers.count > FEW ? SECOND : 5 * SECOND);
  });
}

/** Holds no number that changes from frame to frame. */
function summary(stage: DynamicStage, count: number, { reinsertions, tests, pairs }: Costs): string {
  const { margin, prediction } = stage.settings;
  if (margin === 0 && prediction === 0) return stage.say(WORDS.notFat);
  const shape = prediction === 0 ? WORDS.marginOnly : margin === 0 ? WORDS.aheadOnly : WORDS.marginAndAhead;
  const rough = (value: number) => stage.number(value, value < 10 ? 1 : 0);
  const share = rough((100 * reinsertions) / count);
  const cost =
    count > FEW ? stage.say(WORDS.cost, { share, tests: rough(tests / pairs) }) : stage.say(WORDS.share, { share });
  return `${stage.say(shape, { margin, prediction })} ${cost}`;
}

/** Only among few movers could anyone find the pair. */
function showsUntestedOverlap({ fatBoxes, counts }: Frame): boolean {
  if (fatBoxes.length > FEW) return false;
  using index = new BruteForce().loadBoxes(flatten(fatBoxes));
  return index.countPairs() > counts.tests;
}

function caption(stage: DynamicStage, shown: Frame, frame: number, isLast: boolean): string {
  const { boxes, counts } = shown;
  const count = counts.reinsertions;
  const change = count === 0 ? WORDS.stepQuiet : stage.settings.prediction > 0 ? WORDS.stepStretch : WORDS.stepReinsert;
  const total = { frames: SECOND, total: Math.round(SECOND * counts.meanReinsertions), moves: SECOND * boxes.length };
  const ending = isLast ? stage.say(WORDS.total, total) : showsUntestedOverlap(shown) ? stage.say(WORDS.untested) : "";
  return `${stage.say(change, { frame, count })} ${ending}`.trim();
}

function startFatBoxes(stage: DynamicStage): Run {
  const { margin, prediction } = stage.settings;
  const movers = moversOf(stage.scene, stage.seed);
  const { count } = movers;
  const bruteForceTests = testsByBruteForce((index) => index.loadBoxes(movers.flat).countPairs());
  const curve = [...new Set([...PLOTTED_MARGINS, margin])].sort((a, b) => a - b).map((one) => costsAt(stage, one));
  const costs = costsAt(stage, margin);
  const trial = stage.own(new Trial(movers, { margin, prediction }));
  let frame = 0;
  trial.skipTo(-FLASH_FRAMES);
  return {
    tick: () => trial.skipTo(++frame - FLASH_FRAMES),
    draw(pen) {
      const step = stage.step(SECOND);
      const shown = frame + (step ?? 0);
      const asking = stage.guess === "asking";
      // A step's caption counts this frame's reinsertions, so only they may be lit.
      const lit = step === undefined ? FLASH_FRAMES : 1;
      const recent = Array.from({ length: lit + 1 }, (_, age) => trial.at(shown - age));
      const { counts } = recent[0];
      drawMovers(pen, asking ? [{ ...recent[0], tested: [] }] : recent);
      if (!asking) drawCosts(pen, stage, curve, costs);
      const changes = [
        lit > 1 ? LEGEND.recent : LEGEND.reinserted,
        ...(count > FEW ? [LEGEND.mover] : [LEGEND.oldBox, LEGEND.tested]),
      ];
      return {
        readout: { ...counts, averageReinsertions: costs.reinsertions, bruteForceTests },
        counts: [
          step === undefined
            ? { label: WORDS.reinsertions, value: stage.number(costs.reinsertions, 1), color: "red" }
            : { label: WORDS.reinsertedNow, value: counts.reinsertions, color: "red" },
          { label: TERMS.pairTests, value: counts.tests, color: "amber" },
          { label: TERMS.bruteForce, value: bruteForceTests },
        ],
        details: [
          { label: WORDS.nodeTests, value: counts.nodeTests },
          { label: WORDS.pairs, value: counts.pairs },
        ],
        legend: [LEGEND.fatBox, ...(asking ? [] : changes)],
        sentence: step === undefined ? summary(stage, count, costs) : caption(stage, recent[0], shown, step === SECOND),
        question: stage.say(WORDS.question, { margin, count }),
      };
    },
  };
}

export const dynamicBvh = defineDemo({
  name: "dynamic-bvh",
  group: "trees",
  title: { en: "A BVH for moving things", tr: "Hareketli nesneler için BVH" },
  summary: {
    en: "Rebuilding a tree for every frame is wasteful. You can give each object a fat box that leaves it room to move, refit the tree’s boxes, or give each ship its own tree under one top-level tree.",
    tr: "Ağacı her oyun karesinde yeniden kurmak pahalıdır. Bunun yerine her nesneye hareket payı bırakan bir şişman kutu verebilir, yalnızca kutuları güncelleyebilir (refit) ya da her geminin kendi ağacını bir üst ağaca bağlayabilirsiniz.",
  },
  description: {
    en: "Small objects move inside larger boxes, which flash when they are replaced. Two plots show that a larger margin means fewer reinsertions and more pair tests.",
    tr: "Küçük nesneler daha büyük kutuların içinde hareket ediyor ve yenilenen kutu parlıyor. İki grafik, pay büyüdükçe yeniden eklemenin azaldığını ve çift testinin arttığını gösteriyor.",
  },
  snippet: `import { DynamicBvh } from "spacepart";

const tree = new DynamicBvh({ margin: 2 });
tree.setBox(0, 0, 0, 10, 10);
tree.setBox(0, 1, 0, 11, 10);
tree.reinsertions; // => 0
tree.setBox(0, 3, 0, 13, 10);
tree.reinsertions; // => 1`,
  reference: REFERENCE,
  controls,
  main: ["scene", "margin", "prediction", "drift", "radius"],
  scenes: {
    "fat-boxes": { label: { en: "500 fat boxes", tr: "500 şişman kutu" }, show: ["margin", "prediction"] },
    "close-up": { label: { en: "Close up", tr: "Yakından" }, show: ["margin", "prediction"] },
    refit: {
      label: { en: "Refit or rebuild", tr: "Refit ya da yeniden kurma" },
      show: ["drift"],
      description: {
        en: "The same moving boxes are shown twice. On the left, the tree’s nodes grow and overlap. On the right, they stay tight.",
        tr: "Aynı hareketli kutular iki kez çizilmiş. Solda ağacın düğümleri büyüyüp üst üste biniyor, sağda ise küçük kalıyor.",
      },
    },
    "two-levels": {
      label: { en: "A tree of trees", tr: "Ağaçların ağacı" },
      show: ["radius"],
      pointer: { x: 425, y: 115 },
      hint: { en: "Point or tap to move the circle.", tr: "Daireyi taşımak için imleci gezdirin ya da dokunun." },
      description: {
        en: "Rotating ships made of round parts. The upright boxes are the top-level tree’s nodes. The tilted ones belong to the ship that the circle touches.",
        tr: "Yuvarlak parçalardan oluşan gemiler dönüyor. Düz kutular üst ağacın, eğik kutular ise dairenin değdiği geminin düğümleri.",
      },
    },
  },
  presets: [
    { label: { en: "No margin", tr: "Pay yok" }, scene: "fat-boxes", values: { margin: 0, prediction: 0 } },
    { label: { en: "Margin 10", tr: "Pay 10" }, scene: "fat-boxes", values: { margin: 10 } },
    { label: { en: "Frame by frame", tr: "Kare kare" }, scene: "close-up", values: { prediction: 12 }, step: 0 },
    { label: { en: "A new tree gets worse", tr: "Yeni ağaç kötüleşir" }, scene: "refit", values: { drift: 0 } },
    { label: { en: "Through both levels", tr: "İki düzeyde arama" }, scene: "two-levels", step: 0 },
  ],
  start(stage) {
    if (stage.scene === "refit") return startRefit(stage);
    return stage.scene === "two-levels" ? startTwoLevels(stage) : startFatBoxes(stage);
  },
});
