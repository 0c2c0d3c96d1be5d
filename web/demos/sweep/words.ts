import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  active: { en: "in the active set", tr: "kutu etkin kümede" },
  intervals: { en: "{axis} intervals", tr: "{axis} aralıkları" },
  pairs: { en: "touching {|pair|pairs}", tr: "çakışan çift" },

  sweeping: {
    en: "Each box is an interval on {axis}. When the line reaches a box, that box is tested only against the others on the line (the active set). Brute force tests all {bruteForceTests} pairs.",
    tr: "Her kutu {axis} ekseninde bir aralıktır. Çizginin ulaştığı kutu, yalnızca çizgideki öteki kutularla (etkin küme) test edilir. Kaba kuvvet {bruteForceTests} çiftin hepsine bakar.",
  },
  swept: {
    en: "Each box is an interval on {axis}. When the line reaches a box, that box is tested only against the others on the line (the active set). That takes {tests|test|tests} instead of {bruteForceTests}.",
    tr: "Her kutu {axis} ekseninde bir aralıktır. Çizginin ulaştığı kutu, yalnızca çizgideki öteki kutularla (etkin küme) test edilir. Böylece {bruteForceTests} yerine {tests} test yapılır.",
  },
  betterAxis: {
    en: "On {other} all the intervals overlap, but on {axis} they are spread out, so it takes {tests|test|tests} instead of {bruteForceTests}. Sweep along the axis where the boxes are most spread out.",
    tr: "Aralıkların hepsi {other} ekseninde çakışıyor, ama {axis} ekseninde dağınık. Böylece {bruteForceTests} yerine {tests} test yapılır. Kutuların en çok yayıldığı ekseni seçin.",
  },
  pileUp: {
    en: "All {boxes} intervals overlap on {axis}, so the sweep prunes nothing. It makes {tests} tests, the same as brute force. Try the other axis.",
    tr: "{boxes} aralığın hepsi {axis} ekseninde çakıştığı için hiçbir çift elenemiyor. Kaba kuvvetteki gibi {tests} test yapılıyor. Öbür ekseni deneyin.",
  },
  question: {
    en: "{boxes} boxes are swept along {axis}. How many pairs are tested?",
    tr: "{boxes} kutu {axis} boyunca süpürülüyor. Kaç çift test edilir?",
  },
  stepStart: {
    en: "Sort the {boxes} intervals by where they start on {axis}. This is quick, because they are almost in order from the previous frame.",
    tr: "{boxes} aralığı {axis} eksenindeki başlangıçlarına göre sırala. Sıra önceki oyun karesinden beri pek değişmediği için bu kısa sürer.",
  },
  stepAlone: {
    en: "The line reaches box {box}, at {axis} = {at}. The active set is empty, so there is nothing to test.",
    tr: "{box} numaralı kutu {axis} = {at} noktasında başlıyor. Etkin küme boş olduğu için test yapılmaz.",
  },
  stepTests: {
    en: "The line reaches box {box}, at {axis} = {at}. Testing it against the active set {names} takes {count|test|tests} and finds {touching|hit|hits}.",
    tr: "{box} numaralı kutu {axis} = {at} noktasında başlıyor. Etkin küme {names} ile test edilir: {count} test, {touching} çakışma.",
  },
  done: {
    en: "In total, {tests} of {bruteForceTests} pairs were tested, with {pairs|hit|hits}.",
    tr: "Toplamda {bruteForceTests} çiftten {tests} tanesi test edildi, {pairs} çakışma bulundu.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  line: { label: { en: "sweep line", tr: "süpürme çizgisi" }, mark: "line", color: "blue" },
  arriving: { label: { en: "just reached", tr: "sıradaki kutu" }, mark: "frame", color: "blue" },
  active: { label: { en: "active", tr: "etkin" }, mark: "frame", color: "amber" },
  touching: { label: { en: "touches another", tr: "başkasıyla çakışıyor" }, mark: "dot", color: "red" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: "Boxes in a `SweepAndPrune`. The sweep line follows the pointer, and each step moves it to the next box.",
  attributes: { axis: "the axis of the sweep", boxes: "the number of boxes" },
  scenes: { scattered: "drifting boxes", "pile-up": "planks whose intervals on x all overlap" },
  readout: {
    "tests pairs": "pairs tested and found so far",
    bruteForceTests: "tests by brute force",
    active: "the size of the active set",
  },
};
