import type { Text } from "../../player/words.ts";
import { TABLES } from "../closing/tables.ts";

/** By the name inside a `data-words` element of index.html. What stands between asterisks is bold. */
export const WORDS: Record<string, Text> = {
  title: { en: "Who is near me?", tr: "Yakınımda kim var?" },
  subtitle: {
    en: "Grids, quadtrees and bounding volume hierarchies",
    tr: "Izgaralar, dörtlü ağaçlar ve sınırlayıcı hacim hiyerarşileri",
  },
  next: { en: "next step", tr: "sonraki adım" },
  back: { en: "back", tr: "geri" },
  fullScreen: { en: "full screen", tr: "tam ekran" },
  speakerView: { en: "speaker view", tr: "sunucu görünümü" },
  broadPhase: { en: "1. Broad phase", tr: "1. Geniş aşama" },
  broadPhaseText: {
    en: "A cheap look at where things are gives a short list of candidates. It may list too many, but it must *never miss one*.",
    tr: "Konumlara kabaca bakmak kısa bir aday listesi verir. Fazlası olabilir, ama *hiçbir isabeti kaçırmamalıdır*.",
  },
  narrowPhase: { en: "2. Narrow phase", tr: "2. Dar aşama" },
  narrowPhaseText: {
    en: "An exact test on the true shapes decides. It costs more, so it runs on *the candidates only*.",
    tr: "Kararı gerçek şekiller üzerindeki kesin test verir. Daha pahalıdır; bu yüzden *yalnızca adaylara uygulanır*.",
  },
  sameAnswer: {
    en: "The answer is the one brute force gives. Only the work changes.",
    tr: "Yanıt, kaba kuvvetin verdiğiyle aynıdır. Yalnızca yapılan iş değişir.",
  },
  copyTag: { en: "Set one up and copy its tag:", tr: "Birini ayarlayıp etiketini kopyalayın:" },
  allDemos: { en: "all the demos", tr: "bütün demolar" },
  studyAlone: { en: "To study alone:", tr: "Tek başına çalışmak için:" },
  lessonPage: { en: "this lesson as a page", tr: "bu dersin sayfası" },
};

const YOUR_TURN: Text = { en: "Your turn", tr: "Sıra sizde" };
const VOTE: Text = { en: "Vote, then see.", tr: "Önce oylayın, sonra görün." };

const tableWords = (id: string) => ({ title: TABLES[id].title, lead: TABLES[id].advice });

