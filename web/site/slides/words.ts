import type { Text } from "../../player/words.ts";
import { TABLES } from "../closing/tables.ts";

/** By the name inside a `data-words` element of index.html. Text between asterisks is bold. */
export const WORDS: Record<string, Text> = {
  title: { en: "Who is near me?", tr: "Yakınımda kim var?" },
  subtitle: {
    en: "Grids, quadtrees and bounding volume hierarchies",
    tr: "Izgaralar, dörtlü ağaçlar ve sınırlayıcı hacim hiyerarşileri",
  },
  next: { en: "next step", tr: "sonraki adım" },
  back: { en: "back", tr: "geri" },
  fullScreen: { en: "full screen", tr: "tam ekran" },
  speakerView: { en: "speaker view", tr: "konuşmacı görünümü" },
  broadPhase: { en: "1. Broad phase", tr: "1. Geniş aşama" },
  broadPhaseText: {
    en: "A quick check of positions gives a short list of candidates. The list may contain extra objects, but it must *never miss a collision*.",
    tr: "Konumlara hızlıca bakılır ve kısa bir aday listesi çıkarılır. Listede fazladan nesne olabilir, ama *hiçbir çarpışma atlanmamalıdır*.",
  },
  narrowPhase: { en: "2. Narrow phase", tr: "2. Dar aşama" },
  narrowPhaseText: {
    en: "An exact test checks whether the shapes really overlap. It is slower, so it runs *only on the candidates*.",
    tr: "Şekillerin gerçekten çakışıp çakışmadığı kesin bir testle anlaşılır. Bu test daha yavaş olduğu için *yalnızca adaylara uygulanır*.",
  },
  sameAnswer: {
    en: "The result is the same as with brute force, but it takes far fewer tests.",
    tr: "Sonuç kaba kuvvetle aynıdır, ama çok daha az test yapılır.",
  },
  copyTag: { en: "Choose a demo and copy its tag:", tr: "Bir demo seçip etiketini kopyalayın:" },
  allDemos: { en: "all the demos", tr: "bütün demolar" },
  studyAlone: { en: "To study on your own, open", tr: "Kendi başınıza çalışmak için:" },
  lessonPage: { en: "this lesson as a web page", tr: "bu dersin web sayfası" },
};

const YOUR_TURN: Text = { en: "Your turn", tr: "Sıra sizde" };
const VOTE: Text = { en: "Vote before you see the answer.", tr: "Yanıtı görmeden önce oy verin." };

const tableWords = (id: string) => ({ title: TABLES[id].title, lead: TABLES[id].advice });

