import { lab, type Part, practice } from "./chapter.ts";

export const QUADTREE: Part = {
  title: { en: "Quadtree", tr: "Dörtlü ağaç" },
  short: { en: "Quadtree", tr: "Dörtlü ağaç" },
  chapters: [
    {
      id: "quadtree-build",
      core: true,
      title: { en: "By hand: build a quadtree", tr: "Adım adım: dörtlü ağaç kurmak" },
      goal: {
        en: "A node splits into four when it holds too many points.",
        tr: "İçinde çok fazla nokta biriken düğüm dörde bölünür.",
      },
      text: {
        en: "No single cell size suits both crowded and empty areas, so a quadtree splits only crowded ones. Each square is a node of the tree. “Capacity” is how many points a node can hold. A point goes to quadrant `(x >= centerX) + 2 * (y >= centerY)`. Before each step, predict whether a node will split.",
        tr: "Aynı hücre boyu hem kalabalık hem boş alanlara uymaz. Bu yüzden dörtlü ağaç yalnızca kalabalık yerleri böler. Resimdeki her kare, ağacın bir düğümüdür. “Kapasite”, bir düğümün alabileceği nokta sayısıdır. Noktanın gideceği çeyrek `(x >= centerX) + 2 * (y >= centerY)` ile bulunur. Her adımdan önce bir düğümün bölünüp bölünmeyeceğini tahmin edin.",
      },
      shows: "quadtree",
      setUp: { scene: "six-points", phase: "build", table: "", brief: "", step: "0", controls: "capacity" },
      steps: 6,
      check: {
        ask: {
          en: "The root’s centre is (4, 4). Which quadrant does the point (4, 1) go to?",
          tr: "Kökün merkezi (4, 4). Buna göre (4, 1) noktası hangi çeyreğe gider?",
        },
        answers: [
          {
            label: { en: "0, top left", tr: "0, sol üst" },
            why: {
              en: "4 ≥ 4 is true, so a point on the centre line goes to the right.",
              tr: "4 ≥ 4 doğru olduğu için orta çizgideki nokta sağa gider.",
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
              en: "y increases downwards, and 1 ≥ 4 is false, so the point is in the top half.",
              tr: "y aşağı doğru artar. 1 ≥ 4 yanlış olduğu için nokta üst yarıdadır.",
            },
          },
        ],
      },
    },
    {
      id: "quadtree-query",
      core: true,
      title: { en: "By hand: search a quadtree", tr: "Adım adım: dörtlü ağaçta arama" },
      goal: {
        en: "One distance test can rule out a whole subtree.",
        tr: "Tek bir uzaklık testi bütün bir alt ağacı eleyebilir.",
      },
      text: {
        en: "Which points are inside the circle? In each node, find the position nearest to the circle’s centre. If even that is outside the circle, prune the node: skip it and everything below it. Step through the search. If you have not moved the circle, one test rules out points a, d and e.",
        tr: "Hangi noktalar dairenin içinde? Her düğümün, daire merkezine en yakın noktasını bulun. Bu nokta bile dairenin dışındaysa düğümü budayın, yani altındaki her şeyle birlikte atlayın. Aramayı adım adım izleyin. Daireyi taşımadıysanız tek bir test a, d ve e noktalarını eler.",
      },
      shows: "quadtree",
      setUp: { scene: "six-points", table: "", step: "0", controls: "radius" },
      steps: 6,
      check: {
        ask: {
          en: "A node covers the square from (0, 0) to (4, 4). A circle at (5, 2) has radius 2. Does the search enter the node or prune it?",
          tr: "Bir düğümün köşeleri (0, 0) ve (4, 4). Dairenin merkezi (5, 2), yarıçapı 2. Bu düğüme girilir mi, yoksa düğüm budanır mı?",
        },
        answers: [
          {
            label: { en: "Enter", tr: "Girilir" },
            right: true,
            why: {
              en: "The node’s nearest point is (4, 2). Its distance is 1, which is less than the radius.",
              tr: "Düğümün en yakın noktası (4, 2). Bu noktanın uzaklığı 1, yani yarıçaptan küçük.",
            },
          },
          {
            label: { en: "Prune, because its centre is 3 away", tr: "Budanır, çünkü merkezi 3 birim uzakta" },
            why: {
              en: "Measure to the node’s nearest point, not to its centre. A point at (3.5, 2) would be in both the node and the circle.",
              tr: "Düğümün merkezine değil, en yakın noktasına olan uzaklığı ölçün. Örneğin (3,5; 2) noktası hem düğümün hem dairenin içindedir.",
            },
          },
          {
            label: { en: "Prune, because (5, 2) is outside it", tr: "Budanır, çünkü (5, 2) düğümün dışında" },
            why: {
              en: "The circle’s centre is outside the node, but its edge reaches x = 3.",
              tr: "Dairenin merkezi düğümün dışında, ama kenarı x = 3’e kadar uzanıyor.",
            },
          },
        ],
      },
    },
    {
      id: "quadtree",
      title: { en: "The quadtree at work", tr: "Dörtlü ağaç iş başında" },
      goal: {
        en: "A smaller capacity means fewer point tests, but a deeper tree.",
        tr: "Kapasite küçüldükçe daha az nokta test edilir, ama ağaç derinleşir.",
      },
      text: {
        en: "Move the circle from an empty area into the cluster, and watch how many points are tested. Click (or tap twice) to add a point. Add five close together, and watch a node split. Then set “Capacity” to 1 and to 10, and compare the trees.",
        tr: "Daireyi boş bir alandan kümenin içine taşıyın ve test edilen nokta sayısını izleyin. Bir düğümün bölünmesi için birbirine yakın beş nokta ekleyin. Nokta eklemek için tıklayın ya da iki kez dokunun. Sonra “Kapasite” ayarını önce 1, ardından 10 yapıp ağaçları karşılaştırın.",
      },
      shows: "quadtree",
      games: {
        text: {
          en: "Terrain is divided finely only near the camera, and the tiles of a web map are the nodes of a quadtree. The 3D version is called an octree.",
          tr: "Arazi yalnızca kameranın yakınında küçük karolara bölünür. Web haritalarının karoları da bir dörtlü ağacın düğümleridir. Aynı yapının üç boyutlusuna sekizli ağaç denir.",
        },
        demos: ["lod", "octree"],
      },
      check: {
        ask: { en: "What changes when the capacity goes from 10 to 1?", tr: "Kapasite 10’dan 1’e inince ne değişir?" },
        answers: [
          {
            label: { en: "Fewer points are found", tr: "Daha az nokta bulunur" },
            why: {
              en: "The capacity changes how much work the query does, but never what it finds.",
              tr: "Kapasite sorgunun iş yükünü değiştirir, ama sonucunu değiştirmez.",
            },
          },
          {
            label: {
              en: "Fewer points and fewer nodes are tested",
              tr: "Hem daha az nokta hem daha az düğüm test edilir",
            },
            why: {
              en: "Try it, and watch how many nodes the query visits.",
              tr: "Deneyin ve sorgunun kaç düğüme baktığını izleyin.",
            },
          },
          {
            label: {
              en: "Fewer points are tested, but more nodes are entered",
              tr: "Daha az nokta test edilir, ama daha çok düğüme girilir",
            },
            right: true,
            why: {
              en: "Small leaves follow the circle more closely, but the query must go through more levels to reach them.",
              tr: "Küçük yapraklar daireye daha iyi uyar, ama onlara ulaşmak için daha çok düzey inmek gerekir.",
            },
          },
        ],
      },
    },
    {
      id: "quadtree-code",
      title: { en: "In code: the quadtree", tr: "Kodda: dörtlü ağaç" },
      goal: { en: "Searching and inserting are both recursive.", tr: "Arama da ekleme de özyinelemeyle yapılır." },
      text: {
        en: "Step through the search, and find the line that prunes a node. Then press “Build” to see how `insert` calls `splitIfFull`.",
        tr: "Aramayı adım adım izleyin ve düğümü budayan satırı bulun. Sonra “Kurma” düğmesine basın ve `insert` fonksiyonunun `splitIfFull` fonksiyonunu nasıl çağırdığını görün.",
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
            label: {
              en: "Points at the same position can never be separated",
              tr: "Aynı konumdaki noktalar birbirinden ayrılamaz",
            },
            right: true,
            why: {
              en: "They all go to the same quadrant every time, so the splitting would never end.",
              tr: "Hepsi her seferinde aynı çeyreğe gider. Sınır olmasaydı bölme hiç bitmezdi.",
            },
          },
          {
            label: { en: "A search would miss deeper points", tr: "Arama daha derindeki noktaları kaçırırdı" },
            why: {
              en: "`search` goes as deep as the tree does. Think about many points at the same position.",
              tr: "`search` ağaç ne kadar derinse o kadar iner. Konumu aynı olan birçok noktayı düşünün.",
            },
          },
          {
            label: { en: "To keep the tree balanced", tr: "Ağacı dengeli tutmak için" },
            why: {
              en: "A quadtree is meant to be unbalanced. It is deep where the points are crowded, and shallow elsewhere.",
              tr: "Dörtlü ağacın dengeli olması beklenmez. Kalabalık yerlerde derin, diğer yerlerde sığdır.",
            },
          },
        ],
      },
    },
    {
      id: "quadtree-practice",
      title: { en: "Your turn: enter or prune", tr: "Sıra sizde: gir ya da buda" },
      goal: { en: "Search and build a quadtree yourself.", tr: "Dörtlü ağaçta aramayı ve eklemeyi kendiniz yapın." },
      text: {
        en: "For each node, find the distance from the circle’s centre to the node’s nearest point. Compare that distance with the radius. Then press “Build”, and click the quadrant that each point goes to.",
        tr: "Her düğümde, dairenin merkezinden düğümün en yakın noktasına olan uzaklığı bulun ve yarıçapla karşılaştırın. Sonra “Kurma” düğmesine basın ve her noktanın gideceği çeyreğe tıklayın.",
      },
      ...practice("quadtree", { scene: "six-points", aim: "2,5", controls: "phase" }),
      steps: 9,
    },
    {
      id: "quadrant-lab",
      title: { en: "Lab: the quadrant", tr: "Laboratuvar: çeyrek" },
      goal: {
        en: "Turn two comparisons into a number from 0 to 3.",
        tr: "İki karşılaştırmadan 0 ile 3 arasında bir sayı elde edin.",
      },
      text: {
        en: "Inserting a point calls this function once at each level of the tree. When you run your code, each dot is replaced by the number that you return for it. Each quadrant should fill with a single digit. Check the points on the dividing lines too.",
        tr: "Bir nokta eklenirken bu fonksiyon ağacın her düzeyinde bir kez çağrılır. Kodunuzu çalıştırınca her noktanın yerinde, onun için döndürdüğünüz sayı görünür. Her çeyrek tek bir rakamla dolmalı. Tam bölme çizgilerine denk gelen noktaları da kontrol edin.",
      },
      ...lab("quadrant"),
      lines: 4,
    },
  ],
};
