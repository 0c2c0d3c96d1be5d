import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { startFatBoxes } from "./fat-boxes.ts";
import { startRefit } from "./refit.ts";
import { startTwoLevels } from "./two-levels.ts";

export const dynamicBvh = defineDemo({
  name: "dynamic-bvh",
  group: "trees",
  title: { en: "A BVH for moving things", tr: "Hareketli nesneler için BVH" },
  summary: {
    en: "Rebuilding a tree for every frame is wasteful. Give each mover a fat box with room to move, or refit the boxes, or keep a tree of models that each have a tree of their own.",
    tr: "Ağacı her karede yeniden kurmak israftır. Her nesneye hareket payı olan bir şişman kutu verin, yalnızca kutuları uydurun ya da her biri kendi ağacını taşıyan modellerden bir ağaç tutun.",
  },
  description: {
    en: "Small boxes drift inside larger frames, which flash when they are replaced. Two plots show reinsertions falling and pair tests rising with the margin.",
    tr: "Küçük kutular daha büyük çerçevelerin içinde süzülüyor; yenilenen çerçeve parlıyor. İki grafik, pay büyüdükçe yeniden eklemenin azaldığını ve çift testinin arttığını gösteriyor.",
  },
  snippet: `import { DynamicBvh } from "spacepart";

const tree = new DynamicBvh({ margin: 2 });
tree.setBox(0, 0, 0, 10, 10);
tree.setBox(0, 1, 0, 11, 10);
tree.reinsertions; // => 0
tree.setBox(0, 3, 0, 13, 10);
tree.reinsertions; // => 1`,
  controls,
  scenes: {
    "fat-boxes": { label: { en: "500 fat boxes", tr: "500 şişman kutu" }, show: ["margin", "prediction"] },
    "close-up": { label: { en: "Close up", tr: "Yakından" }, show: ["margin", "prediction"] },
    refit: {
      label: { en: "Refit or rebuild", tr: "Uydur ya da yeniden kur" },
      show: ["drift"],
      description: {
        en: "The same drifting boxes twice. On the left the tree’s nodes swell and overlap; on the right they stay tight.",
        tr: "Aynı süzülen kutular iki kez çizilmiş. Solda ağacın düğümleri şişip üst üste biniyor, sağda sıkı kalıyor.",
      },
    },
    "two-levels": {
      label: { en: "A tree of trees", tr: "Ağaçların ağacı" },
      show: ["radius"],
      pointer: { x: 425, y: 115 },
      hint: { en: "The circle follows the pointer.", tr: "Çember imleci izler." },
      description: {
        en: "Turning ships made of round parts. Upright frames are the top tree’s nodes; tilted ones belong to the ship that the circle touches.",
        tr: "Yuvarlak parçalardan oluşan, dönen gemiler. Düz çerçeveler üst ağacın, eğik olanlar çemberin değdiği geminin düğümleri.",
      },
    },
  },
  presets: [
    { label: { en: "No margin", tr: "Pay yok" }, values: { margin: 0, prediction: 0 } },
    { label: { en: "Margin 10", tr: "Pay 10" }, values: { margin: 10 } },
    { label: { en: "Frame by frame", tr: "Kare kare" }, scene: "close-up", values: { prediction: 12 }, step: 0 },
    { label: { en: "Refit, from fresh", tr: "Uydurma, baştan" }, scene: "refit", values: { drift: 0 } },
    { label: { en: "Through both levels", tr: "İki düzeyde arama" }, scene: "two-levels", step: 0 },
  ],
  start(stage) {
    if (stage.scene === "refit") return startRefit(stage);
    return stage.scene === "two-levels" ? startTwoLevels(stage) : startFatBoxes(stage);
  },
});
