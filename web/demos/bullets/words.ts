import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Bullets and enemies", tr: "Mermiler ve düşmanlar" },
  summary: {
    en: "Thousands of bullets, hundreds of enemies, sixty times a second. A grid makes it easy, until one enemy is huge or all of them stand on one spot.",
    tr: "Binlerce mermi, yüzlerce düşman, saniyede altmış kez. Izgarayla bu kolaydır; ta ki bir düşman dev olana ya da hepsi aynı yere yığılana dek.",
  },
  description: {
    en: "Tiny bullets fly among ring-shaped enemies on a grid. A bullet inside an enemy is marked as a hit.",
    tr: "Izgara üzerinde, halka biçimli düşmanların arasında küçük mermiler uçuyor. Bir düşmanın içindeki mermi isabet olarak işaretli.",
  },
  hint: { en: "Click or tap to set off an explosion.", tr: "Patlatmak için tıklayın ya da dokunun." },
  reference: {
    about:
      "Bullets against a `Grid` of enemies. A click explodes, and G switches the method. The steps follow the hitting " +
      "bullet nearest to the pointer, and end with the whole frame. A method that would need over a million tests in a " +
      "frame runs on a sample, a million divided by `enemies` bullets. Its count and time are then scaled up, and a grid " +
      "with cells as wide as an enemy finds the hits. The time is a mean of 30 frames, shown only while it moves.",
    attributes: {
      method: "how hits, and an explosion's targets, are found",
      bullets: "how many bullets",
      enemies: "how many enemies, not counting the boss",
      "cell-size": "the side of a cell",
      blast:
        "`x,y` of an explosion, which goes off at the start and whenever this changes. It is in world units, which are " +
        "canvas units except in `heap`. A click's explosion is kept in `inputs`",
    },
    scenes: {
      battle: "enemies 9 wide, spread evenly",
      boss: "one more enemy, 240 wide, so that no cell size suits all",
      heap: "all enemies in one cell of 20, seen from close up",
    },
    readout: {
      "tests bruteForceTests hits": "of this frame",
      "sampled estimated": "whether `bruteForceTests`, and whether `tests`, is scaled up from the sample",
      bossCells: "how many cells the boss is filed in",
      "blastCells blastTests blastBruteForceTests pushed": "of the explosion on screen, or 0",
    },
  },
};

