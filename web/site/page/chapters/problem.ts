import type { Part } from "./chapter.ts";

export const PROBLEM: Part = {
  title: { en: "The N² problem", tr: "N² sorunu" },
  short: { en: "N²", tr: "N²" },
  chapters: [
    {
      id: "start",
      core: true,
      title: { en: "Who is near me?", tr: "Yakınımda kim var?" },
      goal: {
        en: "A game has no time to test every pair of objects.",
        tr: "Bir oyunda bütün nesne çiftlerini test etmeye zaman yetmez.",
      },
      text: {
        en: "The red balls overlap. To find them, brute force tests every ball against every other. Raise “Balls” from 300 to 600 and watch the number of tests. A grid finds the same balls with far fewer tests. Press “Grid” to try it. Use “Code” to see how each method works.",
        tr: "Kırmızı toplar çakışıyor. Kaba kuvvet bunları bulmak için her topu diğer bütün toplarla test eder. “Top sayısı” ayarını 300’den 600’e çıkarıp test sayısını izleyin. Izgara aynı topları çok daha az testle bulur. Denemek için “Izgara” düğmesine basın. İki yöntemin nasıl çalıştığını “Kod” ayarından görebilirsiniz.",
      },
      shows: "grid",
      setUp: { method: "brute", controls: "method balls code" },
      check: {
        ask: {
          en: "Brute force needs 179,700 tests for 600 balls. About how many does it need for 1,200?",
          tr: "Kaba kuvvet 600 top için 179.700 test yapıyor. 1.200 top için yaklaşık kaç test yapar?",
        },
        answers: [
          {
            label: { en: "360,000", tr: "360.000" },
            why: {
              en: "There are twice as many balls, and each one is also tested against twice as many others.",
              tr: "Top sayısı iki katına çıkar. Üstelik her top iki kat fazla topla test edilir.",
            },
          },
          {
            label: { en: "720,000", tr: "720.000" },
            right: true,
            why: {
              en: "1,200 × 1,199 / 2 = 719,400. The work grows as N², so doubling the balls quadruples it.",
              tr: "1.200 × 1.199 / 2 = 719.400. İş yükü N² ile orantılıdır: top sayısı ikiye katlanınca iş dörde katlanır.",
            },
          },
          {
            label: { en: "1,440,000", tr: "1.440.000" },
            why: {
              en: "That counts each pair twice: a with b, and then b with a.",
              tr: "Bu, her çifti iki kez sayar: önce a ile b, sonra b ile a.",
            },
          },
        ],
      },
    },
    {
      id: "phases",
      core: true,
      title: { en: "Broad phase and narrow phase", tr: "Geniş aşama ve dar aşama" },
      goal: {
        en: "First find what is nearby, and then test only that.",
        tr: "Önce yakındakiler bulunur, sonra yalnızca onlar test edilir.",
      },
      text: {
        en: "Spatial partitioning organises objects by position, so a search can work in two stages. A cheap broad phase lists candidates, and an exact narrow phase tests them. Drag the circle. Every point in a shaded cell is a candidate, but only the green ones are hits. The other points are never tested.",
        tr: "Uzaysal bölümleme nesneleri konumlarına göre düzenler. Böylece arama ikiye ayrılır: hızlı bir geniş aşama adayları listeler, dar aşama da onları tek tek test eder. Daireyi sürükleyin. Boyalı hücrelerdeki her nokta adaydır, ama yalnızca yeşiller isabettir. Diğer noktalar hiç test edilmez.",
      },
      shows: "cells",
      setUp: { scene: "query", controls: "radius" },
      check: {
        ask: {
          en: "Which mistake is a broad phase allowed to make?",
          tr: "Geniş aşamanın hangi hatası kabul edilebilir?",
        },
        answers: [
          {
            label: { en: "Listing an object that is not a hit", tr: "İsabet olmayan bir nesneyi listelemek" },
            right: true,
            why: {
              en: "The narrow phase rejects it. That costs one extra test, but the answer is still right.",
              tr: "Dar aşama o nesneyi eler. Fazladan bir test yapılır, ama sonuç değişmez.",
            },
          },
          {
            label: { en: "Leaving out a hit", tr: "Bir isabeti atlamak" },
            why: {
              en: "That object is never tested, so a bullet would fly through an enemy.",
              tr: "O nesne hiç test edilmez. Örneğin mermi düşmanın içinden geçip gider.",
            },
          },
          {
            label: { en: "Neither", tr: "Hiçbiri" },
            why: {
              en: "A broad phase with no mistakes would cost as much as the exact test. Look at the candidates outside the circle.",
              tr: "Hiç hata yapmayan bir geniş aşama, kesin test kadar pahalı olurdu. Dairenin dışındaki adaylara bakın.",
            },
          },
        ],
      },
    },
  ],
};