/** By the slide's id. */
export const SLIDES: Record<string, { title: Text; lead?: Text; notes?: Text }> = {
  "brute-force": {
    title: { en: "Testing every pair does not scale", tr: "Her çifti test etmek ölçeklenmez" },
    lead: { en: "Double the balls and watch the count.", tr: "Top sayısını iki katına çıkarın, testleri izleyin." },
    notes: {
      en: "Drag the slider from 300 to 600, then to 1,200. Each doubling costs four times the tests, and nearly all of them are between balls that are far apart.",
      tr: "Sürgüyü 300’den 600’e, sonra 1.200’e çekin. Her katlama test sayısını dörde katlar; testlerin hemen hepsi birbirinden uzak toplar arasındadır.",
    },
  },
  phases: {
    title: { en: "Rule out most, then test the rest", tr: "Çoğunu ele, kalanı test et" },
    lead: {
      en: "Every structure in this talk splits the work in the same way.",
      tr: "Bu dersteki her yapı işi aynı biçimde böler.",
    },
  },
  "cell-trace": {
    title: { en: "A point’s cell", tr: "Noktanın hücresi" },
    lead: { en: "Divide by the cell size, and round down.", tr: "Hücre boyuna böl, aşağı yuvarla." },
    notes: {
      en: "Ask for the cell first. A cast to int truncates towards zero, which is wrong left of zero.",
      tr: "Önce hücreyi sorun. int’e çevirmek sıfıra doğru keser; bu da sıfırın solunda yanlıştır.",
    },
  },
  "query-trace": {
    title: { en: "A circle’s cells", tr: "Dairenin hücreleri" },
    lead: {
      en: "Find the cells of its bounding box’s corners.",
      tr: "Daireyi saran kutunun köşeleri hangi hücrelerde?",
    },
    notes: {
      en: "The last column counts too. With Shift held, a key skips the remaining steps.",
      tr: "Son sütun da dahildir. Shift basılıyken tuş, kalan adımları atlar.",
    },
  },
  grid: {
    title: { en: "A grid: look only next door", tr: "Izgara: yalnızca komşuya bak" },
    lead: {
      en: "What touches a ball is in the 3 × 3 cells around it.",
      tr: "Topa değen her şey çevresindeki 3 × 3 hücrededir.",
    },
    notes: {
      en: "Point at a crowd to show its candidates. Try cell size 160, then 10. Cells smaller than a ball would break the 3 × 3 rule.",
      tr: "Adayları göstermek için imleci bir kalabalığa götürün. Hücre boyunu 160, sonra 10 yapın. Toptan küçük hücreler 3 × 3 kuralını bozardı.",
    },
  },
  "grid-formula": {
    title: { en: "Predict a grid’s work", tr: "Izgaranın iş yükünü tahmin edin" },
    notes: {
      en: "Stop at the third line, and let the class finish it. The next click measures.",
      tr: "Üçüncü satırda durun ve hesabı sınıf tamamlasın. Sonraki tıklama ölçer.",
    },
  },
  guess: {
    title: { en: "Guess, then see", tr: "Önce tahmin, sonra sonuç" },
    lead: {
      en: "N balls, about k = 2 in a cell, and each looks at 9 cells.",
      tr: "N top, hücrede yaklaşık k = 2 top; her biri 9 hücreye bakar.",
    },
    notes: {
      en: "Take guesses before you click. Brute force needs 44,850. Remember that a pair is tested once, not twice.",
      tr: "Tıklamadan önce tahminleri alın. Kaba kuvvet 44.850 test ister. Bir çift iki kez değil, bir kez test edilir.",
    },
  },
  "frame-budget": {
    title: { en: "2,000 bullets, 500 enemies", tr: "2.000 mermi, 500 düşman" },
    lead: { en: "A frame has 16.7 ms.", tr: "Bir oyun karesi 16,7 ms sürer." },
    notes: {
      en: "On a slow device, at 20 ns a test, a million tests take 20 ms; the demo measures this one. With about 2 enemies in a cell, 4,000 tests take 0.08 ms.",
      tr: "Yavaş bir cihazda bir test 20 ns ise bir milyon test 20 ms sürer; demo ise bu cihazı ölçer. Hücrede yaklaşık 2 düşman varken 4.000 test 0,08 ms sürer.",
    },
  },
  "hash-code": {
    title: { en: "A spatial hash", tr: "Uzaysal hash" },
    lead: { en: "Only the cells in use are stored.", tr: "Yalnızca dolu hücreler saklanır." },
    notes: {
      en: "When everything moves, clear the hash and fill it again in every frame.",
      tr: "Her şey hareket ediyorsa hash’i her oyun karesinde temizleyip yeniden doldurun.",
    },
  },
  "query-code": {
    title: { en: "The query in code", tr: "Kodda sorgu" },
    lead: { en: "Cells give candidates, and the test decides.", tr: "Hücreler adayları verir, kararı test verir." },
    notes: {
      en: "Ask which lines are the broad phase, and which the narrow one.",
      tr: "Hangi satırların geniş, hangilerinin dar aşama olduğunu sorun.",
    },
  },
  "grid-games": {
    title: { en: "In games: DOOM", tr: "Oyunlarda: DOOM" },
    lead: { en: "A bullet visits only the cells on its path.", tr: "Mermi yalnızca yolundaki hücrelere bakar." },
    notes: {
      en: "Minecraft keeps its chunks in a hash, and loads only those around the player.",
      tr: "Minecraft chunk’larını bir hash’te tutar ve yalnızca oyuncunun çevresindekileri yükler.",
    },
  },
  "grid-practice": {
    title: YOUR_TURN,
    lead: { en: "Which cells does the query visit?", tr: "Sorgu hangi hücrelere bakar?" },
  },
  "cell-lab": {
    title: { en: "Lab: the cell of a point", tr: "Laboratuvar: noktanın hücresi" },
    notes: {
      en: "Run it as it is first. Then try truncating.",
      tr: "Önce olduğu gibi çalıştırın. Sonra sıfıra doğru kesmeyi deneyin.",
    },
  },
  "grid-lab": {
    title: { en: "Lab: build the grid", tr: "Laboratuvar: ızgarayı kurun" },
    notes: {
      en: "The first point in a cell has no list yet.",
      tr: "Bir hücreye gelen ilk noktanın henüz listesi yoktur.",
    },
  },
  "candidates-lab": {
    title: { en: "Lab: the candidates", tr: "Laboratuvar: adaylar" },
    notes: {
      en: "The usual mistakes are to stop before the last cell, and to read a cell that is not there.",
      tr: "Sık yapılan hatalar: son hücreden önce durmak ve olmayan bir hücreyi okumak.",
    },
  },
  "quadtree-build": {
    title: { en: "A quadtree: split where it is crowded", tr: "Dörtlü ağaç: kalabalık yeri böl" },
    lead: { en: "A third point splits a square in four.", tr: "Üçüncü nokta kareyi dörde böler." },
    notes: {
      en: "Before c and before e, ask what will happen. Points live in leaves only.",
      tr: "c’den ve e’den önce ne olacağını sorun. Noktalar yalnızca yapraklarda durur.",
    },
  },
  "quadtree-query": {
    title: { en: "Skip what the circle cannot reach", tr: "Dairenin ulaşamadığını atla" },
    lead: { en: "Which points lie within 1.5 of (7, 1)?", tr: "(7; 1) noktasına en çok 1,5 uzakta hangileri var?" },
    notes: {
      en: "Pruning the top left square skips its four children and three points with one test.",
      tr: "Sol üst kareyi budamak, dört çocuğunu ve üç noktayı tek testle atlar.",
    },
  },
  quadtree: {
    title: { en: "Split only where it is needed", tr: "Yalnızca gereken yeri böl" },
    lead: { en: "Move the circle from empty space into the cluster.", tr: "Daireyi boşluktan kümenin içine taşıyın." },
    notes: {
      en: "Try capacity 1, then 10: fewer points are examined in a deeper tree, but more nodes are entered.",
      tr: "Kapasiteyi 1, sonra 10 yapın: derin ağaçta daha az nokta incelenir, ama daha çok düğüme girilir.",
    },
  },
  "quadtree-code": {
    title: { en: "The quadtree in code", tr: "Kodda dörtlü ağaç" },
    lead: { en: "One line prunes.", tr: "Budamayı tek satır yapar." },
  },
  "quadtree-games": {
    title: { en: "In games: terrain", tr: "Oyunlarda: arazi" },
    lead: { en: "Split finely only near the camera.", tr: "Yalnızca kameranın yakınını ince böl." },
    notes: {
      en: "Map tiles are named in the same way. In 3D the quadtree becomes the octree.",
      tr: "Harita karoları da böyle adlandırılır. Üç boyutta dörtlü ağaç, sekizli ağaç olur.",
    },
  },
  "quadtree-practice": {
    title: YOUR_TURN,
    lead: { en: "Enter or prune?", tr: "Girilir mi, budanır mı?" },
  },
  "quadrant-lab": {
    title: { en: "Lab: the quadrant", tr: "Laboratuvar: çeyrek" },
    notes: { en: "Ask where a point on the centre line goes.", tr: "Orta çizgideki noktanın nereye gittiğini sorun." },
  },
  "bvh-build": {
    title: { en: "A BVH: group objects, not space", tr: "BVH: uzayı değil, nesneleri grupla" },
    lead: { en: "Sort, halve, and wrap each half in a box.", tr: "Sırala, ikiye böl, her yarıyı kutuya al." },
    notes: {
      en: "Each object is in exactly one leaf, whatever its size. The price is that boxes may overlap.",
      tr: "Her nesne, boyu ne olursa olsun, tek bir yapraktadır. Bedeli, kutuların çakışabilmesidir.",
    },
  },
  "slab-trace": {
    title: { en: "A ray and a box", tr: "Işın ve kutu" },
    lead: { en: "It must be in both slabs at once.", tr: "Aynı anda iki dilimde de olmalı." },
    notes: {
      en: "Afterwards, drag the box down until the ray misses it.",
      tr: "Ardından, ışın ıskalayana kadar kutuyu aşağı sürükleyin.",
    },
  },
  "bvh-ray": {
    title: { en: "Miss a box, and you miss all that is in it", tr: "Kutuyu ıskalayan, içindekileri de ıskalar" },
    lead: { en: "What does the ray hit first?", tr: "Işın önce neye çarpar?" },
    notes: {
      en: "The nearer child goes first, so that an early hit can prune the farther one.",
      tr: "Önce yakın çocuğa girilir; böylece erken bir isabet uzaktakini budayabilir.",
    },
  },
  bvh: {
    title: { en: "The more objects, the more a ray skips", tr: "Nesne arttıkça ışın daha çoğunu atlar" },
    lead: { en: "Compare 8 objects with 60.", tr: "8 nesneyi 60 ile karşılaştırın." },
    notes: {
      en: "Aim with the pointer, or drag the shooter. Raise the shown depth from 0 to 5. A ray into empty space costs almost nothing.",
      tr: "İmleçle nişan alın ya da nişancıyı sürükleyin. Gösterilen derinliği 0’dan 5’e çıkarın. Boşluğa giden ışın neredeyse bedavadır.",
    },
  },
  "ray-formula": {
    title: { en: "Predict a ray’s work", tr: "Işının iş yükünü tahmin edin" },
    notes: {
      en: "Before you measure, ask whether the ray enters a dashed box. Each one costs two more tests.",
      tr: "Ölçmeden önce ışının kesik çizgili bir kutuya girip girmediğini sorun. Her biri iki test daha demektir.",
    },
  },
  "bvh-code": {
    title: { en: "The BVH in code", tr: "Kodda BVH" },
    lead: {
      en: "Prune what is missed, or behind the best hit.",
      tr: "Iskalananı ve en iyi isabetin arkasındakini buda.",
    },
  },
  "bvh-games": {
    title: { en: "In games: Box2D", tr: "Oyunlarda: Box2D" },
    lead: {
      en: "The tree is left alone while a body stays in its fat box.",
      tr: "Nesne şişman kutusunda kaldıkça ağaç güncellenmez.",
    },
    notes: {
      en: "Titanfall tests several child boxes with one instruction.",
      tr: "Titanfall birkaç çocuk kutuyu tek komutla test eder.",
    },
  },
  "bvh-practice": {
    title: YOUR_TURN,
    lead: { en: "Follow the ray.", tr: "Işını izleyin." },
  },
  "overlap-lab": {
    title: { en: "Lab: do two boxes overlap?", tr: "Laboratuvar: iki kutu çakışıyor mu?" },
    notes: {
      en: "Both axes must overlap, and touching does not count.",
      tr: "İki eksen de çakışmalıdır; değmek sayılmaz.",
    },
  },
  "pruning-quiz": {
    title: { en: "Quiz: the ray that misses", tr: "Soru: ıskalayan ışın" },
    lead: VOTE,
  },
  "side-by-side": {
    title: { en: "Three structures, one scene", tr: "Üç yapı, tek sahne" },
    lead: { en: "Who makes the fewest tests?", tr: "En az testi kim yapıyor?" },
    notes: {
      en: "Go through the three scenes, and point into a cluster.",
      tr: "Üç sahneyi sırayla açın ve imleci bir kümenin içine götürün.",
    },
  },
  "boss-quiz": {
    title: { en: "Quiz: the boss", tr: "Soru: dev düşman" },
    lead: VOTE,
  },
  "ships-quiz": {
    title: { en: "Quiz: the fleets", tr: "Soru: filolar" },
    lead: VOTE,
  },
  choosing: tableWords("choosing"),
  glossary: {
    title: { en: "Glossary", tr: "Terimler" },
  },
  "hash-lab": {
    title: { en: "Lab: the whole spatial hash", tr: "Laboratuvar: uzaysal hash’in tamamı" },
    notes: {
      en: "An item may lie in several cells, and must still be returned once.",
      tr: "Bir nesne birkaç hücrede bulunabilir, ama yine de bir kez döndürülmelidir.",
    },
  },
  program: {
    title: { en: "All together: 1,500 balls", tr: "Hepsi bir arada: 1.500 top" },
    notes: {
      en: "Press G. Brute force tests each pair once: 1,500 × 1,499 / 2 = 1,124,250. On the page, “The closing program” saves this program as one file.",
      tr: "G’ye basın. Kaba kuvvet her çifti bir kez test eder: 1.500 × 1.499 / 2 = 1.124.250. Sayfadaki “Kapanış programı” bölümü bu programı tek dosya olarak kaydeder.",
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
      en: "One script and one tag. The clicker takes the steps.",
      tr: "Bir betik ve bir etiket. Adımları kumanda ilerletir.",
    },
  },
};
