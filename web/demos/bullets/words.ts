import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Bullets and enemies", tr: "Mermiler ve düşmanlar" },
  summary: {
    en: "A game must test thousands of bullets against hundreds of enemies, sixty times a second. A grid makes that easy, unless one enemy is huge or they all stand in one place.",
    tr: "Bir oyun, binlerce merminin yüzlerce düşmana çarpıp çarpmadığını saniyede altmış kez denetler. Izgara bu işi kolaylaştırır, ama bir düşman çok büyükse ya da hepsi aynı yere yığılırsa zorlanır.",
  },
  description: {
    en: "Tiny bullets fly among ring-shaped enemies on a grid. A bullet inside an enemy is marked as a hit.",
    tr: "Izgara üzerinde, halka biçimli düşmanların arasında küçük mermiler uçuyor. Bir düşmanın içindeki mermi isabet olarak işaretli.",
  },
  hint: { en: "Click or tap to set off an explosion.", tr: "Patlatmak için tıklayın ya da dokunun." },
  reference: {
    about:
      "Bullets against a `Grid` of enemies. A click sets off an explosion, and G switches the method. Above a million tests per frame, the count and the time are estimated from a sample of (1,000,000 / `enemies`) bullets, and a separate grid finds the hits. The time is the mean of 30 frames.",
    attributes: {
      method: "how hits are found",
      bullets: "the number of bullets",
      enemies: "the number of enemies, without the boss",
      "cell-size": "the side of a cell",
      blast:
        "`x,y` of an explosion, which goes off at the start and on each change. It is in world units, which differ from the canvas's only in `heap`",
    },
    scenes: {
      battle: "enemies 9 wide, spread evenly",
      boss: "one more enemy, 240 wide",
      heap: "all enemies in one cell of size 20",
    },
    readout: {
      "tests bruteForceTests hits": "the counts in this frame",
      "sampled estimated": "whether `bruteForceTests` and `tests`, respectively, are estimates",
      bossCells: "cells that hold the boss",
      "blastCells blastTests blastBruteForceTests pushed": "the explosion's counts, or 0",
    },
  },
};

