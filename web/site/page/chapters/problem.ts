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
        en: "See why a game cannot test every pair.",
        tr: "Bir oyunun neden her çifti test edemeyeceğini görmek.",
      },
      text: {
        en: "Which balls overlap? Brute force tests each against every other; choose JavaScript to see its two loops. Raise the balls from 300 to 600 and watch the count. Then switch to the grid: the same red balls, for far fewer tests.",
        tr: "Hangi toplar çakışıyor? Kaba kuvvet her topu ötekilerin hepsiyle test eder; iki döngüsünü görmek için JavaScript’i seçin. Top sayısını 300’den 600’e çıkarıp sayacı izleyin. Sonra ızgaraya geçin: aynı kırmızı toplar, çok daha az testle bulunur.",
      },
      shows: "grid",
      setUp: { method: "brute", controls: "method balls code" },
      check: {
        ask: {
          en: "600 balls take 179,700 tests by brute force. About how many do 1,200 take?",
          tr: "Kaba kuvvet 600 top için 179.700 test yapıyor. 1.200 top için yaklaşık kaç test yapar?",
        },
        answers: [
          {
            label: { en: "360,000", tr: "360.000" },
            why: {
              en: "There are twice the balls, and each of them also meets twice as many.",
              tr: "Top sayısı iki katına çıkar; üstelik her top iki kat fazla topla karşılaşır.",
            },
          },
          {
            label: { en: "720,000", tr: "720.000" },
            right: true,
            why: {
              en: "1,200 × 1,199 / 2 = 719,400. Twice the balls is four times the work: it grows as N².",
              tr: "1.200 × 1.199 / 2 = 719.400. İki kat top, dört kat iş demektir: iş N² ile büyür.",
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
      title: { en: "Broad phase, narrow phase", tr: "Geniş aşama, dar aşama" },
      goal: { en: "Tell a candidate from a hit.", tr: "Adayı isabetten ayırmak." },
      text: {
        en: "Spatial partitioning arranges objects by place, and splits the work in two. A cheap broad phase lists candidates, and an exact narrow phase tests only those. Drag the circle: all the points in the tinted cells are candidates, and only the green ones are hits. The rest are never looked at.",
        tr: "Uzaysal bölümleme, nesneleri yerlerine göre düzenler ve işi ikiye böler. Ucuz bir geniş aşama adayları listeler; kesin bir dar aşama yalnızca onları test eder. Daireyi sürükleyin: boyalı hücrelerdeki bütün noktalar adaydır, ama yalnızca yeşiller isabettir. Ötekilere hiç bakılmaz.",
      },
      shows: "cells",
      setUp: { scene: "query", controls: "radius" },
      check: {
        ask: { en: "Which mistake may a broad phase make?", tr: "Geniş aşama hangi hatayı yapabilir?" },
        answers: [
          {
            label: { en: "List an object that is no hit", tr: "İsabet olmayan bir nesneyi listelemek" },
            right: true,
            why: {
              en: "The narrow phase throws it out, so it costs one test and changes no answer.",
              tr: "Dar aşama onu eler; bir teste mal olur, ama yanıtı değiştirmez.",
            },
          },
          {
            label: { en: "Leave out a hit", tr: "Bir isabeti atlamak" },
            why: {
              en: "Nothing looks at that object again, so the bullet flies through the enemy.",
              tr: "O nesneye bir daha bakılmaz; mermi düşmanın içinden geçip gider.",
            },
          },
          {
            label: { en: "Neither", tr: "Hiçbirini" },
            why: {
              en: "Then it would be the exact test, and no cheaper. See the candidates outside the circle.",
              tr: "O zaman kesin testin kendisi olurdu, ucuz da olmazdı. Dairenin dışındaki adaylara bakın.",
            },
          },
        ],
      },
    },
  ],
};
