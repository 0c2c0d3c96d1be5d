/** Keyed by the English text in index.html. */
export const TURKISH: Record<string, string> = {
  "Who is near me?": "Yakınımda kim var?",
  "Grids, quadtrees and bounding volume hierarchies": "Izgaralar, dörtlü ağaçlar ve sınırlayıcı hacim hiyerarşileri",
  "next step": "sonraki adım",
  back: "geri",
  "full screen": "tam ekran",
  "speaker view": "sunucu görünümü",
  "Testing every pair does not scale": "Her çifti test etmek ölçeklenmez",
  "Double the balls and watch the count.": "Topları ikiye katlayın, sayıyı izleyin.",
  "Drag the slider from 300 to 600, then to 1,200. Each doubling costs four times the tests, and nearly all of them are between balls that are far apart.":
    "Sürgüyü 300’den 600’e, sonra 1.200’e çekin. Her katlama test sayısını dörde katlar; testlerin hemen hepsi birbirinden uzak toplar arasındadır.",
  "Rule out most, then test the rest": "Çoğunu ele, kalanı test et",
  "Every structure in this talk splits the work in the same way.": "Bu dersteki her yapı işi aynı biçimde böler.",
  "1. Broad phase": "1. Geniş faz",
  "2. Narrow phase": "2. Dar faz",
  "A cheap look at where things are gives a short list of candidates. It may list too many, but it must":
    "Nesnelerin yerine ucuz bir bakış, kısa bir aday listesi verir. Fazlası olabilir, ama",
  "never miss one": "hiçbirini kaçırmamalıdır",
  "An exact test on the true shapes decides. It costs more, so it runs on":
    "Kararı gerçek şekiller üzerindeki kesin test verir. Daha pahalıdır; bu yüzden",
  "the candidates only": "yalnızca adaylara uygulanır",
  "The answer is the one brute force gives. Only the work changes.":
    "Yanıt, kaba kuvvetin verdiğiyle aynıdır. Yalnızca harcanan emek değişir.",
  "A grid: look only next door": "Izgara: yalnızca komşuya bak",
  "What touches a ball is in the 3 × 3 cells round it.": "Topa değen her şey çevresindeki 3 × 3 hücrededir.",
  "Point at a crowd to show its candidates. Try cell size 160, then 10. Cells smaller than a ball would break the 3 × 3 rule.":
    "Adayları göstermek için imleci bir kalabalığa götürün. Hücre boyunu 160, sonra 10 yapın. Toptan küçük hücreler 3 × 3 kuralını bozardı.",
  "Guess, then see": "Önce tahmin, sonra sonuç",
  "N balls, about k = 2 in a cell, and each looks at 9 cells.":
    "N top, hücrede yaklaşık k = 2 top; her biri 9 hücreye bakar.",
  "Take guesses before you click. Brute force needs 44,850. Remember that a pair is tested once, not twice.":
    "Tıklamadan önce tahminleri alın. Kaba kuvvet 44.850 test ister. Bir çift iki kez değil, bir kez test edilir.",
  "A quadtree: split where it is crowded": "Dörtlü ağaç: kalabalık yeri böl",
  "A third point splits a square in four.": "Üçüncü nokta kareyi dörde böler.",
  "Before c and before e, ask what will happen. Points live in leaves only.":
    "c’den ve e’den önce ne olacağını sorun. Noktalar yalnızca yapraklarda durur.",
  "Skip what the circle cannot reach": "Çemberin ulaşamadığını atla",
  "Which points lie within 1.5 of (7, 1)?": "(7; 1) noktasına en çok 1,5 uzakta hangileri var?",
  "Pruning the top left square skips its four children and three points with one test.":
    "Sol üst kareyi budamak, dört çocuğunu ve üç noktayı tek testle atlar.",
  "Split only where it is needed": "Yalnızca gereken yeri böl",
  "Move the circle from empty space into the cluster.": "Çemberi boşluktan kümenin içine taşıyın.",
  "Try capacity 1, then 10: fewer points are examined in a deeper tree, but more nodes are entered.":
    "Kapasiteyi 1, sonra 10 yapın: derin ağaçta daha az nokta incelenir, ama daha çok düğüme girilir.",
  "A BVH: group objects, not space": "BVH: uzayı değil, nesneleri grupla",
  "Sort, halve, and wrap each half in a box.": "Sırala, ikiye böl, her yarıyı kutuya al.",
  "Each object is in exactly one leaf, whatever its size. The price is that boxes may overlap.":
    "Her nesne, boyu ne olursa olsun, tek bir yapraktadır. Bedeli, kutuların çakışabilmesidir.",
  "Miss a box, and you miss all that is in it": "Kutuyu ıskalayan, içindekileri de ıskalar",
  "What does the ray hit first?": "Işın önce neye çarpar?",
  "The nearer child goes first, so that an early hit can prune the farther one.":
    "Önce yakın çocuğa girilir; böylece erken bir isabet uzaktakini budayabilir.",
  "The more objects, the more a ray skips": "Nesne arttıkça ışın daha çoğunu atlar",
  "Compare 8 objects with 60.": "8 nesneyi 60 ile karşılaştırın.",
  "Aim with the pointer, or drag the shooter. Raise the shown depth from 0 to 5. A ray into empty space costs almost nothing.":
    "İmleçle nişan alın ya da atıcıyı sürükleyin. Gösterilen derinliği 0’dan 5’e çıkarın. Boşluğa giden ışın neredeyse bedavadır.",
  "Which one?": "Hangisi?",
  "Start with a grid, and measure before you change.": "Izgarayla başlayın; değiştirmeden önce ölçün.",
  suits: "uygun olduğu durum",
  "struggles when": "zorlandığı durum",
  Grid: "Izgara",
  Quadtree: "Dörtlü ağaç",
  "one size, evenly spread": "tek boy, düzgün dağılım",
  "sizes differ, or things pile up": "boylar farklıysa ya da yığılma varsa",
  "clusters in a mostly empty world": "çoğu boş bir dünyada kümeler",
  "large things lie across its lines": "büyük nesneler çizgilere denk gelirse",
  "mixed sizes, and rays": "karışık boylar ve ışınlar",
  "everything moves a lot": "her şey çok hareket ediyorsa",
  "Put a demo on your own slide": "Kendi slaydınıza bir demo koyun",
  "One script and one tag. The clicker takes the steps.": "Bir betik ve bir etiket. Adımları kumanda ilerletir.",
  "Set one up and copy its tag:": "Birini ayarlayıp etiketini kopyalayın:",
  "all the demos": "bütün demolar",
};
