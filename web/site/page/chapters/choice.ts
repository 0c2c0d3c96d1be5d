import { type Part, quiz, table } from "./chapter.ts";

export const CHOICE: Part = {
  title: { en: "Which to choose", tr: "Hangisini seçmeli" },
  short: { en: "Choosing", tr: "Seçim" },
  chapters: [
    {
      id: "side-by-side",
      title: { en: "Three structures, one scene", tr: "Üç yapı, tek sahne" },
      goal: { en: "The best structure depends on the scene.", tr: "Hangi yapının en iyi olduğu sahneye bağlıdır." },
      text: {
        en: "All three structures run the same search at the pointer. Use “Scene” to try uniform points, clusters and mixed sizes. Compare the numbers of tests and of empty cells. Updates are not counted. When objects move, a grid or a quadtree reinserts them, but a BVH must resize its boxes (refit) or be rebuilt.",
        tr: "Üç yapı da imlecin çevresinde aynı aramayı yapar. “Sahne” ayarından düzgün, kümeli ve karışık boyutlu sahneleri deneyin. Test ve boş hücre sayılarını karşılaştırın. Güncelleme maliyeti bu sayılara dahil değildir. Güncellemede, hareket eden nesneler ızgaraya ve dörtlü ağaca yeniden eklenir. BVH’de ise kutular güncellenir ya da ağaç yeniden kurulur.",
      },
      shows: "side-by-side",
      check: {
        ask: { en: "Why does the grid do badly inside a cluster?", tr: "Izgara bir kümenin içinde neden zorlanır?" },
        answers: [
          {
            label: { en: "It visits more cells there", tr: "Orada daha çok hücreye bakar" },
            why: {
              en: "The circle covers about the same number of cells wherever it is. Look at how many objects they hold.",
              tr: "Aynı daire her yerde aşağı yukarı aynı sayıda hücreyi kaplar. İçlerinde ne olduğuna bakın.",
            },
          },
          {
            label: { en: "Its cells cannot get smaller there", tr: "Hücreleri orada küçülemez" },
            right: true,
            why: {
              en: "Every object in a crowded cell must be tested, as in brute force. A tree keeps splitting where the objects are crowded.",
              tr: "Kalabalık bir hücredeki bütün nesneler, kaba kuvvetteki gibi tek tek test edilir. Ağaç ise kalabalık yerleri bölmeye devam eder.",
            },
          },
          {
            label: { en: "It misses objects there", tr: "Orada nesneleri kaçırır" },
            why: {
              en: "All three find the same objects. Only the amount of work differs.",
              tr: "Üçü de aynı nesneleri bulur. Yalnızca iş yükleri farklıdır.",
            },
          },
        ],
      },
    },
    {
      id: "boss-quiz",
      title: { en: "Quiz: the boss", tr: "Soru: dev düşman" },
      goal: {
        en: "What happens to a grid when one object is much larger than the rest?",
        tr: "Bir nesne diğerlerinden çok büyükse ızgarada ne olur?",
      },
      text: {
        en: "Think about how many cells a very large object covers. Choose an answer, and then check it in the picture.",
        tr: "Çok büyük bir nesnenin kaç hücre kapladığını düşünün. Bir yanıt seçin, sonra resimde deneyin.",
      },
      ...quiz("boss"),
    },
    {
      id: "ships-quiz",
      title: { en: "Quiz: the fleets", tr: "Soru: filolar" },
      goal: {
        en: "Which structure suits a few dense clusters on a huge map?",
        tr: "Büyük bir haritadaki birkaç yoğun küme için hangi yapı uygundur?",
      },
      text: {
        en: "Before you answer, estimate two numbers for each option: how many cells it stores, and how many ships share a cell.",
        tr: "Yanıtlamadan önce her seçenek için iki sayıyı tahmin edin: kaç hücre saklanıyor ve bir hücreye kaç gemi düşüyor?",
      },
      ...quiz("ships"),
    },
    {
      ...table("choosing"),
      core: true,
      goal: { en: "Four questions help you to choose a structure.", tr: "Yapı seçerken dört soru yol gösterir." },
      text: {
        en: "Are your objects similar in size? Are they spread evenly? How many of them move? Do you search with a circle, cast rays, or look for the nearest object? Mixed sizes and clusters are what slow a grid down.",
        tr: "Nesnelerinizin boyutları birbirine yakın mı? Düzgün dağılmışlar mı? Kaçı hareket ediyor? Daire içinde mi arıyorsunuz, ışın mı gönderiyorsunuz, yoksa en yakın nesneyi mi arıyorsunuz? Izgarayı en çok farklı boyutlar ve kümeler yavaşlatır.",
      },
      games: {
        text: {
          en: "Several structures are often used together, such as a BVH for the level and a grid for the bullets. Two other methods have demos: the kd-tree, and sweep and prune. A third demo compares all the structures on your own data.",
          tr: "Çoğu zaman birkaç yapı birlikte kullanılır: örneğin harita için BVH, mermiler için ızgara. İki yöntemin daha demosu var: kd-ağacı ile sweep and prune. Üçüncü bir demo, bütün yapıları kendi veriniz üzerinde karşılaştırır.",
        },
        demos: ["kd-tree", "sweep", "compare"],
      },
      check: {
        ask: {
          en: "A town has 50,000 static objects, from cups to towers. Guards cast rays to check what they can see. Which structure do you choose?",
          tr: "Bir kasabada fincandan kuleye kadar her boyutta 50.000 sabit nesne var. Nöbetçilerin neyi gördüğü ışınlarla hesaplanıyor. Hangi yapıyı seçersiniz?",
        },
        answers: [
          {
            label: { en: "Grid", tr: "Izgara" },
            why: {
              en: "No cell size suits both cups and towers. A tower covers thousands of small cells, and a large cell holds thousands of cups.",
              tr: "Hem fincana hem kuleye uyan bir hücre boyu yoktur. Kule binlerce küçük hücreyi kaplar, büyük bir hücreye de binlerce fincan sığar.",
            },
          },
          {
            label: { en: "Quadtree", tr: "Dörtlü ağaç" },
            why: {
              en: "It would work, but large objects cross the dividing lines and stay near the root, so most rays must test them.",
              tr: "Çalışır, ama büyük nesneler bölme çizgilerine denk geldiği için köke yakın kalır ve çoğu ışın onları test etmek zorunda kalır.",
            },
          },
          {
            label: "BVH",
            right: true,
            why: {
              en: "A BVH suits mixed sizes and rays. Nothing moves, so the tree is built only once.",
              tr: "BVH hem farklı boyutlara hem ışınlara uygundur. Hiçbir şey hareket etmediği için ağacı bir kez kurmak yeter.",
            },
          },
          {
            label: "Sweep and prune",
            why: {
              en: "Sweep and prune is for finding overlapping pairs. Sorting along one axis does little to help a ray.",
              tr: "Bu yöntem çakışan çiftleri bulmak içindir. Tek eksende sıralamak ışın sorgusuna pek yardımcı olmaz.",
            },
          },
        ],
      },
    },
  ],
};
