import { lab, type Part } from "./chapter.ts";

export const TOGETHER: Part = {
  title: { en: "All together", tr: "Hepsi bir arada" },
  short: { en: "Together", tr: "Hepsi" },
  chapters: [
    {
      id: "glossary",
      title: { en: "Glossary", tr: "Terimler" },
      goal: { en: "Have the words for what you have seen.", tr: "Gördüklerinizi adlarıyla bilmek." },
      text: {
        en: "Say what each term means before you read it.",
        tr: "Açıklamasını okumadan önce her terimin anlamını kendiniz söyleyin.",
      },
      shows: "glossary",
      check: {
        ask: {
          en: "What makes a spatial hash differ from a uniform grid in an array?",
          tr: "Uzaysal hash’i dizide tutulan düzgün ızgaradan ayıran nedir?",
        },
        answers: [
          {
            label: { en: "It gives fewer candidates", tr: "Daha az aday verir" },
            why: { en: "The cells are the same, and so are the candidates.", tr: "Hücreler aynıdır; adaylar da öyle." },
          },
          {
            label: { en: "It splits full cells", tr: "Dolu hücreleri böler" },
            why: {
              en: "That is the quadtree. A hash’s cells all have one size.",
              tr: "Onu dörtlü ağaç yapar. Hash’in bütün hücreleri aynı boydadır.",
            },
          },
          {
            label: { en: "It stores no empty cells", tr: "Boş hücreleri saklamaz" },
            right: true,
            why: {
              en: "So the world needs no bounds. A crowded cell is as slow as before.",
              tr: "Bu yüzden dünyanın sınırı olması gerekmez. Kalabalık bir hücre ise eskisi kadar yavaştır.",
            },
          },
        ],
      },
    },
    {
      id: "hash-lab",
      title: { en: "Lab: the whole spatial hash", tr: "Laboratuvar: uzaysal hash’in tamamı" },
      goal: { en: "Write a spatial hash in about 30 lines.", tr: "Yaklaşık 30 satırda bir uzaysal hash yazmak." },
      text: {
        en: "You have written its parts: the cell, the dictionary and the loop over cells. Put them together as `clear`, `insert` and `query`. One thing is new: an item has a size, so it may lie in several cells, and must still be returned once.",
        tr: "Parçalarını yazdınız: hücre, sözlük ve hücreleri gezen döngü. Bunları `clear`, `insert` ve `query` olarak birleştirin. Tek yenilik şu: nesnenin bir boyu var; birkaç hücrede bulunabilir, ama yine de bir kez döndürülmelidir.",
      },
      ...lab("hash"),
    },
    {
      id: "program",
      title: { en: "The closing program", tr: "Kapanış programı" },
      goal: { en: "Leave with a program of your own to change.", tr: "Değiştirebileceğiniz bir programla ayrılmak." },
      text: {
        en: "Here are 1,500 balls in plain JavaScript, with no library. Press G or the button, and watch the tests and the frame rate. Save the file, open it in an editor, and try another cell size, or 5,000 balls.",
        tr: "İşte kütüphanesiz, düz JavaScript ile 1.500 top. G’ye ya da düğmeye basın; test sayısını ve kare hızını izleyin. Dosyayı kaydedip bir düzenleyicide açın; başka bir hücre boyu ya da 5.000 top deneyin.",
      },
      shows: "program",
      check: {
        ask: {
          en: "`findHits` queries with each ball before it inserts it. What if it inserted all the balls first?",
          tr: "`findHits` her topu eklemeden önce onunla sorgu yapıyor. Önce bütün topları ekleseydi ne olurdu?",
        },
        answers: [
          {
            label: { en: "Nothing would change", tr: "Hiçbir şey değişmezdi" },
            why: {
              en: "What would a ball’s query find at the ball’s own position?",
              tr: "Bir topun sorgusu, topun kendi konumunda ne bulurdu?",
            },
          },
          {
            label: { en: "Some hits would be missed", tr: "Bazı isabetler kaçardı" },
            why: {
              en: "A fuller hash gives more candidates, never fewer.",
              tr: "Daha dolu bir hash daha çok aday verir, daha az değil.",
            },
          },
          {
            label: { en: "Each ball would hit itself", tr: "Her top kendine çarpardı" },
            right: true,
            why: {
              en: "And each pair would be tested twice. Counted that way, brute force’s 1,124,250 pairs become 2,248,500.",
              tr: "Her çift de iki kez test edilirdi. Böyle sayılınca kaba kuvvetin 1.124.250 çifti 2.248.500 olur.",
            },
          },
        ],
      },
    },
  ],
};
