import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  active: { en: "in the active set", tr: "kutu etkin kümede" },
  intervals: { en: "{axis} intervals", tr: "{axis} aralıkları" },
  pairs: { en: "touching {|pair|pairs}", tr: "değen çift" },

  sweep: {
    en: "Each box is an interval on {axis}. When the line reaches a box, it is tested only against the active set, the intervals that are still open: {tests|test|tests} instead of {bruteForceTests}.",
    tr: "Her kutu {axis} ekseninde bir aralıktır. Çizgi bir kutuya varınca o kutu yalnızca etkin kümeyle, yani hâlâ açık olan aralıklarla test edilir: {bruteForceTests} yerine {tests} test.",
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
    tr: "{boxes} aralığı {axis} eksenindeki başlangıçlarına göre sırala. Önceki karenin sırası neredeyse doğru olduğu için bu çabuk biter.",
  },
  stepAlone: {
    en: "Box {box} starts at {axis} = {at}. The active set is empty, so there is nothing to test.",
    tr: "{box}. kutu {axis} = {at} noktasında başlıyor. Etkin küme boş; test edilecek bir şey yok.",
  },
  stepTests: {
    en: "Box {box} starts at {axis} = {at}. Test it against the active set {names}: {count|test|tests}, {hits} touching.",
    tr: "{box}. kutu {axis} = {at} noktasında başlıyor. Onu etkin kümeyle {names} test et: {count} test, {hits} değen çift.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  line: { label: { en: "sweep line", tr: "süpürme çizgisi" }, mark: "line", color: "blue" },
  active: { label: { en: "active", tr: "etkin" }, mark: "frame", color: "amber" },
  touching: { label: { en: "touches another", tr: "başkasına değiyor" }, mark: "dot", color: "red" },
} satisfies Record<string, LegendEntry>;
