import { HEIGHT, type LegendEntry, type Stage, type Text, WIDTH } from "../../player/index.ts";
import { MOST_STROKES } from "./draw.ts";

export const ABOUT = {
  title: { en: "Uniform grid", tr: "Düzgün ızgara" },
  summary: {
    en: "Which balls overlap? Brute force tests every pair. A grid stores each ball in a cell, and tests it only against the balls in the 3 × 3 cells around it.",
    tr: "Hangi toplar çakışıyor? Kaba kuvvet her çifti test eder. Izgara ise her topu bir hücrede tutar ve yalnızca çevresindeki 3 × 3 hücrenin toplarıyla test eder.",
  },
  description: {
    en: "Balls bounce in a box divided into square cells. The 3 by 3 cells around the pointer are outlined.",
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
  candidates: { en: "{|candidate|candidates}", tr: "aday" },
  beyond: { en: "{|pair|pairs} missed by 3 × 3", tr: "çifti 3 × 3 kaçırır" },
  rough: { en: "by the formula", tr: "formüle göre" },
  mean: { en: "expected", tr: "beklenen değer" },
  measured: { en: "measured", tr: "ölçülen" },

  brute: {
    en: "Every ball is tested against every other, which takes {balls} × {others} / 2 = {tests} tests in each frame. Twice as many balls take four times the work.",
    tr: "Her top diğer hepsiyle test edilir. Bu, her oyun karesinde {balls} × {others} / 2 = {tests} test demektir. Top sayısı ikiye katlanırsa iş dörde katlanır.",
  },
  suited: {
    en: "On average, a ball is tested against only {neighbors} of the {others} others. A cell size of {size} rules out about {spared}% of the pairs without missing an overlap.",
    tr: "Bir top, diğer {others} toptan ortalama {neighbors} tanesiyle test edilir. Hücre boyu {size} iken çiftlerin yaklaşık %{spared} kadarı elenir ve hiçbir çakışma kaçmaz.",
  },
  small: {
    en: "A cell size of {size} saves tests, but needs {cells} cells for {balls} balls. At least {empty} are empty, and empty cells still use memory and take time to visit.",
    tr: "Hücre boyu {size} iken test azalır, ama {balls} top için {cells} hücre gerekir. Bunların en az {empty} tanesi boştur. Boş hücreler de bellek ve zaman harcar.",
  },
  large: {
    en: "A cell size of {size} is too large. On average, {tested}% of all pairs are in the same or neighbouring cells and must be tested, so the grid saves much less work.",
    tr: "Hücre boyu ({size}) fazla büyük. Çiftlerin ortalama %{tested} kadarı aynı ya da komşu hücrelere düştüğü için test edilir. Izgaranın kazancı çok azalır.",
  },
  heap: {
    en: "All {balls} balls are in the same or neighbouring cells, so the grid cannot rule out any pair. It makes {tests} tests, the same as brute force.",
    tr: "{balls} topun hepsi aynı ya da komşu hücrelerde olduğu için ızgara hiçbir çifti eleyemiyor. Kaba kuvvetteki gibi {tests} test yapılıyor.",
  },
  tooSmall: {
    en: "The balls are {width} wide but the cells only {size}, so 3 × 3 cells are not enough. The library stores each ball in every cell that it covers, and finds every pair.",
    tr: "Topların çapı {width}, hücre boyu ise {size} olduğundan 3 × 3 hücreye bakmak yetmez. Kütüphane her topu kapladığı bütün hücrelere ekler ve hiçbir çifti kaçırmaz.",
  },
  question: {
    en: "There are {balls} balls in an area of 720 × 340, and the cell size is {size}. How many pair tests does each frame need?",
    tr: "720 × 340’lık alanda {balls} top var, hücre boyu {size}. Her oyun karesinde kaç çift testi gerekir?",
  },
  bruteDescription: {
    en: "Balls bounce in a box, and those that overlap are marked.",
    tr: "Toplar bir kutuda sekiyor; çakışanlar işaretli.",
  },
  bruteQuestion: {
    en: "Each of the {balls} balls is tested against every other. How many pair tests does each frame need?",
    tr: "{balls} topun her biri diğer hepsiyle test ediliyor. Her oyun karesinde kaç çift testi gerekir?",
  },
  answer: {
    en: "The formula 9kN/2 gives {rough}. Border cells have fewer neighbours, so we expect {mean} tests. A ball’s centre cannot reach a wall, which makes it {ballMean}.",
    tr: "9kN/2 formülü {rough} verir. Kenar hücrelerin komşusu az olduğundan {mean} test beklenir. Topun merkezi duvara varamadığı için bu sayı {ballMean} olur.",
  },

  stepStart: {
    en: "There are {balls} balls. Which of them could overlap a ball at the pointer?",
    tr: "{balls} top var. İmlecin yerinde bir top olsa hangileriyle çakışabilirdi?",
  },
  stepFile: {
    en: "Store each ball in the cell that contains its centre. The balls occupy {occupiedCells|cell|cells}, and the fullest holds {fullestCell}.",
    tr: "Her top, merkezinin bulunduğu hücreye eklenir. Toplar {occupiedCells} hücreye dağılır ve en dolu hücrede {fullestCell} top olur.",
  },
  stepLocate: {
    en: "Divide {at} by {size} and round down. The pointer is in cell {home}, so search that cell and its neighbours.",
    tr: "{at} konumu hücre boyuna ({size}) bölünüp aşağı yuvarlanır. İmleç {home} hücresinde olduğundan bu hücreye ve komşularına bakılır.",
  },
  stepCell: {
    en: "Cell {cell} holds {here|ball|balls}. That makes {candidates|candidate|candidates} so far, out of {balls} balls.",
    tr: "{cell} hücresinde {here} top var. Şimdiye dek {balls} toptan {candidates} tanesi aday.",
  },
  end: {
    en: "That leaves {candidates|candidate|candidates} among {balls} balls. Doing the same for every ball takes {tests|pair test|pair tests}, and finds {pairs|overlapping pair|overlapping pairs}.",
    tr: "{balls} toptan geriye {candidates} aday kalır. Aynı arama her top için yapılınca {tests} testle {pairs} çakışan çift bulunur.",
  },
  endShort: {
    en: "That leaves {candidates|candidate|candidates} among {balls} balls. But the balls are {width} wide and the cells only {size}, so this search can miss overlaps.",
    tr: "{balls} toptan geriye {candidates} aday kalır. Ama topların çapı {width}, hücre boyu ise {size} olduğundan bu arama bazı çakışmaları kaçırabilir.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  apart: { label: { en: "apart", tr: "çakışmayan" }, mark: "ring", color: "grey" },
  overlapping: { label: { en: "overlapping", tr: "çakışan" }, mark: "dot", color: "red" },
  candidate: { label: { en: "candidate", tr: "aday" }, mark: "target", color: "amber" },
  beyond: { label: { en: "missed by 3 × 3", tr: "3 × 3’ün kaçırdığı" }, mark: "line", color: "ink" },
  someBeyond: {
    label: { en: `${MOST_STROKES} of the missed pairs`, tr: `kaçırılan çiftlerden ${MOST_STROKES} tanesi` },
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
  about: `Finds the bouncing balls that overlap or touch. The steps store each ball in a cell, then visit the 3 × 3 cells around the
pointer. The counts are measured, but the caption gives the expected value for evenly spread balls. In \`scattered\`, \`guess\` reveals
both, and the estimate 9kN/2 for k balls per cell.`,
  attributes: {
    method: "how the pairs are found. Brute force has no steps",
    balls: "the number of balls",
    "cell-size": "the width of a cell",
  },
  scenes: {
    scattered: "balls of radius 5, all over the canvas",
    "big-balls": `balls of radius 22. Lines join up to ${MOST_STROKES} of the pairs that the 3 × 3 rule alone would miss`,
    heap: "all the balls in a square 80 wide, which is four cells of 40",
  },
  readout: {
    "tests bruteForceTests": "pair tests in this frame, by the chosen method and by brute force",
    pairs: "pairs that overlap or touch",
    "occupiedCells fullestCell":
      "the cells that contain a ball's centre, and the most balls in one cell; 0 for `brute`",
    candidates: "balls in the 3 × 3 cells around the pointer, up to the current step; all of them for `brute`",
  },
};
