import { HEIGHT, type LegendEntry, type Stage, type Text, WIDTH } from "../../player/index.ts";
import { MOST_STROKES } from "./draw.ts";

export const ABOUT = {
  title: { en: "Uniform grid", tr: "Düzgün ızgara" },
  summary: {
    en: "Which balls overlap? Brute force tests every pair. A grid files each ball in a cell and tests it only against the 3 × 3 cells round it.",
    tr: "Hangi toplar çakışıyor? Kaba kuvvet her çifti test eder. Izgara her topu bir hücreye yazar ve onu yalnızca çevresindeki 3 × 3 hücreyle karşılaştırır.",
  },
  description: {
    en: "Balls bounce in a box divided into square cells. A frame marks the 3 by 3 cells round the pointer.",
    tr: "Toplar kare hücrelere bölünmüş bir kutuda sekiyor. Bir çerçeve, imlecin çevresindeki 3’e 3 hücreyi gösteriyor.",
  },
  hint: {
    en: "Point or tap anywhere to see the candidates there.",
    tr: "Adayları görmek için imleci gezdirin ya da bir yere dokunun.",
  },
};

export const WORDS = {
  pairs: { en: "overlapping {|pair|pairs}", tr: "çakışan çift" },
  occupiedCells: { en: "occupied {|cell|cells}", tr: "dolu hücre" },
  fullestCell: { en: "in the fullest", tr: "top (en dolu hücre)" },
  candidates: { en: "{|candidate|candidates}", tr: "aday" },
  beyond: { en: "beyond 3 × 3", tr: "çift 3 × 3 dışında" },
  rough: { en: "the lecture’s estimate", tr: "formüle göre" },
  mean: { en: "exact mean", tr: "beklenen değer" },
  measured: { en: "measured", tr: "ölçülen" },

  brute: {
    en: "Every ball is tested against every other: {balls} × {others} / 2 = {tests} tests in each frame. Twice the balls is four times the work.",
    tr: "Her top diğer bütün toplarla test edilir: her oyun karesinde {balls} × {others} / 2 = {tests} test. Top sayısı iki katına çıkınca iş dört katına çıkar.",
  },
  suited: {
    en: "A ball is tested only against its own cell and the 8 round it: on average {neighbors} of the {others} others. Cells of {size} rule out about {spared}% of the pairs, and miss no overlap.",
    tr: "Her top yalnızca kendi hücresi ve 8 komşusuyla test edilir: {others} toptan ortalama {neighbors} tanesi. Hücre boyu {size} iken çiftlerin yaklaşık %{spared} kadarı elenir, çakışan kaçmaz.",
  },
  small: {
    en: "Cells of {size} save tests, but it takes {cells} of them to hold {balls} balls. At least {empty} are empty, yet they take memory, and a ball must still look into those next to it.",
    tr: "Hücre boyu {size} iken test azalır, ama {balls} top için {cells} hücre gerekir. En az {empty} tanesi boştur; yine de bellek tutarlar ve her top boş komşularına da bakar.",
  },
  large: {
    en: "Cells of {size} are too large for this crowd: on average {tested}% of all pairs are neighbours and must be tested. So the grid slides back towards brute force, and is slow.",
    tr: "Hücre boyu {size}, bu kalabalık için fazla büyük: çiftlerin ortalama %{tested} kadarı komşu çıkar ve test edilir. Izgara kaba kuvvete yaklaşır, yavaşlar.",
  },
  heap: {
    en: "All {balls} balls lie in the same or neighbouring cells, so the grid rules out nothing: {tests} tests, just as by brute force.",
    tr: "{balls} topun hepsi aynı ya da komşu hücrelerde; ızgara hiçbir çifti eleyemiyor: kaba kuvvetteki gibi {tests} test.",
  },
  tooSmall: {
    en: "Balls {width} wide in cells of {size} can overlap from beyond the 3 × 3 cells. The library lists such a ball in every cell that it covers, and so finds those pairs too.",
    tr: "Çap {width}, hücre boyu {size}: toplar 3 × 3 hücrenin dışından da çakışabilir. Kütüphane böyle bir topu kapladığı her hücreye yazar ve bu çiftleri de bulur.",
  },
  question: {
    en: "{balls} balls in cells of size {size}, on 720 × 340. How many pair tests does a frame need?",
    tr: "720 × 340’lık alanda {balls} top var, hücre boyu {size}. Her oyun karesinde kaç çift testi gerekir?",
  },
  bruteDescription: {
    en: "Balls bounce in a box, and those that overlap are marked.",
    tr: "Toplar bir kutuda sekiyor; çakışanlar işaretli.",
  },
  bruteQuestion: {
    en: "{balls} balls, each tested against every other. How many pair tests does a frame need?",
    tr: "{balls} topun her biri diğer hepsiyle test ediliyor. Her oyun karesinde kaç çift testi gerekir?",
  },
  answer: {
    en: "N · 9k / 2 gives {rough}, but border cells have fewer neighbours: the exact mean for evenly spread points is {mean}. For balls, which keep 5 from the walls, it is {ballMean}.",
    tr: "N · 9k / 2 formülü {rough} verir, ama kenar hücrelerin komşusu azdır: düzgün dağılmış noktalarda beklenen değer {mean}. Duvardan 5 birim uzak duran toplarda {ballMean}.",
  },

  stepStart: {
    en: "{balls} balls. Which of them could overlap a ball at the pointer?",
    tr: "{balls} top var. Hangileri imleçteki bir topla çakışabilir?",
  },
  stepFile: {
    en: "File each ball by its centre. That occupies {occupiedCells|cell|cells}, and the fullest holds {fullestCell}.",
    tr: "Her topu merkezinin düştüğü hücreye yaz: {occupiedCells} hücre dolu, en dolusunda {fullestCell} top var.",
  },
  stepLocate: {
    en: "Divide {at} by {size} and round down: the pointer is in cell {home}. Look in that cell and its neighbours.",
    tr: "{at} konumunu hücre boyuna ({size}) böl ve aşağı yuvarla: imleç {home} hücresinde. Bu hücreye ve komşularına bak.",
  },
  stepCell: {
    en: "Cell {cell} holds {here|ball|balls}. Candidates so far: {candidates} of {balls}.",
    tr: "{cell} hücresinde {here} top var. Şimdiye dek {balls} toptan {candidates} tanesi aday.",
  },
  end: {
    en: "That leaves {candidates|candidate|candidates} among {balls} balls. Doing the same for every ball takes {tests|pair test|pair tests}, and finds {pairs|overlapping pair|overlapping pairs}.",
    tr: "Geriye {balls} toptan {candidates} aday kalır. Aynısını her top için yapmak {tests} çift testi tutar ve {pairs} çakışan çift bulur.",
  },
  endShort: {
    en: "That leaves {candidates|candidate|candidates} among {balls} balls. But balls {width} wide can overlap from farther away, so with cells of {size} this search is not enough.",
    tr: "Geriye {balls} toptan {candidates} aday kalır. Ama çapı {width} olan toplar daha uzaktan da çakışabilir; hücre boyu {size} iken bu arama yetmez.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  apart: { label: { en: "apart", tr: "çakışmayan" }, mark: "ring", color: "grey" },
  overlapping: { label: { en: "overlapping", tr: "çakışan" }, mark: "dot", color: "red" },
  candidate: { label: { en: "candidate", tr: "aday" }, mark: "target", color: "amber" },
  beyond: { label: { en: "beyond 3 × 3", tr: "3 × 3 dışında" }, mark: "line", color: "ink" },
  someBeyond: {
    label: { en: `${MOST_STROKES} of those beyond`, tr: `dışarıdakilerden ${MOST_STROKES} çift` },
    mark: "line",
    color: "ink",
  },
} satisfies Record<string, LegendEntry>;

type Facts = Record<"balls" | "size" | "width" | "tests" | "bruteForceTests" | "ballMean", number>;

/** It quotes the mean, which holds still while the balls move. */
export function conclusion({ say }: Stage, facts: Facts): string {
  const { balls, size, width, tests, bruteForceTests, ballMean } = facts;
  if (width > size) return say(WORDS.tooSmall, facts);
  if (tests === bruteForceTests) return say(WORDS.heap, facts);
  const tested = Math.round((100 * ballMean) / bruteForceTests);
  if (tested >= 25) return say(WORDS.large, { size, tested });
  const cells = Math.ceil(WIDTH / size) * Math.ceil(HEIGHT / size);
  if (cells > 1.5 * balls) return say(WORDS.small, { size, cells, balls, empty: cells - balls });
  const neighbors = Math.round((2 * ballMean) / balls);
  return say(WORDS.suited, { size, neighbors, others: balls - 1, spared: 100 - tested });
}

export const REFERENCE = {
  about: `Bouncing balls, and the pairs of them that overlap or touch. The steps file the balls by their centres, locate the
pointer's cell and walk the 3 × 3 cells round it. The sentence quotes the exact mean for evenly spread balls; the counts are measured.
With \`guess\`, the answer in \`scattered\` is the estimate N · 9k / 2, with k balls to a cell, beside the exact mean and the measured count.`,
  attributes: {
    method: "how the pairs are found. Brute force has no steps",
    balls: "how many there are",
    "cell-size": "the side of a cell",
  },
  scenes: {
    scattered: "balls of radius 5, all over the canvas",
    "big-balls": `balls of radius 22. Lines join up to ${MOST_STROKES} of the pairs that the 3 × 3 rule alone would miss`,
    heap: "all the balls in a square 80 wide, which is four cells of 40",
  },
  readout: {
    "tests bruteForceTests": "pair tests in this frame, by the chosen method and by brute force",
    pairs: "pairs that overlap or touch",
    "occupiedCells fullestCell": "cells with a ball's centre in them, and the most in one; 0 for `brute`",
    candidates: "balls in the 3 × 3 cells round the pointer, up to the current step; all of them for `brute`",
  },
};
