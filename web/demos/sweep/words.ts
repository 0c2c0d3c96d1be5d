import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  active: { en: "in the active set", tr: "kutu etkin kümede" },
  intervals: { en: "{axis} intervals", tr: "{axis} aralıkları" },
  pairs: { en: "touching {|pair|pairs}", tr: "çakışan çift" },

  sweeping: {
    en: "Each box is an interval on {axis}. When the line reaches a box, it is tested only against the active set, the intervals that are still open. Brute force tests all {bruteForceTests} pairs.",
    tr: "Her kutu {axis} ekseninde bir aralıktır. Çizgi bir kutuya varınca o kutu yalnızca etkin kümeyle, yani hâlâ açık olan aralıklarla test edilir. Kaba kuvvet {bruteForceTests} çiftin hepsine bakar.",
  },
  swept: {
    en: "Each box is an interval on {axis}. When the line reaches a box, it is tested only against the active set, the intervals that are still open: {tests|test|tests} instead of {bruteForceTests}.",
    tr: "Her kutu {axis} ekseninde bir aralıktır. Çizgi bir kutuya varınca o kutu yalnızca etkin kümeyle, yani hâlâ açık olan aralıklarla test edilir: {bruteForceTests} yerine {tests} test.",
  },
  betterAxis: {
    en: "On {other} all the intervals overlap, but on {axis} they are spread out: {tests|test|tests} instead of {bruteForceTests}. Sweep along the axis on which the boxes spread most.",
    tr: "Aralıkların hepsi {other} ekseninde çakışıyor, ama {axis} ekseninde yayılmış: {bruteForceTests} yerine {tests} test. Kutuların en çok yayıldığı eksende süpürün.",
  },
  pileUp: {
    en: "All {boxes} intervals overlap on {axis}, so the sweep prunes nothing: {tests} tests, the same as brute force. Try the other axis.",
    tr: "{boxes} aralığın hepsi {axis} ekseninde çakışıyor; süpürme hiçbir şeyi budayamıyor: kaba kuvvetteki gibi {tests} test. Öbür ekseni deneyin.",
  },
  question: {
    en: "{boxes} boxes are swept along {axis}. How many pairs are tested?",
    tr: "{boxes} kutu {axis} boyunca süpürülüyor. Kaç çift test edilir?",
  },
  stepStart: {
    en: "Sort the {boxes} intervals by where they start on {axis}. Last frame’s order is nearly right, so this is quick.",
    tr: "{boxes} aralığı {axis} eksenindeki başlangıçlarına göre sırala. Önceki oyun karesinin sırası neredeyse doğru olduğu için bu çabuk biter.",
  },
  stepAlone: {
    en: "The line reaches box {box}, at {axis} = {at}. The active set is empty, so there is nothing to test.",
    tr: "{box} numaralı kutu {axis} = {at} noktasında başlıyor. Etkin küme boş; test edilecek bir şey yok.",
  },
  stepTests: {
    en: "The line reaches box {box}, at {axis} = {at}. Test it against the active set {names}: {count|test|tests}, {touching} touching.",
    tr: "{box} numaralı kutu {axis} = {at} noktasında başlıyor. Onu etkin kümeyle {names} test et: {count} test, {touching} çakışan çift.",
  },
  done: {
    en: "Done: {tests} of {bruteForceTests} pairs tested, {pairs} touching.",
    tr: "Bitti: {bruteForceTests} çiftten {tests} tanesi test edildi, {pairs} tanesi çakışıyor.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  line: { label: { en: "sweep line", tr: "süpürme çizgisi" }, mark: "line", color: "blue" },
  arriving: { label: { en: "just reached", tr: "yeni varılan" }, mark: "frame", color: "blue" },
  active: { label: { en: "active", tr: "etkin" }, mark: "frame", color: "amber" },
  touching: { label: { en: "touches another", tr: "başkasıyla çakışıyor" }, mark: "dot", color: "red" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `Boxes in a \`SweepAndPrune\`, with their intervals on both axes. The sweep line follows the pointer; a step moves it to
the next box's start, in the paused frame.`,
  attributes: { axis: "the axis to sort and sweep along", boxes: "how many there are" },
  scenes: { scattered: "drifting boxes", "pile-up": "planks whose intervals on x all overlap" },
  readout: {
    "tests pairs": "the pairs tested and the touching ones, up to the current step",
    bruteForceTests: "the pairs that brute force tests",
    active: "the size of the active set at the line",
  },
};
