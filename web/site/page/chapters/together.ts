import { lab, type Part, table } from "./chapter.ts";

export const TOGETHER: Part = {
  title: { en: "All together", tr: "Hepsi bir arada" },
  short: { en: "Together", tr: "Hepsi" },
  chapters: [
    {
      id: "glossary",
      title: { en: "Glossary", tr: "Terimler" },
      goal: {
        en: "Here are the main terms, in English and Turkish.",
        tr: "Temel terimlerin Türkçesini ve İngilizcesini burada bulabilirsiniz.",
      },
      text: {
        en: "To test yourself, say what each term means before you read the definition.",
        tr: "Kaynak ararken terimin İngilizcesini kullanın. Kendinizi sınamak için, açıklamayı okumadan önce terimin anlamını söylemeye çalışın.",
      },
      shows: "glossary",
      check: {
        ask: {
          en: "How does a spatial hash differ from a uniform grid stored in an array?",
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
              en: "A quadtree does that. In a hash, all the cells are the same size.",
              tr: "Dolunca bölünen, dörtlü ağacın düğümleridir. Hash’in bütün hücreleri aynı boydadır.",
            },
          },
          {
            label: { en: "It stores no empty cells", tr: "Boş hücreleri saklamaz" },
            right: true,
            why: {
              en: "That is why the world can be unbounded. A crowded cell is still just as slow.",
              tr: "Bu yüzden dünyanın sınırı olması gerekmez. Kalabalık bir hücre ise eskisi kadar yavaştır.",
            },
          },
        ],
      },
    },
    {
      id: "hash-lab",
      title: { en: "Lab: the whole spatial hash", tr: "Laboratuvar: uzaysal hash’in tamamı" },
      goal: { en: "Write a spatial hash in about 30 lines.", tr: "Yaklaşık 30 satırda bir uzaysal hash yazın." },
      text: {
        en: "The three grid labs covered finding a cell, filling the dictionary and looping over cells. Now put those parts together as `clear`, `insert` and `query`. This time each item has a size, so it may be stored in several cells. A query must still return it only once.",
        tr: "Üç ızgara laboratuvarında hücreyi bulmayı, sözlüğü doldurmayı ve hücreleri gezmeyi gördünüz. Şimdi bunları `clear`, `insert` ve `query` fonksiyonlarında birleştirin. Bu kez nesnelerin bir boyutu var, yani bir nesne birkaç hücrede bulunabilir. Sorgu onu yine de yalnızca bir kez döndürmelidir.",
      },
      ...lab("hash"),
      lines: 29,
    },
    {
      id: "program",
      core: true,
      title: { en: "The complete program", tr: "Eksiksiz program" },
      goal: { en: "Download the program and change it.", tr: "Programı indirip değiştirin." },
      text: {
        en: "This program moves 1,500 balls in plain JavaScript, with no library. Press the G key or click the button to switch between the spatial hash and brute force. Watch the number of tests. Then save the file, open it in an editor, and add balls until brute force lowers the frame rate.",
        tr: "Bu program 1.500 topu hiçbir kütüphane kullanmadan, düz JavaScript ile hareket ettirir. Uzaysal hash ile kaba kuvvet arasında geçiş yapmak için G tuşuna ya da düğmeye basın. Test sayısını izleyin. Sonra dosyayı kaydedip bir düzenleyicide açın ve kaba kuvvette kare hızı düşene kadar top ekleyin.",
      },
      shows: "program",
      check: {
        ask: {
          en: "`findHits` runs a query for each ball and then inserts that ball. What would happen if it inserted all the balls first?",
          tr: "`findHits` her top için önce sorgu yapıyor, sonra o topu ekliyor. Bütün topları en başta ekleseydi ne olurdu?",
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
              en: "With more balls in the hash, a query can only get more candidates.",
              tr: "Hash’te daha çok top olunca aday sayısı azalmaz, artar.",
            },
          },
          {
            label: { en: "Each ball would hit itself", tr: "Her top kendine çarpardı" },
            right: true,
            why: {
              en: "Each pair would also be tested twice. For brute force, that would turn 1,124,250 tests into 2,248,500.",
              tr: "Ayrıca her çift iki kez test edilirdi. Kaba kuvvette bu, 1.124.250 yerine 2.248.500 test demektir.",
            },
          },
        ],
      },
    },
    {
      ...table("engines"),
      goal: {
        en: "Your game engine already has these queries.",
        tr: "Bu sorgular kullandığınız oyun motorunda da var.",
      },
      text: {
        en: "A physics engine has its own broad phase, and keeps it up to date as bodies move. It offers the queries that you have traced, under different names. These queries find only objects that have a collider (a collision shape).",
        tr: "Fizik motorlarında geniş aşama hazır gelir ve cisimler hareket ettikçe güncellenir. Adım adım izlediğiniz sorgular bu motorlarda başka adlarla bulunur. Bu sorgular yalnızca çarpışma şekli (collider) olan nesneleri bulur.",
      },
      check: {
        ask: {
          en: "A game has 5,000 fish. They never collide, but each one follows the fish near it. How do you find those neighbours?",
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
              en: "The fish are points, and they all search with the same radius. That suits a grid, which takes about 30 lines to write.",
              tr: "Her balık bir nokta sayılabilir ve hepsinin arama yarıçapı aynıdır. Bu, ızgaraya çok uygundur ve yaklaşık 30 satır tutar.",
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
      goal: { en: "Check your own code for the usual mistakes.", tr: "Kendi kodunuzda bu yaygın hataları arayın." },
      text: {
        en: "Most of these mistakes give no error message. The game runs, but now and then a bullet passes through an enemy or a frame takes too long.",
        tr: "Bunların çoğunda hata mesajı çıkmaz. Oyun çalışır, ama ara sıra bir mermi düşmanın içinden geçer ya da oyun takılır.",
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
              en: "That mistake reports a hit twice, but it never misses one.",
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
            label: { en: "Whether entries are stale", tr: "Kayıtların güncel olup olmadığına" },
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
      goal: { en: "Choose a project to build and measure.", tr: "Bir proje seçin, yazın ve ölçün." },
      text: {
        en: "The first three projects need only a grid, so you can start from the complete program. Each project has a finished demo that you can compare with your own.",
        tr: "İlk üçü için ızgara yeter; eksiksiz programdan başlayabilirsiniz. Her projenin, kendi sonucunuzla karşılaştırabileceğiniz bir demosu var.",
      },
    },
    {
      ...table("discussion"),
      goal: { en: "Practise explaining your design decisions.", tr: "Tasarım kararlarınızı gerekçeleriyle açıklayın." },
      text: {
        en: "Each of these questions has more than one good answer. Try the demo, and then compare your answer with someone else’s.",
        tr: "Bu soruların birden çok iyi yanıtı var. Önce demoyu deneyin, sonra yanıtınızı bir arkadaşınızınkiyle karşılaştırın.",
      },
    },
    {
      ...table("reading"),
      goal: { en: "Here is where to learn more.", tr: "Daha fazlasını bu kaynaklardan öğrenebilirsiniz." },
      text: {
        en: "The list starts with the easiest source and ends with the most thorough.",
        tr: "Kaynaklar en kolayından en kapsamlısına doğru sıralanmıştır.",
      },
    },
  ],
};
