/** Keyed by the English text in index.html. */
export const TURKISH: Record<string, string> = {
  "Who is near me?": "Yakınımda kim var?",
  "Grids, quadtrees and bounding volume hierarchies": "Izgaralar, dörtlü ağaçlar ve sınırlayıcı hacim hiyerarşileri",
  "next step": "sonraki adım",
  back: "geri",
  "full screen": "tam ekran",
  "speaker view": "sunucu görünümü",
  "Testing every pair does not scale": "Her çifti test etmek ölçeklenmez",
  "Double the balls and watch the count.": "Top sayısını iki katına çıkarın, testleri izleyin.",
  "Drag the slider from 300 to 600, then to 1,200. Each doubling costs four times the tests, and nearly all of them are between balls that are far apart.":
    "Sürgüyü 300’den 600’e, sonra 1.200’e çekin. Her katlama test sayısını dörde katlar; testlerin hemen hepsi birbirinden uzak toplar arasındadır.",
  "Rule out most, then test the rest": "Çoğunu ele, kalanı test et",
  "Every structure in this talk splits the work in the same way.": "Bu dersteki her yapı işi aynı biçimde böler.",
  "1. Broad phase": "1. Geniş aşama",
  "A cheap look at where things are gives a short list of candidates. It may list too many, but it must":
    "Konumlara kabaca bakmak kısa bir aday listesi verir. Fazlası olabilir, ama",
  "never miss one": "hiçbir isabeti kaçırmamalıdır",
  "2. Narrow phase": "2. Dar aşama",
  "An exact test on the true shapes decides. It costs more, so it runs on":
    "Kararı gerçek şekiller üzerindeki kesin test verir. Daha pahalıdır; bu yüzden",
  "the candidates only": "yalnızca adaylara uygulanır",
  "The answer is the one brute force gives. Only the work changes.":
    "Yanıt, kaba kuvvetin verdiğiyle aynıdır. Yalnızca yapılan iş değişir.",
  "A point’s cell": "Noktanın hücresi",
  "Divide by the cell size, and round down.": "Hücre boyuna böl, aşağı yuvarla.",
  "Ask for the cell first. A cast to int truncates towards zero, which is wrong left of zero.":
    "Önce hücreyi sorun. int’e çevirmek sıfıra doğru keser; bu da sıfırın solunda yanlıştır.",
  "A circle’s cells": "Dairenin hücreleri",
  "Floor the corners of the square round it.": "Çevresindeki karenin köşelerini aşağı yuvarla.",
  "The last column counts too. With Shift held, a key skips the remaining steps.":
    "Son sütun da dahildir. Shift basılıyken tuş, kalan adımları atlar.",
  "A grid: look only next door": "Izgara: yalnızca komşuya bak",
  "What touches a ball is in the 3 × 3 cells round it.": "Topa değen her şey çevresindeki 3 × 3 hücrededir.",
  "Point at a crowd to show its candidates. Try cell size 160, then 10. Cells smaller than a ball would break the 3 × 3 rule.":
    "Adayları göstermek için imleci bir kalabalığa götürün. Hücre boyunu 160, sonra 10 yapın. Toptan küçük hücreler 3 × 3 kuralını bozardı.",
  "Guess, then see": "Önce tahmin, sonra sonuç",
  "N balls, about k = 2 in a cell, and each looks at 9 cells.":
    "N top, hücrede yaklaşık k = 2 top; her biri 9 hücreye bakar.",
  "Take guesses before you click. Brute force needs 44,850. Remember that a pair is tested once, not twice.":
    "Tıklamadan önce tahminleri alın. Kaba kuvvet 44.850 test ister. Bir çift iki kez değil, bir kez test edilir.",
  "2,000 bullets, 500 enemies": "2.000 mermi, 500 düşman",
  "A frame has 16.7 ms.": "Bir oyun karesi 16,7 ms sürer.",
  "On a slow device, at 20 ns a test, a million tests take 20 ms; the demo measures this one. With about 2 enemies in a cell, 4,000 tests take 0.08 ms.":
    "Yavaş bir cihazda bir test 20 ns ise bir milyon test 20 ms sürer; demo ise bu cihazı ölçer. Hücrede yaklaşık 2 düşman varken 4.000 test 0,08 ms sürer.",
  "A spatial hash": "Uzaysal hash",
  "Only the cells in use are stored.": "Yalnızca dolu hücreler saklanır.",
  "When everything moves, clear the hash and fill it again in every frame.":
    "Her şey hareket ediyorsa hash’i her oyun karesinde temizleyip yeniden doldurun.",
  "The query in code": "Kodda sorgu",
  "Cells give candidates, and the test decides.": "Hücreler adayları verir, kararı test verir.",
  "Ask which lines are the broad phase, and which the narrow one.":
    "Hangi satırların geniş, hangilerinin dar aşama olduğunu sorun.",
  "In games: DOOM": "Oyunlarda: DOOM",
  "A bullet visits only the cells on its path.": "Mermi yalnızca yolundaki hücrelere bakar.",
  "Minecraft keeps its chunks in a hash, and loads only those round the player.":
    "Minecraft chunk’larını bir hash’te tutar ve yalnızca oyuncunun çevresindekileri yükler.",
  "Your turn": "Sıra sizde",
  "Which cells does the query visit?": "Sorgu hangi hücrelere bakar?",
  "Lab: the cell of a point": "Laboratuvar: noktanın hücresi",
  "Run it as it is first. Then try truncating.": "Önce olduğu gibi çalıştırın. Sonra sıfıra doğru kesmeyi deneyin.",
  "Lab: build the grid": "Laboratuvar: ızgarayı kurun",
  "The first point in a cell has no list yet.": "Bir hücreye gelen ilk noktanın henüz listesi yoktur.",
  "Lab: the candidates": "Laboratuvar: adaylar",
  "The usual mistakes are to stop before the last cell, and to read a cell that is not there.":
    "Sık yapılan hatalar: son hücreden önce durmak ve olmayan bir hücreyi okumak.",
  "A quadtree: split where it is crowded": "Dörtlü ağaç: kalabalık yeri böl",
  "A third point splits a square in four.": "Üçüncü nokta kareyi dörde böler.",
  "Before c and before e, ask what will happen. Points live in leaves only.":
    "c’den ve e’den önce ne olacağını sorun. Noktalar yalnızca yapraklarda durur.",
  "Skip what the circle cannot reach": "Dairenin ulaşamadığını atla",
  "Which points lie within 1.5 of (7, 1)?": "(7; 1) noktasına en çok 1,5 uzakta hangileri var?",
  "Pruning the top left square skips its four children and three points with one test.":
    "Sol üst kareyi budamak, dört çocuğunu ve üç noktayı tek testle atlar.",
  "Split only where it is needed": "Yalnızca gereken yeri böl",
  "Move the circle from empty space into the cluster.": "Daireyi boşluktan kümenin içine taşıyın.",
  "Try capacity 1, then 10: fewer points are examined in a deeper tree, but more nodes are entered.":
    "Kapasiteyi 1, sonra 10 yapın: derin ağaçta daha az nokta incelenir, ama daha çok düğüme girilir.",
  "The quadtree in code": "Kodda dörtlü ağaç",
  "One line prunes.": "Budamayı tek satır yapar.",
  "In games: terrain": "Oyunlarda: arazi",
  "Split finely only near the camera.": "Yalnızca kameranın yakınını ince böl.",
  "Map tiles are named in the same way. In 3D the quadtree becomes the octree.":
    "Harita karoları da böyle adlandırılır. Üç boyutta dörtlü ağaç, sekizli ağaç olur.",
  "Enter or prune?": "Girilir mi, budanır mı?",
  "Lab: the quadrant": "Laboratuvar: çeyrek",
  "Ask where a point on the centre line goes.": "Orta çizgideki noktanın nereye gittiğini sorun.",
  "A BVH: group objects, not space": "BVH: uzayı değil, nesneleri grupla",
  "Sort, halve, and wrap each half in a box.": "Sırala, ikiye böl, her yarıyı kutuya al.",
  "Each object is in exactly one leaf, whatever its size. The price is that boxes may overlap.":
    "Her nesne, boyu ne olursa olsun, tek bir yapraktadır. Bedeli, kutuların çakışabilmesidir.",
  "A ray and a box": "Işın ve kutu",
  "It must be in both slabs at once.": "Aynı anda iki dilimde de olmalı.",
  "Afterwards, drag the box down until the ray misses it.": "Ardından, ışın ıskalayana kadar kutuyu aşağı sürükleyin.",
  "Miss a box, and you miss all that is in it": "Kutuyu ıskalayan, içindekileri de ıskalar",
  "What does the ray hit first?": "Işın önce neye çarpar?",
  "The nearer child goes first, so that an early hit can prune the farther one.":
    "Önce yakın çocuğa girilir; böylece erken bir isabet uzaktakini budayabilir.",
  "The more objects, the more a ray skips": "Nesne arttıkça ışın daha çoğunu atlar",
  "Compare 8 objects with 60.": "8 nesneyi 60 ile karşılaştırın.",
  "Aim with the pointer, or drag the shooter. Raise the shown depth from 0 to 5. A ray into empty space costs almost nothing.":
    "İmleçle nişan alın ya da nişancıyı sürükleyin. Gösterilen derinliği 0’dan 5’e çıkarın. Boşluğa giden ışın neredeyse bedavadır.",
  "The BVH in code": "Kodda BVH",
  "Prune what is missed, or behind the best hit.": "Iskalananı ve en iyi isabetin arkasındakini buda.",
  "In games: Box2D": "Oyunlarda: Box2D",
  "In a fat box, a small move costs nothing.": "Şişman kutuda küçük hareket bedavadır.",
  "Titanfall tests several child boxes with one instruction.": "Titanfall birkaç çocuk kutuyu tek komutla test eder.",
  "Follow the ray.": "Işını izleyin.",
  "Lab: do two boxes overlap?": "Laboratuvar: iki kutu çakışıyor mu?",
  "Both axes must overlap, and touching does not count.": "İki eksen de çakışmalıdır; değmek sayılmaz.",
  "Quiz: the ray that misses": "Soru: ıskalayan ışın",
  "Vote, then see.": "Önce oylayın, sonra görün.",
  "Three structures, one scene": "Üç yapı, tek sahne",
  "Who makes the fewest tests?": "En az testi kim yapıyor?",
  "Go through the three scenes, and point into a cluster.":
    "Üç sahneyi sırayla açın ve imleci bir kümenin içine götürün.",
  "Quiz: the boss": "Soru: dev düşman",
  "Quiz: the fleets": "Soru: filolar",
  "Which one?": "Hangisi?",
  "Start with a grid, and measure before you change.": "Izgarayla başlayın; değiştirmeden önce ölçün.",
  Glossary: "Terimler",
  "Lab: the whole spatial hash": "Laboratuvar: uzaysal hash’in tamamı",
  "An item may lie in several cells, and must still be returned once.":
    "Bir nesne birkaç hücrede bulunabilir, ama yine de bir kez döndürülmelidir.",
  "All together: 1,500 balls": "Hepsi bir arada: 1.500 top",
  "Press G. Brute force tests each pair once: 1,500 × 1,499 / 2 = 1,124,250. The page’s last chapter saves this program as one file.":
    "G’ye basın. Kaba kuvvet her çifti bir kez test eder: 1.500 × 1.499 / 2 = 1.124.250. Sayfanın son bölümü bu programı tek dosya olarak kaydeder.",
  "Put a demo on your own slide": "Kendi slaydınıza bir demo koyun",
  "One script and one tag. The clicker takes the steps.": "Bir betik ve bir etiket. Adımları kumanda ilerletir.",
  "Set one up and copy its tag:": "Birini ayarlayıp etiketini kopyalayın:",
  "all the demos": "bütün demolar",
  "To study alone:": "Tek başına çalışmak için:",
  "this lesson as a page": "bu dersin sayfası",
};
