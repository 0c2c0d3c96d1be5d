import { lab, type Part, table } from "./chapter.ts";

export const TOGETHER: Part = {
  title: { en: "All together", tr: "Hepsi bir arada" },
  short: { en: "Together", tr: "Hepsi" },
  chapters: [
    {
      id: "glossary",
      title: { en: "Glossary", tr: "Terimler" },
      goal: { en: "Learn the terms in English and Turkish.", tr: "Terimlerin Türkçesini ve İngilizcesini öğrenmek." },
      text: {
        en: "Each term has its Turkish name beside it. To test yourself, say what it means before you read on.",
        tr: "Her terimin yanında İngilizcesi var; kaynak ararken onu kullanın. Kendinizi sınamak için açıklamayı okumadan anlamını söyleyin.",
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
        en: "The grid’s three labs cover its parts: the cell, the dictionary and the loop over cells. Put them together as `clear`, `insert` and `query`. One thing is new: an item has a size, so it may lie in several cells, and must still be returned once.",
        tr: "Parçaları ızgaranın üç laboratuvarında var: hücre, sözlük ve hücreleri gezen döngü. Bunları `clear`, `insert` ve `query` olarak birleştirin. Tek yenilik şu: nesnenin bir boyu var; birkaç hücrede bulunabilir, ama yine de bir kez döndürülmelidir.",
      },
      ...lab("hash"),
      lines: 29,
    },
    {
      id: "program",
      core: true,
      title: { en: "The closing program", tr: "Kapanış programı" },
      goal: { en: "Download the example program and change it.", tr: "Örnek programı indirip değiştirmek." },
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
    {
      ...table("engines"),
      goal: { en: "Find these queries in the tools that you use.", tr: "Bu sorguları kullandığınız araçlarda bulmak." },
      text: {
        en: "A physics engine already has a broad phase, and keeps it up to date as its bodies move. Its queries are the ones that you have traced, under other names. They find only objects that have a collider.",
        tr: "Fizik motorlarında geniş aşama hazırdır ve cisimler hareket ettikçe güncellenir. Motorun sorguları, elle izlediğiniz sorguların başka adlarla sunulmuş hâlidir. Yalnızca collider’ı olan nesneleri bulurlar.",
      },
      check: {
        ask: {
          en: "5,000 fish never collide, but each steers by the fish near it. How do you find those?",
          tr: "5.000 balık hiç çarpışmıyor, ama her biri yakınındaki balıklara göre yön değiştiriyor. Komşuları nasıl bulursunuz?",
        },
        answers: [
          {
            label: { en: "With the engine’s physics", tr: "Motorun fiziğiyle" },
            why: {
              en: "It would work, but the engine would have to update 5,000 colliders that never collide.",
              tr: "Çalışır, ama motorun hiç çarpışmayan 5.000 collider’ı güncellemesi gerekir.",
            },
          },
          {
            label: { en: "With a grid of your own", tr: "Kendi ızgaranızla" },
            right: true,
            why: {
              en: "The fish are points that all search the same radius, which suits a grid, and it takes about 30 lines.",
              tr: "Balıklar aynı yarıçapta arama yapan noktalardır. Bu, ızgaraya çok uygundur ve yaklaşık 30 satır tutar.",
            },
          },
          {
            label: { en: "By brute force", tr: "Kaba kuvvetle" },
            why: {
              en: "That is 5,000 × 4,999 / 2, or about 12.5 million tests in every frame.",
              tr: "Bu, her oyun karesinde 5.000 × 4.999 / 2, yani yaklaşık 12,5 milyon test demektir.",
            },
          },
        ],
      },
    },
    {
      ...table("mistakes"),
      goal: { en: "Check your own code for the usual mistakes.", tr: "Kendi kodunuzda sık yapılan hataları aramak." },
      text: {
        en: "Most of these give no error message. The game runs, and now and then a bullet passes through an enemy or a frame takes too long.",
        tr: "Bu hataların çoğu hata mesajı vermez. Oyun çalışır; yalnızca ara sıra bir mermi düşmanın içinden geçer ya da oyun takılır.",
      },
      check: {
        ask: {
          en: "Your grid agrees with brute force at first, but misses more and more hits as the game runs. What do you check first?",
          tr: "Izgaranız başta kaba kuvvetle aynı sonucu veriyor, ama oyun ilerledikçe giderek daha çok isabet kaçırıyor. Önce neye bakarsınız?",
        },
        answers: [
          {
            label: { en: "Whether a pair is tested twice", tr: "Bir çiftin iki kez test edilip edilmediğine" },
            why: {
              en: "That reports a hit twice. It never loses one.",
              tr: "O hata bir isabeti iki kez bildirir, ama hiçbirini kaçırmaz.",
            },
          },
          {
            label: { en: "Whether the cells are too large", tr: "Hücrelerin fazla büyük olup olmadığına" },
            why: {
              en: "Large cells cost more tests, but the answer stays right.",
              tr: "Büyük hücreler test sayısını artırır, ama sonuç doğru kalır.",
            },
          },
          {
            label: { en: "Whether entries are stale", tr: "Kayıtların bayatlayıp bayatlamadığına" },
            right: true,
            why: {
              en: "The objects have moved, and the grid still lists them in the cells where they started.",
              tr: "Nesneler yer değiştirmiştir, ama ızgara onları hâlâ başladıkları hücrelerde tutar.",
            },
          },
        ],
      },
    },
    {
      ...table("projects"),
      goal: { en: "Choose something to build and measure.", tr: "Yazıp ölçeceğiniz bir proje seçmek." },
      text: {
        en: "The first three need only a grid, and can start from the closing program. Each has a finished demo to compare with yours.",
        tr: "İlk üçü için ızgara yeter; kapanış programından başlayabilirsiniz. Her projenin, kendi sonucunuzla karşılaştırabileceğiniz bir demosu var.",
      },
    },
    {
      ...table("discussion"),
      goal: { en: "Give reasons for a design.", tr: "Bir tasarım kararını gerekçelendirmek." },
      text: {
        en: "Each of these has more than one good answer. Try the demo, and then compare your answer with someone else’s.",
        tr: "Bu soruların birden çok iyi yanıtı var. Önce demoyu deneyin, sonra yanıtınızı bir arkadaşınızınkiyle karşılaştırın.",
      },
    },
    {
      ...table("reading"),
      goal: { en: "Know where to learn more.", tr: "Konuyu ilerletmek için kaynakları tanımak." },
      text: {
        en: "These go from the easiest to the most thorough.",
        tr: "Kaynaklar en kolayından en kapsamlısına doğru sıralanmıştır.",
      },
    },
  ],
};