export const WORDS = {
  switchMethod: { en: "Method", tr: "Yöntem" },
  hits: { en: "{|hit|hits}", tr: "isabet" },
  testsSampled: { en: "pair tests (estimated)", tr: "çift testi (tahmini)" },
  bruteForceSampled: { en: "brute force (estimated)", tr: "kaba kuvvet (tahmini)" },
  bossCells: { en: "cells hold the boss", tr: "devin kapladığı hücre" },
  withSmallCells: { en: "with cell size 20", tr: "hücre boyu 20 iken" },
  milliseconds: { en: "ms per frame on this device", tr: "ms / kare (bu cihazda)" },
  followHint: {
    en: "Point or tap to follow another bullet.",
    tr: "Başka bir mermiyi izlemek için imleci gezdirin ya da dokunun.",
  },

  savesNearlyAll: {
    en: "Each bullet is tested only against the enemies in its own cell. That saves over 99% of the {bruteForceTests} tests that brute force needs.",
    tr: "Her mermi yalnızca kendi hücresindeki düşmanlarla test edilir. Böylece {bruteForceTests} testin %99’undan fazlası atlanır.",
  },
  savesMuch: {
    en: "Each bullet is tested only against the enemies in its own cell. That saves 90% to 99% of the {bruteForceTests} tests that brute force needs.",
    tr: "Her mermi yalnızca kendi hücresindeki düşmanlarla test edilir. Böylece {bruteForceTests} testin %90 ila %99’u atlanır.",
  },
  crowded: {
    en: "Cells of size {size} are too large here. On average, a bullet shares its cell with over a tenth of the enemies, and is tested against them all.",
    tr: "Hücre boyu ({size}) burada fazla büyük. Bir mermi, ortalamada düşmanların onda birinden fazlasıyla aynı hücreye düşüyor.",
  },
  oneCell: {
    en: "One cell holds all {enemies} enemies and most of the bullets. Inside that cell, the grid is no better than brute force.",
    tr: "{enemies} düşmanın hepsi ve mermilerin çoğu tek hücrede. Bu hücrede ızgaranın kaba kuvvetten farkı kalmıyor.",
  },
  bossSmallCells: {
    en: "Cells of size {size} suit the small enemies, but the boss must be inserted into {fewestBossCells} cells or more in every frame. No cell size suits both.",
    tr: "Hücre boyu ({size}) küçük düşmanlara uygun, ama dev her oyun karesinde en az {fewestBossCells} hücreye ekleniyor. İkisine de uyan bir boy yok.",
  },
  bossMiddleCells: {
    en: "Cells of size {size} suit neither kind of enemy. They are over three times as wide as a small one, and the boss is still stored in {fewestBossCells} cells or more.",
    tr: "Hücre boyu ({size}) iki düşman türüne de uymuyor. Hücre, küçük bir düşmanın üç katından geniş; dev ise hâlâ en az {fewestBossCells} hücre kaplıyor.",
  },
  bossLargeCells: {
    en: "With cells of size {size}, the boss covers at most 9 cells. But each cell holds many small enemies, so there are far more tests. No cell size suits both.",
    tr: "Hücre boyu {size} iken dev en çok 9 hücre kaplar. Ama her hücreye çok sayıda küçük düşman düştüğü için test sayısı katlanır. İkisine de uyan bir boy yok.",
  },
  brute: {
    en: "Every bullet is tested against every enemy. That takes {bullets} × {enemies} = {tests} tests per frame, and finds the same hits as the grid.",
    tr: "Her mermi her düşmanla test edilir. İsabetler değişmez, ama her oyun karesinde {bullets} × {enemies} = {tests} test yapılır.",
  },
  sample: {
    en: "The count is estimated from {sample} bullets.",
    tr: "Sayı, {sample} mermiden tahmin edildi.",
  },
  blast: {
    en: "The explosion searched {blastCells|cell|cells} and made {blastTests|test|tests}. It pushed away the {pushed|object|objects} within its radius. Brute force needs {blastBruteForceTests} tests.",
    tr: "Patlama için {blastCells} hücreye bakıldı ve {blastTests} test yapıldı. Yarıçap içindeki {pushed} nesne itildi. Kaba kuvvetle {blastBruteForceTests} test gerekirdi.",
  },
  bruteBlast: {
    en: "With no grid, the explosion tested all {blastTests} bullets and enemies. It pushed away the {pushed|object|objects} within its radius.",
    tr: "Izgara olmadığı için bütün mermiler ve düşmanlar test edildi ({blastTests} test). Patlamanın yarıçapı içindeki {pushed} nesne itildi.",
  },
  question: {
    en: "{bullets} bullets fly among {enemies} enemies. How many tests does a frame need?",
    tr: "{enemies} düşmanın arasında {bullets} mermi uçuyor. Her oyun karesinde kaç test gerekir?",
  },
  bossQuestion: {
    en: "The boss is 240 wide, and a cell is {size} wide. In how many cells must the boss be stored?",
    tr: "Devin genişliği 240, hücreninki {size} birim. Dev kaç hücreye eklenmeli?",
  },
} satisfies Record<string, Text>;

export const STEPS: Text[] = [
  {
    en: "Follow the blue bullet under the magnifier. Has it hit any of the {enemies} enemies?",
    tr: "Büyüteçteki mavi mermiyi izleyin. {enemies} düşmandan birine isabet etti mi?",
  },
  {
    en: "First, insert each of the {enemies} enemies into every cell that it overlaps. The bullets are not stored in the grid.",
    tr: "Önce {enemies} düşmanın her birini kapladığı bütün hücrelere ekle. Mermiler ızgaraya eklenmez.",
  },
  {
    en: "Dividing its position by the cell size puts the bullet in cell {cell}. Any enemy that it hits must be stored in that cell.",
    tr: "Merminin konumu hücre boyuna bölününce {cell} hücresi bulunur. Mermi yalnızca bu hücredeki düşmanlara çarpabilir.",
  },
  {
    en: "That cell holds {tested|enemy|enemies}, and testing gives {found|hit|hits}. Now do the same for all {bullets} bullets.",
    tr: "O hücredeki {tested} düşman test edilir ve {found} isabet bulunur. Aynısı {bullets} merminin hepsi için yapılır.",
  },
  {
    en: "The whole frame takes {tests|test|tests} and finds {hits|hit|hits}. Brute force needs {bruteForceTests} tests to find the same hits.",
    tr: "Bu oyun karesinde toplam {tests} testle {hits} isabet bulunur. Kaba kuvvet aynı sonuç için {bruteForceTests} test yapar.",
  },
];

export const LEGEND = {
  bullet: { label: { en: "bullet", tr: "mermi" }, mark: "square", color: "grey" },
  enemy: { label: { en: "enemy", tr: "düşman" }, mark: "ring", color: "purple" },
  hit: { label: { en: "hit", tr: "isabet" }, mark: "diamond", color: "red" },
} satisfies Record<string, LegendEntry>;