/** By the slide's id. */
export const SLIDES: Record<string, { title: Text; lead?: Text; notes?: Text }> = {
  "brute-force": {
    title: { en: "Testing every pair is too slow", tr: "Her çifti test etmek çok yavaştır" },
    lead: { en: "Double the balls and watch the count.", tr: "Topları ikiye katlayıp test sayısına bakın." },
    notes: {
      en: "Drag the slider from 300 to 600, and then to 1,200. Twice as many balls need four times as many tests. Nearly all of those tests are between balls that are far apart.",
      tr: "Sürgüyü 300’den 600’e, sonra 1.200’e çekin. Top sayısı ikiye katlanınca test sayısı dörde katlanır. Bu testlerin hemen hepsi birbirinden uzak toplar arasında yapılır.",
    },
  },
  phases: {
    title: { en: "First find candidates, then test them", tr: "Önce adayları bul, sonra test et" },
    lead: {
      en: "Every structure in this lesson works in these two phases.",
      tr: "Bu dersteki bütün yapılar bu iki aşamayla çalışır.",
    },
  },
  "cell-trace": {
    title: { en: "Which cell is a point in?", tr: "Nokta hangi hücrede?" },
    lead: { en: "Divide by the cell size and round down.", tr: "Hücre boyuna bölüp aşağı yuvarlayın." },
    notes: {
      en: "Ask the class for the cell before you click. Casting to int rounds towards zero, which gives the wrong cell for negative coordinates.",
      tr: "Tıklamadan önce hücreyi sınıfa sorun. int’e çevirmek sıfıra doğru yuvarlar; bu da negatif koordinatlarda yanlış hücreyi verir.",
    },
  },
  "query-trace": {
    title: { en: "A circle query", tr: "Daire içinde arama" },
    lead: { en: "Visit the cells under its bounding box.", tr: "Daireyi saran kutunun değdiği hücrelere bakılır." },
    notes: {
      en: "The range includes the last column and the last row. To skip the remaining steps, hold Alt and press the right arrow in the audience’s window.",
      tr: "Son sütun ve son satır da aralığa dahildir. Kalan adımları atlamak için izleyici penceresinde Alt ile birlikte sağ oka basın.",
    },
  },
  grid: {
    title: { en: "The uniform grid", tr: "Düzgün ızgara" },
    lead: {
      en: "A ball is tested only against balls in the 3 × 3 cells around it.",
      tr: "Her top yalnızca çevresindeki 3 × 3 hücrenin toplarıyla test edilir.",
    },
    notes: {
      en: "Point at a crowded spot to show the candidates of a ball there. Try a cell size of 160, and then 10. If cells were smaller than a ball, 3 × 3 cells would not be enough.",
      tr: "Bir topun adaylarını göstermek için imleci kalabalık bir yere götürün. Hücre boyunu önce 160, sonra 10 yapın. Hücreler toptan küçük olsaydı 3 × 3 hücre yetmezdi.",
    },
  },
  "grid-formula": {
    title: { en: "How many tests does a grid need?", tr: "Izgara kaç test yapar?" },
    notes: {
      en: "Stop at the third line of the calculation and let the class finish it. Then click again to compare their answer with the measured count.",
      tr: "Hesabın üçüncü satırında durun ve gerisini sınıfa tamamlatın. Sonra ilerleyip buldukları sonucu ölçülen sayıyla karşılaştırın.",
    },
  },
  guess: {
    title: { en: "Guess the number of tests", tr: "Test sayısını tahmin edin" },
    lead: {
      en: "There are about 2 balls in a cell, and each ball checks 9 cells.",
      tr: "Bir hücrede yaklaşık 2 top var ve her top 9 hücreye bakıyor.",
    },
    notes: {
      en: "Collect guesses before you click. Brute force needs 44,850 tests. Remind the class that each pair is tested only once.",
      tr: "Tıklamadan önce tahminleri toplayın. Kaba kuvvet 44.850 test yapar. Her çiftin yalnızca bir kez test edildiğini hatırlatın.",
    },
  },
  "frame-budget": {
    title: { en: "2,000 bullets, 500 enemies", tr: "2.000 mermi, 500 düşman" },
    lead: {
      en: "At 60 frames a second, a frame lasts 16.7 ms.",
      tr: "Saniyede 60 kare çizilirse her kare 16,7 ms sürer.",
    },
    notes: {
      en: "If a test takes 20 ns, as it may on a slow device, a million tests take 20 ms. With about 2 enemies in a cell, the grid needs 4,000 tests, which take 0.08 ms. The times on the slide are measured on this computer.",
      tr: "Yavaş bir cihazda bir test 20 ns sürerse bir milyon test 20 ms sürer. Bir hücrede yaklaşık 2 düşman varken ızgara 4.000 test yapar; bu da 0,08 ms eder. Slayttaki süreler bu bilgisayarda ölçülür.",
    },
  },
  "hash-code": {
    title: { en: "The spatial hash", tr: "Uzaysal hash" },
    lead: { en: "Only the cells that contain something are stored.", tr: "Yalnızca dolu hücreler saklanır." },
    notes: {
      en: "If all the objects move, clear the hash and fill it again in every frame.",
      tr: "Bütün nesneler hareket ediyorsa hash’i her karede boşaltıp yeniden doldurun.",
    },
  },
  "query-code": {
    title: { en: "The query in code", tr: "Sorgunun kodu" },
    lead: {
      en: "Collect candidates from the cells, and test each one.",
      tr: "Adaylar hücrelerden toplanır ve tek tek test edilir.",
    },
    notes: {
      en: "Ask which lines are the broad phase and which are the narrow phase.",
      tr: "Hangi satırların geniş aşama, hangilerinin dar aşama olduğunu sorun.",
    },
  },
  "grid-games": {
    title: { en: "In games: DOOM", tr: "Oyunlarda: DOOM" },
    lead: {
      en: "A bullet is tested only against walls in the cells on its path.",
      tr: "Mermi yalnızca geçtiği hücrelerdeki duvarlarla test edilir.",
    },
    notes: {
      en: "Minecraft is another example. It stores its chunks in a hash table, and loads only those around the player.",
      tr: "Bir başka örnek Minecraft’tır. Dünyanın parçalarını (chunk) bir hash tablosunda tutar ve yalnızca oyuncunun çevresindekileri yükler.",
    },
  },
  "grid-practice": {
    title: YOUR_TURN,
    lead: { en: "Which cells does the query visit?", tr: "Sorgu hangi hücrelere bakar?" },
  },
  "cell-lab": {
    title: { en: "Lab: find a point’s cell", tr: "Laboratuvar: noktanın hücresini bulun" },
    notes: {
      en: "First run the code unchanged. Then try Math.trunc, and ask why it still fails.",
      tr: "Kodu önce değiştirmeden çalıştırın. Sonra Math.trunc’ı deneyin ve neden yine yanlış çıktığını sorun.",
    },
  },
  "grid-lab": {
    title: { en: "Lab: build the grid", tr: "Laboratuvar: ızgarayı kurun" },
    notes: {
      en: "When the first point arrives in a cell, that cell’s list has to be created.",
      tr: "Bir hücreye ilk nokta geldiğinde o hücrenin listesini oluşturmak gerekir.",
    },
  },
  "candidates-lab": {
    title: { en: "Lab: find the candidates", tr: "Laboratuvar: adayları bulun" },
    notes: {
      en: "The usual mistakes are stopping before the last cell, and reading a cell that does not exist.",
      tr: "En sık yapılan iki hata, son hücreye gelmeden durmak ve var olmayan bir hücreyi okumaktır.",
    },
  },
  "quadtree-build": {
    title: { en: "Building a quadtree", tr: "Dörtlü ağacın kurulması" },
    lead: {
      en: "A node splits into four when it gets a third point.",
      tr: "Üçüncü nokta gelince düğüm dörde bölünür.",
    },
    notes: {
      en: "Before you insert c, and again before e, ask what will happen. Points are stored only in the leaves.",
      tr: "c’yi ve e’yi eklemeden önce ne olacağını sorun. Noktalar yalnızca yapraklarda saklanır.",
    },
  },
  "quadtree-query": {
    title: { en: "Searching a quadtree", tr: "Dörtlü ağaçta arama" },
    lead: { en: "Which points are within 1.5 of (7, 1)?", tr: "Hangi noktaların (7, 1) konumuna uzaklığı en çok 1,5?" },
    notes: {
      en: "The circle does not reach the top left node. That one test skips the node’s four children and its three points.",
      tr: "Daire sol üstteki düğüme ulaşmaz. Bu tek test sayesinde düğümün dört çocuğu ve üç noktası atlanır.",
    },
  },
  quadtree: {
    title: { en: "Only crowded nodes split", tr: "Yalnızca kalabalık düğümler bölünür" },
    lead: { en: "Move the circle from empty space into the cluster.", tr: "Daireyi boş bir yerden kümeye taşıyın." },
    notes: {
      en: "Try a capacity of 1, and then 10. In a deeper tree the query tests fewer points, but it visits more nodes.",
      tr: "Kapasiteyi önce 1, sonra 10 yapın. Ağaç derinleştikçe sorgu daha az noktayı test eder, ama daha çok düğüme girer.",
    },
  },
  "quadtree-code": {
    title: { en: "The quadtree in code", tr: "Dörtlü ağacın kodu" },
    lead: {
      en: "A single line prunes the nodes that are out of reach.",
      tr: "Uzakta kalan düğümleri tek bir satır budar.",
    },
  },
  "quadtree-games": {
    title: { en: "In games: terrain", tr: "Oyunlarda: arazi" },
    lead: {
      en: "Tiles near the camera are split into smaller ones.",
      tr: "Kameraya yakın karolar daha küçük karolara bölünür.",
    },
    notes: {
      en: "Web maps number their tiles in the same way. The 3D version of a quadtree is called an octree.",
      tr: "Web haritaları da karolarını böyle numaralandırır. Dörtlü ağacın üç boyuttaki karşılığı sekizli ağaçtır.",
    },
  },
  "quadtree-practice": {
    title: YOUR_TURN,
    lead: { en: "Does the query enter this node or prune it?", tr: "Sorgu bu düğüme girer mi, yoksa onu budar mı?" },
  },
  "quadrant-lab": {
    title: { en: "Lab: choose the quadrant", tr: "Laboratuvar: doğru çeyreği seçin" },
    notes: {
      en: "Ask which quadrant gets a point that lies exactly on a centre line.",
      tr: "Tam orta çizginin üzerindeki bir noktanın hangi çeyreğe gittiğini sorun.",
    },
  },
  "bvh-build": {
    title: { en: "Building a BVH", tr: "BVH’nin kurulması" },
    lead: {
      en: "Sort the objects, split them in half, and put a box around each half.",
      tr: "Nesneler sıralanır, ikiye ayrılır ve her yarı bir kutuyla sarılır.",
    },
    notes: {
      en: "A BVH divides the objects, whereas a quadtree divides space. Each object is in exactly one leaf, whatever its size. The drawback is that the boxes may overlap.",
      tr: "Dörtlü ağaç uzayı böler, BVH ise nesneleri gruplar. Her nesne, boyu ne olursa olsun, tek bir yaprakta bulunur. Dezavantajı, kutuların birbiriyle çakışabilmesidir.",
    },
  },
  "slab-trace": {
    title: { en: "Does the ray hit the box?", tr: "Işın kutuya çarpıyor mu?" },
    lead: {
      en: "It must be inside both slabs at the same time.",
      tr: "Aynı anda iki dilimin de içinde olması gerekir.",
    },
    notes: {
      en: "A slab is the strip between two opposite sides of the box. After the last step, drag the box down until the ray misses it.",
      tr: "Dilim, kutunun karşılıklı iki kenarı arasında kalan şerittir. Son adımdan sonra kutuyu, ışın ıskalayana kadar aşağı sürükleyin.",
    },
  },
  "bvh-ray": {
    title: { en: "Casting a ray through a BVH", tr: "BVH’de ışın sorgusu" },
    lead: { en: "Which object does the ray hit first?", tr: "Işın ilk olarak hangi nesneye çarpar?" },
    notes: {
      en: "A ray that misses a box also misses everything inside it. The nearer child is visited first, because a hit there may let us skip the farther child.",
      tr: "Bir kutuyu ıskalayan ışın, içindeki her şeyi de ıskalar. Önce yakındaki çocuğa girilir, çünkü orada bir isabet bulunursa uzaktaki çocuk atlanabilir.",
    },
  },
  bvh: {
    title: { en: "A BVH saves more in larger scenes", tr: "Sahne büyüdükçe kazanç artar" },
    lead: { en: "Compare 8 objects with 60.", tr: "Önce 8, sonra 60 nesneyle deneyin." },
    notes: {
      en: "Aim with the pointer, or drag the shooter. Raise the depth shown from 0 to 5. A ray that points into empty space needs almost no tests.",
      tr: "İmleçle nişan alın ya da nişancıyı sürükleyin. Gösterilen derinliği 0’dan 5’e çıkarın. Boşluğa giden bir ışın için neredeyse hiç test gerekmez.",
    },
  },
  "ray-formula": {
    title: { en: "How many tests does a ray need?", tr: "Bir ışın için kaç test gerekir?" },
    notes: {
      en: "Before you show the measured count, ask whether the ray enters any of the dashed boxes. Each one that it enters adds two tests.",
      tr: "Ölçülen sayıyı göstermeden önce ışının kesik çizgili kutulardan birine girip girmediğini sorun. Girdiği her kutu iki test daha ekler.",
    },
  },
  "bvh-code": {
    title: { en: "The BVH in code", tr: "BVH’nin kodu" },
    lead: {
      en: "Skip a box if the ray misses it, or reaches it after the nearest hit.",
      tr: "Iskalanan ya da en yakın isabetin ardında kalan kutular atlanır.",
    },
  },
  "bvh-games": {
    title: { en: "In games: Box2D", tr: "Oyunlarda: Box2D" },
    lead: {
      en: "The tree is updated only when a body leaves its fat box.",
      tr: "Nesne şişman kutusunda kaldıkça ağaç güncellenmez.",
    },
    notes: {
      en: "A fat box is a bounding box with a margin around it. Titanfall also uses a BVH, and tests several child boxes with one SIMD instruction.",
      tr: "Şişman kutu, çevresinde pay bırakılmış bir sınırlayıcı kutudur. Titanfall da BVH kullanır ve birkaç çocuk kutuyu tek bir SIMD komutuyla test eder.",
    },
  },
  "bvh-practice": {
    title: YOUR_TURN,
    lead: { en: "Follow the ray through the tree.", tr: "Işının ağaçta izlediği yolu bulun." },
  },
  "overlap-lab": {
    title: { en: "Lab: do two boxes overlap?", tr: "Laboratuvar: iki kutu çakışıyor mu?" },
    notes: {
      en: "The boxes must overlap on both axes. Boxes that only touch do not count.",
      tr: "Kutuların iki eksende de çakışması gerekir. Yalnızca birbirine değen kutular çakışmış sayılmaz.",
    },
  },
  "pruning-quiz": {
    title: { en: "Quiz: a ray that misses", tr: "Soru: ıskalayan ışın" },
    lead: VOTE,
  },
  "side-by-side": {
    title: { en: "Three structures, one scene", tr: "Aynı sahnede üç yapı" },
    lead: { en: "Which one needs the fewest tests?", tr: "Hangisi en az test yapıyor?" },
    notes: {
      en: "Show each of the three scenes, and point at a cluster.",
      tr: "Üç sahneyi sırayla gösterin ve imleci bir kümenin üzerine götürün.",
    },
  },
  "boss-quiz": {
    title: { en: "Quiz: a very large enemy", tr: "Soru: dev düşman" },
    lead: VOTE,
  },
  "ships-quiz": {
    title: { en: "Quiz: fleets far apart", tr: "Soru: birbirinden uzak filolar" },
    lead: VOTE,
  },
  choosing: tableWords("choosing"),
  glossary: {
    title: { en: "Glossary", tr: "Terimler" },
  },
  "hash-lab": {
    title: { en: "Lab: write a spatial hash", tr: "Laboratuvar: uzaysal hash yazın" },
    notes: {
      en: "A ball may be stored in several cells, but a query must return it only once.",
      tr: "Bir top birkaç hücrede birden saklanabilir, ama sorgu onu yalnızca bir kez döndürmelidir.",
    },
  },
  program: {
    title: { en: "A complete program with 1,500 balls", tr: "1.500 topla eksiksiz bir program" },
    notes: {
      en: "Press G to switch to brute force, which tests each pair once: 1,500 × 1,499 / 2 = 1,124,250 tests. Students can download this program as one file from the lesson’s web page.",
      tr: "Kaba kuvvete geçmek için G’ye basın. Kaba kuvvet her çifti bir kez test eder: 1.500 × 1.499 / 2 = 1.124.250 test. Öğrenciler bu programı dersin web sayfasından tek dosya olarak indirebilir.",
    },
  },
  engines: tableWords("engines"),
  mistakes: tableWords("mistakes"),
  projects: tableWords("projects"),
  discussion: tableWords("discussion"),
  reading: tableWords("reading"),
  "your-own": {
    title: { en: "Put a demo on your own slide", tr: "Kendi slaydınıza bir demo koyun" },
    lead: {
      en: "You need one script and one tag. Your clicker then moves through the steps.",
      tr: "Bir betik ve bir etiket yeterli. Adımları sunum kumandanızla ilerletirsiniz.",
    },
  },
};
