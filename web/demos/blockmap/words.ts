import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  map: { en: "Map", tr: "Harita" },
  generated: { en: "Generated level", tr: "Üretilmiş bölüm" },
  north: { en: "N", tr: "K" },
  cells: { en: "cells", tr: "hücre" },
  entries: { en: "wall entries", tr: "duvar kaydı" },
  wallTests: { en: "{|wall|walls} tested", tr: "duvar testi" },
  thingTests: { en: "{|thing|things} tested", tr: "nesne testi" },
  repeats: { en: "{|repeat|repeats} skipped", tr: "atlanan tekrar" },

  bullet: {
    en: "The bullet visits only the {cellsVisited|cell|cells} on its path and tests {tests} of the {bruteForceTests} walls. A wall can be listed in several cells, so each tested wall is stamped, which saves {repeatsSkipped|test|tests} here.",
    tr: "Mermi yalnızca yolundaki {cellsVisited} hücreye uğrar ve {bruteForceTests} duvardan {tests} tanesini test eder. Bir duvar birkaç hücrede kayıtlı olabilir; test edilen duvar damgalanır ve burada {repeatsSkipped} tekrar önlenir.",
  },
  bulletStart: {
    en: "The level has {walls} walls. How many of them must the bullet test?",
    tr: "Bölümde {walls} duvar var. Mermi bunlardan kaç tanesini test etmeli?",
  },
  cellEmpty: { en: "Enter cell {cell}. It lists no walls.", tr: "{cell} hücresine gir. Listesinde duvar yok." },
  cellNew: {
    en: "Enter cell {cell}, which lists {listed|wall|walls}.",
    tr: "{cell} hücresine gir. Listesinde {listed} duvar var.",
  },
  cellStamped: {
    en: "Enter cell {cell}, which lists {listed|wall|walls}. Skip the {stamped} that this bullet has stamped already.",
    tr: "{cell} hücresine gir. Listesinde {listed} duvar var; bu merminin önceden damgaladığı {stamped} tanesini atla.",
  },
  wallMiss: {
    en: "Stamp wall {wall} and test it: the bullet does not cross it.",
    tr: "{wall}. duvarı damgala ve test et: mermi onu kesmiyor.",
  },
  wallOpen: {
    en: "Stamp wall {wall} and test it: the bullet crosses it, but it is a doorway or a step.",
    tr: "{wall}. duvarı damgala ve test et: mermi onu kesiyor, ama bu bir geçit ya da basamak.",
  },
  wallHit: {
    en: "Stamp wall {wall} and test it: a hit. The bullet will stop there.",
    tr: "{wall}. duvarı damgala ve test et: isabet. Mermi orada duracak.",
  },

  walker: {
    en: "Each cell also lists the things standing in it. The walker looks in {cellsVisited|cell|cells}, tests {tests} of the {bruteForceTests} things, and finds {found} nearby.",
    tr: "Her hücre içinde duran nesneleri de listeler. Yürüyen oyuncu {cellsVisited} hücreye bakar, {bruteForceTests} nesneden {tests} tanesini test eder ve yakınında {found} tane bulur.",
  },
  walkerStart: {
    en: "The level has {things} things. How many must be tested to find those within {radius} units?",
    tr: "Bölümde {things} nesne var. {radius} birim içindekileri bulmak için kaçını test etmek gerekir?",
  },
  thingsIn: { en: "Look at the things that cell {cell} lists.", tr: "{cell} hücresinin listesindeki nesnelere bak." },
  thingNear: {
    en: "This thing is {distance} units away: within {radius}.",
    tr: "Bu nesne {distance} birim uzakta: {radius} birimlik yarıçapın içinde.",
  },
  thingFar: {
    en: "This thing is {distance} units away: beyond {radius}.",
    tr: "Bu nesne {distance} birim uzakta: {radius} birimlik yarıçapın dışında.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  tested: { label: { en: "tested wall (thick)", tr: "test edilen duvar (kalın)" }, mark: "line", color: "amber" },
  hit: { label: { en: "hit", tr: "isabet" }, mark: "target", color: "red" },
  thing: { label: { en: "thing", tr: "nesne" }, mark: "dot", color: "grey" },
} satisfies Record<string, LegendEntry>;
