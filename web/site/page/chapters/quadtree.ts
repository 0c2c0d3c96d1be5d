import { lab, type Part, practice } from "./chapter.ts";

export const QUADTREE: Part = {
  title: { en: "Quadtree", tr: "Dörtlü ağaç" },
  short: { en: "Quadtree", tr: "Dörtlü ağaç" },
  chapters: [
    {
      id: "quadtree-build",
      core: true,
      title: { en: "By hand: build a quadtree", tr: "Elle izleme: dörtlü ağacı kurma" },
      goal: {
        en: "Say where a point goes, and when a square splits.",
        tr: "Noktanın nereye gittiğini ve karenin ne zaman bölündüğünü söylemek.",
      },
      text: {
        en: "One cell size cannot suit both a crowd and empty land, so a quadtree splits only where it is crowded. Here a square holds two points, and a third splits it in four. A point’s quadrant is `(x >= centerX) + 2 * (y >= centerY)`. Before each step, say whether something will split.",
        tr: "Tek bir hücre boyu hem kalabalığa hem boş araziye uymaz; dörtlü ağaç bu yüzden yalnızca kalabalık yeri böler. Burada bir kare iki nokta alır, üçüncüsü onu dörde böler. Noktanın çeyreği `(x >= centerX) + 2 * (y >= centerY)` ile bulunur. Her adımdan önce bölünme olup olmayacağını söyleyin.",
      },
      shows: "quadtree",
      setUp: { scene: "six-points", phase: "build", table: "", brief: "", step: "0", controls: "capacity" },
      steps: 6,
      check: {
        ask: {
          en: "The root’s centre is (4, 4). Which quadrant does (4, 1) enter?",
          tr: "Kökün merkezi (4; 4). (4; 1) noktası hangi çeyreğe girer?",
        },
        answers: [
          {
            label: { en: "0, top left", tr: "0, sol üst" },
            why: {
              en: "4 ≥ 4 is true, so a point on the centre line goes to the right.",
              tr: "4 ≥ 4 doğrudur; orta çizgideki nokta sağa gider.",
            },
          },
          {
            label: { en: "1, top right", tr: "1, sağ üst" },
            right: true,
            why: { en: "(4 ≥ 4) + 2 · (1 ≥ 4) = 1 + 0 = 1.", tr: "(4 ≥ 4) + 2 · (1 ≥ 4) = 1 + 0 = 1." },
          },
          {
            label: { en: "3, bottom right", tr: "3, sağ alt" },
            why: {
              en: "y grows downwards, and 1 ≥ 4 is false: the point is in the top half.",
              tr: "y aşağı doğru artar ve 1 ≥ 4 yanlıştır: nokta üst yarıdadır.",
            },
          },
        ],
      },
    },
    {
      id: "quadtree-query",
      core: true,
      title: { en: "By hand: prune", tr: "Elle izleme: budama" },
      goal: {
        en: "Decide with one distance whether to enter a node.",
        tr: "Bir düğüme girip girmemeye tek bir uzaklıkla karar vermek.",
      },
      text: {
        en: "Which points lie within 1.5 of (7, 1)? For each node, find its nearest point to the circle’s centre. If even that is beyond the radius, prune the node with all that is below it. Step, and see one test rule out a, d and e.",
        tr: "(7; 1) noktasına en çok 1,5 uzakta hangi noktalar var? Her düğümün, dairenin merkezine en yakın noktasını bulun. O bile yarıçapın dışındaysa düğümü altındaki her şeyle birlikte budayın. Adım adım ilerleyin: tek bir test a, d ve e’yi eler.",
      },
      shows: "quadtree",
      setUp: { scene: "six-points", table: "", step: "0", controls: "radius" },
      steps: 6,
      check: {
        ask: {
          en: "A node runs from (0, 0) to (4, 4). A circle at (5, 2) has radius 2. Enter or prune?",
          tr: "Bir düğüm (0; 0) ile (4; 4) arasında. Dairenin merkezi (5; 2), yarıçapı 2. Girilir mi, budanır mı?",
        },
        answers: [
          {
            label: { en: "Enter", tr: "Girilir" },
            right: true,
            why: {
              en: "The node’s nearest point is (4, 2), at distance 1, which is within the radius.",
              tr: "Düğümün en yakın noktası (4; 2), uzaklığı 1; bu da yarıçapın içindedir.",
            },
          },
          {
            label: { en: "Prune: its centre is 3 away", tr: "Budanır: merkezi 3 uzakta" },
            why: {
              en: "Measure to its nearest point. A point at (3.5, 2) would be in both the node and the circle.",
              tr: "Uzaklığı en yakın noktasına ölçün. (3,5; 2) noktası hem düğümde hem dairede olurdu.",
            },
          },
          {
            label: { en: "Prune: (5, 2) is outside it", tr: "Budanır: (5; 2) onun dışında" },
            why: {
              en: "The centre is outside, but the circle reaches to x = 3.",
              tr: "Merkez dışarıda, ama daire x = 3’e kadar uzanır.",
            },
          },
        ],
      },
    },
    {
      id: "quadtree",
      title: { en: "The quadtree at work", tr: "Dörtlü ağaç iş başında" },
      goal: {
        en: "See how capacity trades depth against point tests.",
        tr: "Kapasitenin derinliğe ve test sayısına etkisini görmek.",
      },
      text: {
        en: "Move the circle from empty space into the cluster, and watch the points examined. Click, or tap twice, on five spots close together to split a region. Then try capacity 1, and 10.",
        tr: "Daireyi boşluktan kümenin içine taşıyın ve incelenen nokta sayısını izleyin. Bir bölgeyi bölmek için birbirine yakın beş yere tıklayın (telefonda her yere iki kez dokunun). Sonra kapasiteyi 1 ve 10 yapın.",
      },
      shows: "quadtree",
      games: {
        text: {
          en: "Terrain is split finely only near the camera, and map tiles are a quadtree’s squares. In 3D the same idea is the octree.",
          tr: "Arazi yalnızca kameranın yakınında ince bölünür; harita karoları da bir dörtlü ağacın kareleridir. Aynı fikrin üç boyutlusu sekizli ağaçtır.",
        },
        demos: ["lod", "octree"],
      },
      check: {
        ask: { en: "What changes when the capacity goes from 10 to 1?", tr: "Kapasite 10’dan 1’e inince ne değişir?" },
        answers: [
          {
            label: { en: "Fewer points are found", tr: "Daha az nokta bulunur" },
            why: {
              en: "The answer never depends on the structure. Only the work does.",
              tr: "Yanıt hiçbir zaman yapıya bağlı değildir. Yalnızca yapılan iş değişir.",
            },
          },
          {
            label: { en: "Every count falls", tr: "Bütün sayılar düşer" },
            why: { en: "Try it, and watch the nodes entered.", tr: "Deneyin ve girilen düğüm sayısını izleyin." },
          },
          {
            label: {
              en: "Fewer points examined, more nodes entered",
              tr: "Daha az nokta incelenir, daha çok düğüme girilir",
            },
            right: true,
            why: {
              en: "Small leaves fit the circle closely, but it takes a deeper tree to reach them.",
              tr: "Küçük yapraklar daireye daha iyi oturur, ama onlara ulaşmak daha derin bir ağaç ister.",
            },
          },
        ],
      },
    },
    {
      id: "quadtree-code",
      title: { en: "In code: the quadtree", tr: "Kodda: dörtlü ağaç" },
      goal: { en: "Follow the recursion.", tr: "Özyinelemeyi izlemek." },
      text: {
        en: "Step through the search, and find the one line that prunes. Then switch from the query to building, and follow `insert` into `splitIfFull`.",
        tr: "Aramayı adım adım izleyin ve budamayı yapan tek satırı bulun. Sonra sorgudan kurmaya geçin ve `insert`’ten `splitIfFull`’a gidişi izleyin.",
      },
      shows: "quadtree",
      setUp: { scene: "six-points", code: "js", step: "0", controls: "code phase" },
      steps: 6,
      check: {
        ask: {
          en: "Why does splitting stop at `MAX_DEPTH`?",
          tr: "Bölme neden `MAX_DEPTH` derinliğinde duruyor?",
        },
        answers: [
          {
            label: { en: "Points on one spot never part", tr: "Aynı yerdeki noktalar hiç ayrılmaz" },
            right: true,
            why: {
              en: "They all enter the same quadrant each time, so that leaf would split without end.",
              tr: "Hepsi her seferinde aynı çeyreğe girer; o yaprak sonsuza dek bölünürdü.",
            },
          },
          {
            label: { en: "A search would miss deeper points", tr: "Arama daha derindeki noktaları kaçırırdı" },
            why: {
              en: "`search` goes as deep as the tree does. Think of many points with one position.",
              tr: "`search` ağaç ne kadar derinse o kadar iner. Konumu aynı olan birçok noktayı düşünün.",
            },
          },
          {
            label: { en: "To keep the tree balanced", tr: "Ağacı dengeli tutmak için" },
            why: {
              en: "A quadtree is meant to be uneven: deep in a crowd, and shallow elsewhere.",
              tr: "Dörtlü ağaç bilerek dengesizdir: kalabalıkta derin, başka yerde sığdır.",
            },
          },
        ],
      },
    },
    {
      id: "quadtree-practice",
      title: { en: "Your turn: enter or prune", tr: "Sıra sizde: gir ya da buda" },
      goal: { en: "Take a quadtree’s steps yourself.", tr: "Dörtlü ağacın adımlarını kendiniz atmak." },
      text: {
        en: "At each node, compare the distance to its nearest point with the radius. Then switch from the query to building, and click the quadrant that each point enters.",
        tr: "Her düğümde, en yakın noktasının uzaklığını yarıçapla karşılaştırın. Sonra sorgudan kurmaya geçin ve her noktanın girdiği çeyreğe tıklayın.",
      },
      ...practice("quadtree", { scene: "six-points", aim: "2,5", controls: "phase" }),
      steps: 9,
    },
    {
      id: "quadrant-lab",
      title: { en: "Lab: the quadrant", tr: "Laboratuvar: çeyrek" },
      goal: {
        en: "Turn two comparisons into a number from 0 to 3.",
        tr: "İki karşılaştırmayı 0 ile 3 arasında bir sayıya çevirmek.",
      },
      text: {
        en: "An insert asks this once on each level. When you run it, each dot turns into your answer: you should see four blocks of digits, with no stray one on the lines.",
        tr: "Ekleme bunu her düzeyde bir kez sorar. Çalıştırdığınızda her nokta sizin yanıtınıza dönüşür: dört rakam bloğu görmelisiniz; çizgilerin üstünde de yanlış rakam olmamalı.",
      },
      ...lab("quadrant"),
      lines: 4,
    },
  ],
};
