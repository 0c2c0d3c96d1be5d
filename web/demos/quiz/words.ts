import { EMPTY_LEGEND } from "../../kit/insets.ts";
import { type Count, type LegendEntry, TERMS, type Text } from "../../player/index.ts";

type Labels = Omit<Count, "value">[];

export const WORDS = {
  right: { en: "Right.", tr: "Doğru." },
  wrong: { en: "Not quite.", tr: "Doğru değil." },
  answer: { en: "The answer is {letter}.", tr: "Yanıt: {letter}." },
  again: { en: "Try again.", tr: "Yeniden deneyin." },
  proofs: { en: "What the picture shows", tr: "Resimde gösterilen" },
} satisfies Record<string, Text>;

export const ABOUT = {
  title: { en: "Three questions", tr: "Üç soru" },
  summary: {
    en: "Choose an answer, then test it in the picture.",
    tr: "Bir yanıt seçin, sonra resimde sınayın.",
  },
  description: {
    en: "A large round boss among tiny bullets on a grid.",
    tr: "Izgara üzerinde, küçük mermilerin arasında büyük, yuvarlak bir dev.",
  },
  hint: {
    en: "Choose an answer, then point at the picture or tap it.",
    tr: "Bir yanıt seçin, sonra imleci gezdirin ya da dokunun.",
  },
  reference: {
    about: `Three multiple-choice questions. Each answer gets an explanation and an interactive picture, and can be changed.
Step 1 reveals the right answer, and each later step shows the next picture. With \`step="0"\`, a printed slide shows the last.`,
    attributes: {
      answer: "the scene's number and the chosen letter. An answer for another scene counts as `none`",
      proof: "the picture shown after an answer, or at step 1",
    },
    scenes: {
      boss: "1: a boss among bullets, stored in every cell, in one cell, or in a separate list",
      pruning: "2: a ray that misses a node with 5,000 objects below it",
      ships: "3: four fleets in two grids, a hash and a quadtree. A test is a cell, a node or a ship",
    },
    readout: { "answered correct": "whether an option is chosen, and whether it is right. Steps change neither" },
  },
};

export const BOSS = {
  givens: [
    { label: { en: "bullets", tr: "mermi" } },
    { label: { en: "cell size", tr: "hücre boyu" } },
    { label: { en: "boss’s width", tr: "devin eni" }, color: "purple" },
  ] satisfies Labels,
  situation: {
    en: "The circle is the boss and the dots are bullets. Every bullet that touches the boss must be found.",
    tr: "Daire dev düşmanı, noktalar mermileri gösteriyor. Dev düşmana değen her merminin bulunması gerekiyor.",
  },
  counts: [
    { label: { en: "{|entry|entries} for the boss", tr: "dev için kayıt" }, color: "purple" },
    { label: TERMS.pairTests },
    { label: { en: "{|hit|hits} missed", tr: "kaçan isabet" }, color: "red" },
  ] satisfies Labels,
  proofs: [
    {
      en: "When the boss is stored in every cell under its box, all {hits} hits are found. But that takes {entries} entries, which must be updated when it moves. Try moving it.",
      tr: "Dev, kutusunun altındaki her hücreye eklenince {hits} isabetin hepsi bulunur. Ama her hareketinde {entries} kaydı güncellemek gerekir. Devi hareket ettirip deneyin.",
    },
    {
      en: "When the boss is stored only at its centre, only bullets in the 3 × 3 cells there find it. Of {hits} bullets that hit it, {missed} pass through unnoticed.",
      tr: "Dev yalnızca merkezindeki hücreye eklenirse onu ancak çevredeki 3 × 3 hücrenin mermileri bulur. Ona çarpan {hits} mermiden {missed} tanesi fark edilmez.",
    },
    {
      en: "When the boss is kept in a separate list, all {hits} hits are found. That costs one test for each of {tests} bullets, which is fine if there are few bosses.",
      tr: "Dev ayrı bir listede tutulunca {hits} isabetin hepsi bulunur. Bunun için {tests} merminin her biri devle test edilir. Dev sayısı azsa bu sorun olmaz.",
    },
  ],
  legend: [
    { label: { en: "bullet", tr: "mermi" }, mark: "square", color: "grey" },
    { label: { en: "found", tr: "bulunan" }, mark: "dot", color: "green" },
    { label: { en: "missed", tr: "kaçan" }, mark: "cross", color: "red" },
  ] satisfies LegendEntry[],
};

