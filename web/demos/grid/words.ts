import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  pairs: { en: "touching {|pair|pairs}", tr: "değen çift" },
  occupiedCells: { en: "occupied {|cell|cells}", tr: "dolu hücre" },
  fullestCell: { en: "in the fullest", tr: "top (en dolu hücre)" },
  candidates: { en: "{|candidate|candidates}", tr: "aday" },
  rough: { en: "the lecture’s estimate", tr: "dersin tahmini" },
  mean: { en: "exact mean", tr: "tam ortalama" },
  measured: { en: "measured", tr: "ölçülen" },

  grid: {
    en: "A ball is tested only against the balls in its own cell and the 8 round it. That finds the same {pairs|touching pair|touching pairs} with {tests} tests instead of {brute}.",
    tr: "Her top yalnızca kendi hücresindeki ve 8 komşu hücredeki toplarla test edilir. Aynı {pairs} değen çift, {brute} yerine {tests} testle bulunur.",
  },
  brute: {
    en: "Every ball is tested against every other: {balls} × {others} / 2 = {tests} tests in each frame. Twice the balls is four times the work.",
    tr: "Her top diğer bütün toplarla test edilir: her karede {balls} × {others} / 2 = {tests} test. Top sayısı iki katına çıkınca iş dört katına çıkar.",
  },
  heap: {
    en: "All {balls} balls share {cells|cell|cells}, so the grid can rule out little or nothing: {tests} tests, where brute force needs {brute}.",
    tr: "{balls} topun hepsi {cells} hücreye yığılmış; ızgara pek bir şey eleyemiyor: {tests} test, kaba kuvvette ise {brute}.",
  },
  tooBig: {
    en: "These balls are {width} wide and a cell only {size}, so the 3 × 3 rule alone would miss {missed} of {pairs} touching pairs. The library lists a large ball in every cell it covers, and finds them all.",
    tr: "Topların çapı {width}, hücre boyu ise yalnızca {size}: 3 × 3 kuralı tek başına {pairs} değen çiftten {missed} tanesini kaçırırdı. Kütüphane büyük topu kapladığı her hücreye yazar ve hepsini bulur.",
  },
  question: {
    en: "{balls} balls in cells of size {size}, on 720 × 340. How many pair tests does a frame need?",
    tr: "720 × 340’lık alanda {balls} top var, hücre boyu {size}. Bir karede kaç çift testi gerekir?",
  },
  bruteQuestion: {
    en: "{balls} balls, each tested against every other. How many pair tests does a frame need?",
    tr: "{balls} topun her biri diğer hepsiyle test ediliyor. Bir karede kaç çift testi gerekir?",
  },
  answer: {
    en: "N · 9k / 2 gives {rough}, but cells at the border have fewer neighbours: the exact mean for evenly spread points is {mean}. Balls keep 5 units from the walls, which makes it {ballMean}.",
    tr: "N · 9k / 2 formülü {rough} verir, ama kenardaki hücrelerin komşusu azdır: düzgün dağılmış noktalarda tam ortalama {mean} çıkar. Duvardan 5 birim uzak duran toplarda ise {ballMean}.",
  },

  stepStart: {
    en: "{balls} balls. Which of them could touch a ball at the pointer?",
    tr: "{balls} top var. Hangileri imleçteki bir topa değebilir?",
  },
  stepFile: {
    en: "File each ball by its centre: {cells} cells are occupied, and the fullest holds {fullest}.",
    tr: "Her topu merkezinin düştüğü hücreye yaz: {cells} hücre dolu, en dolusunda {fullest} top var.",
  },
  stepLocate: {
    en: "Divide {at} by {size} and round down: the pointer is in cell {cell}. Only that cell and its neighbours matter.",
    tr: "{at} konumunu hücre boyuna ({size}) böl ve aşağı yuvarla: imleç {cell} hücresinde. Yalnızca bu hücre ve komşuları önemli.",
  },
  stepCell: {
    en: "Cell {cell} holds {here|ball|balls}. Candidates so far: {candidates} of {balls}.",
    tr: "{cell} hücresinde {here} top var. Şimdiye dek {balls} toptan {candidates} tanesi aday.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  apart: { label: { en: "apart", tr: "ayrık" }, mark: "ring", color: "grey" },
  touching: { label: { en: "touching", tr: "değen" }, mark: "dot", color: "red" },
  candidate: { label: { en: "candidate", tr: "aday" }, mark: "target", color: "amber" },
  missed: { label: { en: "beyond 3 × 3", tr: "3 × 3’ün dışında" }, mark: "line", color: "ink" },
} satisfies Record<string, LegendEntry>;