export const WORDS = {
  switchMethod: { en: "Method", tr: "Yöntem" },
  hits: { en: "{|hit|hits}", tr: "isabet" },
  testsSampled: { en: "pair tests, sampled", tr: "çift testi, örneklemle" },
  bruteForceSampled: { en: "brute force, sampled", tr: "kaba kuvvet, örneklemle" },
  bossCells: { en: "cells hold the boss", tr: "hücre devi tutuyor" },
  withSmallCells: { en: "with cells of 20", tr: "hücre boyu 20 iken" },
  milliseconds: { en: "ms a frame on this device", tr: "ms / kare (bu cihazda)" },
  followHint: {
    en: "Point or tap to follow another bullet.",
    tr: "Başka bir mermiyi izlemek için imleci gezdirin ya da dokunun.",
  },

  savesNearlyAll: {
    en: "Each bullet is tested only against the enemies in its own cell. That saves over 99% of brute force’s {bruteForceTests} tests.",
    tr: "Her mermi yalnızca kendi hücresindeki düşmanlarla test edilir. Böylece {bruteForceTests} testin %99’undan fazlası atlanır.",
  },
  savesMuch: {
    en: "Each bullet is tested only against the enemies in its own cell. That saves 90% to 99% of brute force’s {bruteForceTests} tests.",
    tr: "Her mermi yalnızca kendi hücresindeki düşmanlarla test edilir. Böylece {bruteForceTests} testin %90 ile %99 arası atlanır.",
  },
  crowded: {
    en: "Cells of {size} are too large here: the average bullet shares its cell with over a tenth of the enemies, and must test them.",
    tr: "Hücre boyu {size} burada fazla büyük: ortalama bir mermi, düşmanların onda birinden fazlasıyla aynı hücrede.",
  },
  oneCell: {
    en: "One cell holds all {enemies} enemies and most bullets. In it the grid rules out no one, like brute force.",
    tr: "{enemies} düşmanın hepsi ve mermilerin çoğu tek hücrede. Izgara orada kimseyi eleyemez: bu yine kaba kuvvettir.",
  },
  bossSmallCells: {
    en: "No cell size suits both. Cells of {size} suit the small enemies, but the boss is filed anew in {fewestBossCells} cells or more in every frame.",
    tr: "İkisine de uyan boy yok. Hücre boyu {size} küçük düşmanlara uyar, ama dev her oyun karesinde en az {fewestBossCells} hücreye yazılır.",
  },
  bossMiddleCells: {
    en: "Cells of {size} suit no one: the boss is still filed in {fewestBossCells} cells or more, and each is over three times as wide as a small enemy.",
    tr: "Hücre boyu {size} kimseye uymaz: dev hâlâ en az {fewestBossCells} hücreye yazılır, hücre ise küçük bir düşmanın üç katından geniş.",
  },
  bossLargeCells: {
    en: "No cell size suits both. Cells of {size} hold the boss in 9 or fewer, but fill with small enemies, and the tests multiply.",
    tr: "İkisine de uyan boy yok. Hücre boyu {size} iken dev en çok 9 hücrede, ama hücreler kalabalık: testler katlanır.",
  },
  brute: {
    en: "Every bullet is tested against every enemy: {bullets} × {enemies} = {tests} tests in each frame, for the very same hits.",
    tr: "Her mermi her düşmanla test edilir: aynı isabetler için her oyun karesinde {bullets} × {enemies} = {tests} test.",
  },
  sample: {
    en: "Scaled up from {sample} bullets.",
    tr: "{sample} mermiden ölçeklendi.",
  },
  blast: {
    en: "The explosion looked in {blastCells|cell|cells} and made {blastTests|test|tests}, to find {pushed} within its radius and push them. Brute force needs {blastBruteForceTests}.",
    tr: "Patlama {blastCells} hücreye bakıp {blastTests} test yaptı; yarıçapında {pushed} nesne bulup itti. Kaba kuvvette {blastBruteForceTests} test gerekir.",
  },
  bruteBlast: {
    en: "With no grid, the explosion tested all {blastTests} bullets and enemies, to find {pushed} within its radius and push them.",
    tr: "Izgara olmayınca patlama {blastTests} mermi ve düşmanın hepsini test etti; yarıçapında {pushed} nesne bulup itti.",
  },
  question: {
    en: "{bullets} bullets fly among {enemies} enemies. How many tests does a frame need?",
    tr: "{enemies} düşmanın arasında {bullets} mermi uçuyor. Her oyun karesinde kaç test gerekir?",
  },
  bossQuestion: {
    en: "The boss is 240 wide, and a cell {size}. In how many cells must it be filed?",
    tr: "Devin genişliği 240, hücreninki {size}. Dev kaç hücreye yazılmalı?",
  },
} satisfies Record<string, Text>;

export const STEPS: Text[] = [
  {
    en: "Follow the blue bullet under the magnifier. Has it hit any of the {enemies} enemies?",
    tr: "Büyüteçteki mavi mermiyi izleyin. {enemies} düşmandan birine isabet etti mi?",
  },
  {
    en: "First file each of the {enemies} enemies in every cell that it reaches into. The bullets need no filing.",
    tr: "Önce {enemies} düşmanın her birini uzandığı bütün hücrelere yaz. Mermileri yazmaya gerek yok.",
  },
  {
    en: "Dividing by the cell size puts the bullet in cell {cell}. Whatever it hits must be filed there.",
    tr: "Hücre boyuna bölmek merminin hücresini verir: {cell}. Çarptığı her şey orada kayıtlı olmalı.",
  },
  {
    en: "That cell lists {tested|enemy|enemies} to test, which gives {found|hit|hits}. Now do the same for all {bullets} bullets.",
    tr: "O hücrede test edilecek {tested} düşman var; sonuç {found} isabet. Şimdi aynısını {bullets} merminin hepsi için yap.",
  },
  {
    en: "The whole frame takes {tests|test|tests} and finds {hits|hit|hits}. Brute force needs {bruteForceTests} tests for the same.",
    tr: "Bütün oyun karesi {tests} testle {hits} isabet buluyor. Kaba kuvvet aynısı için {bruteForceTests} test yapar.",
  },
];

export const LEGEND = {
  bullet: { label: { en: "bullet", tr: "mermi" }, mark: "square", color: "grey" },
  enemy: { label: { en: "enemy", tr: "düşman" }, mark: "ring", color: "purple" },
  hit: { label: { en: "hit", tr: "isabet" }, mark: "diamond", color: "red" },
} satisfies Record<string, LegendEntry>;
