import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  hits: { en: "{|hit|hits}", tr: "isabet" },
  bruteForceSampled: { en: "brute force, sampled", tr: "kaba kuvvet, örneklemle" },
  milliseconds: { en: "ms a frame to find them", tr: "ms’de bulunuyor" },

  grid: {
    en: "Each of the {bullets} bullets is tested only against the enemies in its own cell: {tests} tests instead of {brute}.",
    tr: "{bullets} merminin her biri yalnızca kendi hücresindeki düşmanlarla test edilir: {brute} yerine {tests} test.",
  },
  brute: {
    en: "Every bullet is tested against every enemy: {bullets} × {enemies} = {tests} tests in each frame, for the very same hits.",
    tr: "Her mermi her düşmanla test edilir: aynı isabetler için her karede {bullets} × {enemies} = {tests} test.",
  },
  bruteSampled: {
    en: "{tests} tests in each frame would stall the page. So brute force runs on a sample of {sampleSize} bullets, its count and time are scaled up, and the grid finds the hits.",
    tr: "Her karede {tests} test sayfayı kilitlerdi. Bu yüzden kaba kuvvet {sampleSize} mermilik bir örneklemde çalışıyor, sayısı ve süresi ölçekleniyor; isabetleri ızgara buluyor.",
  },
  sampled: {
    en: "Brute force’s count is scaled up from a sample of {sampleSize} bullets.",
    tr: "Kaba kuvvetin sayısı {sampleSize} mermilik bir örneklemden ölçeklendi.",
  },
  bossSmallCells: {
    en: "No cell size suits everyone. Cells of {size} suit the small enemies, but the boss must be filed again in {bossCells} cells whenever it moves.",
    tr: "Herkese uyan bir hücre boyu yok. Hücre boyu {size} küçük düşmanlara uygun, ama bölüm sonu canavarı her kıpırdadığında {bossCells} hücreye yeniden yazılıyor.",
  },
  bossLargeCells: {
    en: "No cell size suits everyone. Cells of {size} suit the boss, but now each is crowded with small enemies: {tests} tests.",
    tr: "Herkese uyan bir hücre boyu yok. Hücre boyu {size} canavara uygun, ama hücreler küçük düşmanlarla doluyor: {tests} test.",
  },
  heap: {
    en: "The horde has piled on the player, right where the bullets are. A cell that holds everyone rules out no one: {tests} tests, where brute force needs {brute}.",
    tr: "Sürü, tam da mermilerin olduğu yerde, oyuncunun üstüne yığılmış. Herkesi tutan hücre kimseyi eleyemez: {tests} test, kaba kuvvette ise {brute}.",
  },
  blast: {
    en: "The explosion looked in {blastCells|cell|cells} and tested {blastTests} bullets and enemies, to push the {pushed} within its radius. Brute force tests all {blastBruteForceTests}.",
    tr: "Patlama {blastCells} hücreye baktı, {blastTests} mermi ve düşmanı test etti ve yarıçapındaki {pushed} tanesini itti. Kaba kuvvet {blastBruteForceTests} nesnenin hepsini test eder.",
  },
  question: {
    en: "{bullets} bullets fly among {enemies} enemies. How many tests does a frame need?",
    tr: "{enemies} düşmanın arasında {bullets} mermi uçuyor. Bir karede kaç test gerekir?",
  },

  stepStart: {
    en: "Follow the ringed bullet. Has it hit any of the {enemies} enemies?",
    tr: "Halkayla işaretli mermiyi izleyin. {enemies} düşmandan birine isabet etti mi?",
  },
  stepFile: {
    en: "First file each of the {enemies} enemies in every cell that it reaches into. The bullets need no filing.",
    tr: "Önce {enemies} düşmanın her birini uzandığı bütün hücrelere yaz. Mermileri yazmaya gerek yok.",
  },
  stepLocate: {
    en: "One division puts the bullet in cell {cell}. Whatever it hits must be filed there.",
    tr: "Tek bir bölme merminin hücresini verir: {cell}. Çarptığı her şey orada kayıtlı olmalı.",
  },
  stepTest: {
    en: "That cell lists {tests|enemy|enemies} to test, which gives {hits|hit|hits}. Now do the same for all {bullets} bullets.",
    tr: "O hücrede test edilecek {tests} düşman var; sonuç {hits} isabet. Şimdi aynısını {bullets} merminin hepsi için yap.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  bullet: { label: { en: "bullet", tr: "mermi" }, mark: "square", color: "grey" },
  enemy: { label: { en: "enemy", tr: "düşman" }, mark: "ring", color: "purple" },
  hit: { label: { en: "hit", tr: "isabet" }, mark: "diamond", color: "red" },
} satisfies Record<string, LegendEntry>;
