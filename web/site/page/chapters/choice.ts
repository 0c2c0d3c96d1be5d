import { type Part, quiz, table } from "./chapter.ts";

export const CHOICE: Part = {
  title: { en: "Which to choose", tr: "Hangisini seçmeli" },
  short: { en: "Choosing", tr: "Seçim" },
  chapters: [
    {
      id: "side-by-side",
      title: { en: "Three structures, one scene", tr: "Üç yapı, tek sahne" },
      goal: { en: "Match a structure to a scene by measuring.", tr: "Sahneye uyan yapıyı ölçerek bulmak." },
      text: {
        en: "One pointer asks all three structures the same question. Go through the uniform, clustered and mixed scenes. In each, see who makes the fewest tests, and how many cells stand empty. The tests leave out upkeep: when things move, a grid or a quadtree reinserts them, but a BVH must be refitted or built again.",
        tr: "Tek bir imleç üç yapıya da aynı soruyu sorar. Düzgün, kümeli ve karışık sahneleri sırayla açın. Her birinde en az testi kimin yaptığına ve kaç hücrenin boş kaldığına bakın. Testlere bakım dahil değildir: nesneler hareket edince ızgara ve dörtlü ağaç onları yeniden ekler, BVH ise yeniden sığdırılmalı ya da kurulmalıdır.",
      },
      shows: "side-by-side",
      check: {
        ask: { en: "Why does the grid do badly inside a cluster?", tr: "Izgara bir kümenin içinde neden zorlanır?" },
        answers: [
          {
            label: { en: "It visits more cells there", tr: "Orada daha çok hücreye bakar" },
            why: {
              en: "The same circle covers as many cells wherever it is. Look at what they hold.",
              tr: "Aynı daire her yerde aşağı yukarı aynı sayıda hücreyi kaplar. İçlerinde ne olduğuna bakın.",
            },
          },
          {
            label: { en: "Its cells cannot get smaller there", tr: "Hücreleri orada küçülemez" },
            right: true,
            why: {
              en: "A full cell is brute force on a small scale. A tree goes on splitting where it is crowded.",
              tr: "Dolu bir hücre, küçük çapta kaba kuvvettir. Ağaç ise kalabalık yeri bölmeyi sürdürür.",
            },
          },
          {
            label: { en: "It misses objects there", tr: "Orada nesneleri kaçırır" },
            why: {
              en: "All three find the same objects. Only the work differs.",
              tr: "Üçü de aynı nesneleri bulur. Yalnızca yapılan iş farklıdır.",
            },
          },
        ],
      },
    },
    {
      id: "boss-quiz",
      title: { en: "Quiz: the boss", tr: "Soru: dev düşman" },
      goal: { en: "See what mixed sizes do to a grid.", tr: "Karışık boyların ızgaraya ne yaptığını görmek." },
      text: {
        en: "Think of the cells under one very large object. Answer, and then try it in the scene that follows.",
        tr: "Çok büyük bir nesnenin altında kalan hücreleri düşünün. Yanıtlayın, sonra ardından gelen sahnede deneyin.",
      },
      ...quiz("boss"),
    },
    {
      id: "ships-quiz",
      title: { en: "Quiz: the fleets", tr: "Soru: filolar" },
      goal: {
        en: "See what clusters do to a grid, and what a hash cures.",
        tr: "Kümelerin ızgaraya ne yaptığını ve hash’in neyi çözdüğünü görmek.",
      },
      text: {
        en: "Work out two numbers before you answer: how many cells there are, and how many ships share one.",
        tr: "Yanıtlamadan önce iki sayıyı hesaplayın: kaç hücre var ve bir hücreye kaç gemi düşüyor?",
      },
      ...quiz("ships"),
    },
    {
      ...table("choosing"),
      core: true,
      goal: { en: "Choose a structure, and say why.", tr: "Bir yapı seçmek ve nedenini söylemek." },
      text: {
        en: "Move from a grid to a tree when mixed sizes or clusters slow it down. Ask four things about your scene: are the sizes similar, is it evenly filled, how much of it moves, and is the query a circle, a ray or the nearest object?",
        tr: "Karışık boylar ya da kümeler ızgarayı yavaşlatıyorsa ağaca geçin. Sahneniz için dört soru sorun: boylar benzer mi, dağılım düzgün mü, nesnelerin ne kadarı hareket ediyor, sorgu bir daire mi, ışın mı, en yakın nesne mi?",
      },
      games: {
        text: {
          en: "One game often has several: a BVH for its level, and a grid for its bullets. The table’s two new structures have demos, and a third races them all on your own data.",
          tr: "Bir oyunda çoğu zaman birkaçı birden bulunur: harita için BVH, mermiler için ızgara. Tablodaki iki yeni yapının da demosu var; üçüncü demo ise hepsini kendi verinizle yarıştırır.",
        },
        demos: ["kd-tree", "sweep", "compare"],
      },
      check: {
        ask: {
          en: "A town has 50,000 static objects, from cups to towers. Guards cast lines of sight through it. What do you choose?",
          tr: "Bir kasabada fincandan kuleye 50.000 sabit nesne var. Nöbetçiler aralarından görüş ışınları gönderiyor. Hangisini seçersiniz?",
        },
        answers: [
          {
            label: { en: "Grid", tr: "Izgara" },
            why: {
              en: "No cell size suits both: a tower fills thousands of small cells, and a large cell holds thousands of cups.",
              tr: "Hiçbir hücre boyu ikisine de uymaz: kule binlerce küçük hücreyi doldurur, büyük hücreye de binlerce fincan sığar.",
            },
          },
          {
            label: { en: "Quadtree", tr: "Dörtlü ağaç" },
            why: {
              en: "It would work, but large things lie across its lines and stay near the root, where most rays test them.",
              tr: "Çalışır, ama büyük nesneler çizgilere denk gelip köke yakın kalır; çoğu ışın da onları test eder.",
            },
          },
          {
            label: "BVH",
            right: true,
            why: {
              en: "The sizes are mixed, the queries are rays, and nothing moves, so the tree is built only once.",
              tr: "Boylar karışık, sorgular ışın ve hiçbir şey hareket etmiyor; ağaç da bir kez kurulur.",
            },
          },
          {
            label: "Sweep and prune",
            why: {
              en: "It finds pairs. Its one sorted axis does little for a ray.",
              tr: "O, çiftleri bulur. Tek bir sıralı eksen ışına pek yardım etmez.",
            },
          },
        ],
      },
    },
  ],
};