export const PRUNING = {
  aim: { x: 700, y: 175 },
  root: { en: "root", tr: "kök" },
  givens: [
    { en: "objects below L", tr: "L’deki nesne" },
    { en: "objects below R", tr: "R’deki nesne" },
  ],
  situation: {
    en: "Each dot is an object. The root’s box holds two children, L and R, and the ray passes just under L.",
    tr: "Her nokta bir nesne. Kökün kutusunda iki çocuk var: L ve R. Işın L’nin hemen altından geçiyor.",
  },
  counts: [
    { label: { en: "tested in L", tr: "L’deki test" }, color: "amber" },
    { label: { en: "tested in R", tr: "R’deki test" }, color: "amber" },
    { label: { en: "box {|test|tests}", tr: "kutu testi" }, color: "blue" },
    { label: TERMS.bruteForce },
  ] satisfies Labels,
  missed: {
    en: "The ray misses L’s box, so none of its 5,000 objects is tested. Aim closer, and then into the box.",
    tr: "Işın L’nin kutusunu ıskalıyor; 5.000 nesnesinden hiçbiri test edilmiyor. Daha yakına, sonra da kutunun içine nişan alın.",
  },
  entered: {
    en: "Now the ray enters L’s box. The smaller boxes in it are pruned in the same way, which leaves {inLeft} of its 5,000 objects to test.",
    tr: "Işın şimdi L’nin kutusuna giriyor. İçteki küçük kutular da aynı yolla budandığı için 5.000 nesneden yalnızca {inLeft} tanesi test ediliyor.",
  },
  legend: [
    { label: { en: "entered", tr: "girilen" }, mark: "frame", color: "blue" },
    { label: { en: "pruned", tr: "budanan" }, mark: "dashed", color: "ink" },
    { label: { en: "tested", tr: "test edilen" }, mark: "diamond", color: "amber" },
  ] satisfies LegendEntry[],
};

export const SHIPS = {
  givens: [
    { en: "ships", tr: "gemi" },
    { en: "fleets", tr: "filo" },
  ],
  views: [
    { en: "The map, 300 km", tr: "Harita, 300 km" },
    { en: "One fleet, 2 km", tr: "Bir filo, 2 km" },
  ],
  situation: {
    en: "On the map, a whole fleet is a dot. Each ship must find the others within 100 m of it.",
    tr: "Haritada koca bir filo tek bir nokta. Her gemi, 100 m yakınındaki öteki gemileri bulmalı.",
  },
  cells: { en: "cells", tr: "hücre" },
  nodes: { en: "nodes", tr: "düğüm" },
  fullest: { en: "ships in the fullest one", tr: "gemi (en dolusunda)" },
  tests: { en: "{|test|tests}", tr: "test" },
  proofs: [
    {
      en: "With a cell size of 1 km, {empty} of {stored} cells are empty, yet one holds {fullest} ships.",
      tr: "1 km’lik {stored} hücreden {empty} tanesi boş; yine de birinde {fullest} gemi var.",
    },
    {
      en: "With a cell size of 50 km there are only {stored} cells, but one holds a whole fleet of {fullest} ships.",
      tr: "Hücre boyu 50 km iken yalnızca {stored} hücre var, ama {fullest} gemilik bir filo tek hücrede.",
    },
    {
      en: "The hash stores only the {stored} cells that have ships, but one still holds {fullest}.",
      tr: "Hash yalnızca gemi olan {stored} hücreyi saklıyor, ama birinde hâlâ {fullest} gemi var.",
    },
    {
      en: "The quadtree has {stored} nodes, and no leaf holds more than {fullest} ships.",
      tr: "Dörtlü ağacın {stored} düğümü var; hiçbir yaprakta {fullest} gemiden fazlası yok.",
    },
  ],
  search: {
    en: "A search at the pointer takes {tests|test|tests} to find {found|ship|ships}.",
    tr: "İmleçteki arama {tests} testle {found} gemi buluyor.",
  },
  legend: [
    EMPTY_LEGEND,
    { label: { en: "tested", tr: "test edilen" }, mark: "diamond", color: "amber" },
  ] satisfies LegendEntry[],
};

export const SCENES = {
  boss: { label: { en: "1. The boss", tr: "1. Dev düşman" }, pointer: { x: 430, y: 170 } },
  pruning: {
    label: { en: "2. The ray", tr: "2. Işın" },
    pointer: PRUNING.aim,
    description: {
      en: "Two clouds of objects in boxes named L and R, inside the root’s box, and a ray.",
      tr: "Kökün kutusu içinde, L ve R adlı kutularda iki nesne bulutu ve bir ışın.",
    },
  },
  ships: {
    label: { en: "3. The fleets", tr: "3. Filolar" },
    pointer: { x: 500, y: 140 },
    description: {
      en: "A map with four tiny fleets, and one of them magnified.",
      tr: "Dört küçük filonun bulunduğu bir harita ve filolardan birinin büyütülmüş hâli.",
    },
  },
};
