import { lab, type Part, practice, prediction } from "./chapter.ts";

export const GRID: Part = {
  title: { en: "Grid and spatial hash", tr: "Izgara ve uzaysal hash" },
  short: { en: "Grid and hash", tr: "Izgara ve hash" },
  chapters: [
    {
      id: "cell-trace",
      title: { en: "By hand: a point’s cell", tr: "Adım adım: noktanın hücresi" },
      goal: {
        en: "A point’s coordinates tell you its column and row.",
        tr: "Bir noktanın sütunu ve satırı koordinatlarından hesaplanır.",
      },
      text: {
        en: "A grid divides the world into equal cells. To find a point’s cell, divide its coordinates by the cell size and round down. Step through the calculation, and see how two other ways of rounding can give the wrong cell. Then drag the point, or change “Cell size”.",
        tr: "Izgara dünyayı eşit hücrelere böler. Bir noktanın hücresini bulmak için koordinatlarını hücre boyuna bölüp aşağı yuvarlayın. Hesabı adım adım izleyin ve diğer iki yuvarlama yönteminin nasıl yanlış hücre verebildiğini görün. Sonra noktayı sürükleyin ya da “Hücre boyu” ayarını değiştirin.",
      },
      shows: "cells",
      setUp: { table: "", step: "0", controls: "cell-size" },
      steps: 4,
      check: {
        ask: {
          en: "The cells are 50 wide. Which one contains (−60, 140)?",
          tr: "Hücre boyu 50. (−60, 140) noktası hangi hücrededir?",
        },
        answers: [
          {
            label: "(−1, 2)",
            why: {
              en: "That truncates −1.2 towards zero. Column −1 runs only from −50 to 0.",
              tr: "Bu sonuç, −1,2’nin kesirli kısmını atınca çıkar. Oysa −1 numaralı sütun −50 ile 0 arasındadır.",
            },
          },
          {
            label: "(−1, 3)",
            why: {
              en: "That rounds to the nearest whole number. Row 3 does not start until y = 150.",
              tr: "Bu sonuç, en yakın tam sayıya yuvarlayınca çıkar. Oysa 3. satır y = 150’de başlar.",
            },
          },
          {
            label: "(−2, 2)",
            right: true,
            why: {
              en: "floor(−60 / 50) = floor(−1.2) = −2, and floor(140 / 50) = floor(2.8) = 2.",
              tr: "floor(−60 / 50) = floor(−1,2) = −2 ve floor(140 / 50) = floor(2,8) = 2.",
            },
          },
        ],
      },
    },
    {
      id: "query-trace",
      core: true,
      title: { en: "By hand: a circle’s cells", tr: "Adım adım: dairenin hücreleri" },
      goal: {
        en: "A query visits only the cells under its bounding box.",
        tr: "Sorgu yalnızca daireyi saran kutunun altındaki hücrelere bakar.",
      },
      text: {
        en: "To find a point’s cell, divide by the cell size and round down. For a circle, do this at the corners of its bounding box. Before you move this one, x runs from 90 to 150, so the columns run from floor(90 / 50) = 1 to floor(150 / 50) = 3. Step through the cells.",
        tr: "Bir noktanın hücresi, koordinatları hücre boyuna bölünüp aşağı yuvarlanarak bulunur. Daire için bu hesap, onu saran kutunun köşelerinde yapılır. Daireyi taşımadıysanız x, 90 ile 150 arasındadır. İlk sütun floor(90 / 50) = 1, son sütun floor(150 / 50) = 3 olur. Hücreleri adım adım gezin.",
      },
      shows: "cells",
      setUp: { scene: "query", table: "", brief: "", step: "0", controls: "radius" },
      steps: 6,
      check: {
        ask: {
          en: "The cells are 50 wide. How many cells does a query at (100, 75) with radius 20 visit?",
          tr: "Hücre boyu 50. Merkezi (100, 75), yarıçapı 20 olan bir sorgu kaç hücreye bakar?",
        },
        answers: [
          {
            label: "1",
            why: {
              en: "That counts only the cell that contains the centre. The circle starts at x = 80, one column to the left.",
              tr: "Yalnızca merkezin bulunduğu hücreyi saydınız. Daire x = 80’de, yani bir önceki sütunda başlar.",
            },
          },
          {
            label: "2",
            right: true,
            why: {
              en: "x runs from 80 to 120, which covers columns 1 and 2. y runs from 55 to 95, which is all in row 1.",
              tr: "x, 80 ile 120 arasında olduğu için 1. ve 2. sütuna bakılır. y, 55 ile 95 arasında olduğu için 1. satır yeter.",
            },
          },
          {
            label: "4",
            why: {
              en: "Look at the rows again: floor(55 / 50) and floor(95 / 50) are both 1.",
              tr: "Satırlara yeniden bakın: floor(55 / 50) da floor(95 / 50) de 1’dir.",
            },
          },
        ],
      },
    },
    {
      id: "grid",
      core: true,
      title: { en: "The grid at work", tr: "Izgara iş başında" },
      goal: {
        en: "The cell size decides how much work a grid saves.",
        tr: "Izgaranın ne kadar kazandıracağını hücre boyu belirler.",
      },
      text: {
        en: "Each ball is stored in the cell that contains its centre, and is tested only against the balls in the 3 × 3 cells around it. Point at a crowded spot to see the candidates there. Then set “Cell size” to 160 and to 10, and compare the number of tests.",
        tr: "Her top, merkezinin bulunduğu hücrede tutulur ve yalnızca çevresindeki 3 × 3 hücrede bulunan toplarla test edilir. Adayları görmek için imleci kalabalık bir yere götürün ya da oraya dokunun. Sonra “Hücre boyu” ayarını önce 160, ardından 10 yapıp test sayılarını karşılaştırın.",
      },
      shows: "grid",
      games: {
        text: {
          en: "DOOM stores its walls and monsters in cells 128 units wide, and a bullet visits only the cells on its path. Birds in a simulated flock also use a grid to find their neighbours.",
          tr: "DOOM, duvarları ve canavarları 128 birimlik hücrelerde tutar. Bir mermi için yalnızca yolundaki hücrelere bakılır. Sürü simülasyonlarında da kuşlar komşularını ızgarayla bulur.",
        },
        demos: ["blockmap", "boids"],
      },
      check: {
        ask: {
          en: "The balls are 10 wide. What would go wrong with a cell size of 4?",
          tr: "Topların çapı 10. Hücre boyu 4 olsaydı hangi sorun çıkardı?",
        },
        answers: [
          {
            label: { en: "There would be more tests", tr: "Test sayısı artardı" },
            why: {
              en: "Smaller cells hold fewer balls, so there would be fewer tests. But would every overlapping pair still be tested?",
              tr: "Küçük hücrede daha az top olduğu için test sayısı düşer. Peki çakışan her çift yine test edilir mi?",
            },
          },
          {
            label: { en: "The 3 × 3 rule would miss overlaps", tr: "3 × 3 kuralı çakışmaları kaçırırdı" },
            right: true,
            why: {
              en: "The centres of two touching balls can be 10 apart, which is two or three cells. A cell should be at least as wide as a ball, but not many times wider.",
              tr: "Değen iki topun merkezleri arasında 10 birim, yani iki üç hücre olabilir. Hücre en az top kadar geniş olmalı, ama ondan kat kat büyük olmamalıdır.",
            },
          },
          {
            label: { en: "Only memory would be wasted", tr: "Yalnızca bellek harcanırdı" },
            why: {
              en: "Memory would be wasted, but there is a bigger problem. How many cells apart can two touching balls be?",
              tr: "Bellek boşa gider, ama daha büyük bir sorun var. Değen iki topun merkezleri arasında kaç hücre olabilir?",
            },
          },
        ],
      },
    },
    {
      id: "grid-formula",
      core: true,
      title: { en: "Predict a grid’s work", tr: "Izgaranın iş yükünü tahmin edin" },
      goal: {
        en: "You can estimate the number of tests before you run the program.",
        tr: "Test sayısını programı çalıştırmadan tahmin edebilirsiniz.",
      },
      text: {
        en: "Suppose that N balls are spread over an area A, and each cell is s wide. A cell then holds about k = N·s²/A balls, and each frame needs about 9kN/2 pair tests. Step through the three lines of the calculation. Finish the last one yourself, type your prediction, and measure.",
        tr: "N top, A büyüklüğünde bir alana dağılmış ve hücre boyu s olsun. Bir hücreye yaklaşık k = N·s²/A top düşer ve her oyun karesinde yaklaşık 9kN/2 çift test edilir. Hesabın üç satırını adım adım izleyin. Son satırı kendiniz hesaplayın, tahmininizi yazın ve ölçün.",
      },
      ...prediction({ controls: "balls cell-size" }),
      steps: 6,
    },
    {
      id: "frame-budget",
      title: { en: "Does it fit in a frame?", tr: "Bir oyun karesine sığar mı?" },
      goal: {
        en: "A grid can test 2,000 bullets against 500 enemies within one frame.",
        tr: "Izgarayla 2.000 mermi ve 500 düşman tek bir oyun karesinde test edilebilir.",
      },
      text: {
        en: "At 60 frames a second, a frame lasts 16.7 ms. If a test takes 20 ns, brute force needs 20 ms for 2,000 × 500 tests. The grid stores each enemy in every cell that it covers, so a bullet checks only its own cell. Switch between “Grid” and “Brute force” to time them.",
        tr: "Saniyede 60 kare çizen bir oyunda her kare 16,7 ms sürer. Bir test 20 ns sürerse kaba kuvvetin 2.000 × 500 testi 20 ms tutar. Izgara her düşmanı kapladığı bütün hücrelere ekler, böylece mermi yalnızca kendi hücresine bakar. “Izgara” ile “Kaba kuvvet” arasında geçiş yapıp süreleri karşılaştırın.",
      },
      shows: "bullets",
      setUp: { bullets: "2000", enemies: "500", controls: "method cell-size" },
      check: {
        ask: {
          en: "A cell holds about 2 enemies, and a test takes 20 ns. How long does it take to test all 2,000 bullets?",
          tr: "Bir hücrede yaklaşık 2 düşman var ve bir test 20 ns sürüyor. 2.000 mermiyi test etmek ne kadar sürer?",
        },
        answers: [
          {
            label: { en: "0.08 ms", tr: "0,08 ms" },
            right: true,
            why: {
              en: "There are 2,000 × 2 = 4,000 tests, and 4,000 × 20 ns = 0.08 ms. That is 0.5% of the frame, and inserting the 500 enemies adds little to it.",
              tr: "2.000 × 2 = 4.000 test yapılır ve 4.000 × 20 ns = 0,08 ms tutar. Bu, oyun karesinin binde beşidir. 500 düşmanı hücrelere eklemek de çok kısa sürer.",
            },
          },
          {
            label: "10 ms",
            why: {
              en: "That would be the time if each bullet were tested against 250 enemies, but its cell holds only 2.",
              tr: "Her mermi 250 düşmanla test edilseydi bu kadar sürerdi. Oysa hücresinde yalnızca 2 düşman var.",
            },
          },
          {
            label: "80 ms",
            why: {
              en: "4,000 × 20 ns is 80,000 ns, and a millisecond is a million nanoseconds.",
              tr: "4.000 × 20 ns = 80.000 ns eder; bir milisaniye ise bir milyon nanosaniyedir.",
            },
          },
        ],
      },
    },
    {
      id: "hash-code",
      core: true,
      title: { en: "In code: filling the cells", tr: "Kodda: hücreleri doldurmak" },
      goal: {
        en: "A grid can be stored as a dictionary of lists.",
        tr: "Izgara, her hücrenin listesini tutan bir sözlükle saklanabilir.",
      },
      text: {
        en: 'A spatial hash stores only the occupied cells, under keys such as `"2,1"`. Step through the code and watch the dictionary fill. “Scene” has two more cases. In one, an array stores every cell, at index `row * columns + column`. In the other, a moving ball leaves a stale entry in its old cell.',
        tr: 'Uzaysal hash yalnızca dolu hücreleri, `"2,1"` gibi anahtarlarla saklar. Kodu adım adım izleyip sözlüğün nasıl dolduğunu görün. Sonra “Sahne” ayarından iki duruma daha bakın. Birinde hücreler bir dizide, `row * columns + column` indisinde saklanır. Ötekinde hareket eden bir topun kaydı eski hücresinde kalır.',
      },
      shows: "hash",
      setUp: { code: "js", step: "0", controls: "scene code" },
      steps: 7,
      games: {
        text: {
          en: "Minecraft’s world is too large for an array. It is divided into chunks 16 blocks wide, and only those around the player are kept in a hash. To see this, open the demo “Which cell?” and choose “Endless chunks”.",
          tr: "Minecraft’ın dünyası bir diziye sığmaz. Dünya 16 blok genişliğinde parçalara (chunk) bölünür ve yalnızca oyuncunun çevresindekiler bir hash’te tutulur. Bunu görmek için “Hangi hücre?” demosunu açıp “Sonsuz dünya” sahnesini seçin.",
        },
        demos: ["cells"],
      },
      check: {
        ask: {
          en: "Every ball moves in every frame. What is the simplest way to keep the hash up to date?",
          tr: "Her oyun karesinde bütün toplar hareket ediyor. Hash’i güncel tutmanın en basit yolu nedir?",
        },
        answers: [
          {
            label: { en: "Leave it as it is", tr: "Olduğu gibi bırakmak" },
            why: {
              en: "A ball would stay in the list of its old cell, so a query at its new position would miss it.",
              tr: "Top eski hücresinde kayıtlı kalır. Bu yüzden yeni konumunda yapılan bir sorgu onu bulamaz.",
            },
          },
          {
            label: { en: "Insert them all again", tr: "Hepsini yeniden eklemek" },
            why: {
              en: "The old entries would still be there, so the lists would grow in every frame.",
              tr: "Eski kayıtlar silinmediği için listeler her oyun karesinde uzar.",
            },
          },
          {
            label: { en: "Clear it, then insert them all", tr: "Temizleyip hepsini yeniden eklemek" },
            right: true,
            why: {
              en: "That takes N insertions, which is very little compared with N² tests, and it leaves no stale entries.",
              tr: "Bunun için N ekleme yapılır, bu da N² testin yanında çok azdır. Geride eski kayıt da kalmaz.",
            },
          },
        ],
      },
    },
    {
      id: "query-code",
      title: { en: "In code: the query", tr: "Kodda: sorgu" },
      goal: {
        en: "Both phases of a query fit in a few lines of code.",
        tr: "Sorgunun iki aşaması da birkaç satır koda sığar.",
      },
      text: {
        en: "This is the query that you traced by hand. `keysUnder` is the broad phase, which lists the cells, and `test` is the narrow phase. An object can be in several cells, so a set called `seen` ensures that it is tested only once. Step through the code. Set “Code” to C for the version that runs this demo.",
        tr: "Daha önce adım adım izlediğiniz sorgunun kodu budur. Hücreleri listeleyen `keysUnder` geniş aşama, `test` ise dar aşamadır. Bir nesne birkaç hücrede bulunabilir; `seen` kümesi onun yalnızca bir kez test edilmesini sağlar. Kodu adım adım izleyin. Bu demoyu çalıştıran kodu görmek için “Kod” ayarından C’yi seçin.",
      },
      shows: "cells",
      setUp: { scene: "query", code: "js", step: "0", controls: "code" },
      steps: 20,
      check: {
        ask: {
          en: "An amber point lies in a visited cell, but outside the circle. What keeps it out of `found`?",
          tr: "Turuncu bir nokta, bakılan bir hücrede ama dairenin dışında. `found` listesine girmesini ne önler?",
        },
        answers: [
          {
            label: "`keysUnder`",
            why: {
              en: "`keysUnder` chooses whole cells, and this point’s cell is one of them. So the point is a candidate.",
              tr: "`keysUnder` noktaları değil, hücreleri seçer. Bu noktanın hücresi de seçildiği için nokta bir adaydır.",
            },
          },
          {
            label: "`test`",
            right: true,
            why: {
              en: "The broad phase makes it a candidate, and the narrow phase measures its distance and rejects it.",
              tr: "Geniş aşama noktayı aday yapar; dar aşama ise uzaklığını ölçer ve onu eler.",
            },
          },
          {
            label: "`?? []`",
            why: {
              en: "That only handles an empty cell, which has no entry in the dictionary. This cell is not empty.",
              tr: "Bu ifade, sözlükte kaydı olmayan boş hücreler içindir. Bu hücre ise boş değil.",
            },
          },
        ],
      },
    },
    {
      id: "grid-practice",
      title: { en: "Your turn: visit the cells", tr: "Sıra sizde: hücreleri gezin" },
      goal: { en: "Work through a grid query yourself.", tr: "Bir ızgara sorgusunu kendiniz çözün." },
      text: {
        en: "Find the range of cells under the circle’s bounding box, and click each cell that the query visits. If you make a mistake, the calculation is shown.",
        tr: "Daireyi saran kutunun altındaki hücreleri bulun ve sorgunun baktığı her hücreye tıklayın. Yanlış yaparsanız çözüm gösterilir.",
      },
      ...practice("cells", { scene: "query", point: "-20,60", radius: "35", controls: "none" }),
      steps: 6,
    },
    {
      id: "cell-lab",
      title: { en: "Lab: the cell of a point", tr: "Laboratuvar: noktanın hücresi" },
      goal: { en: "Write the function that every grid depends on.", tr: "Her ızgaranın temelindeki fonksiyonu yazın." },
      text: {
        en: "This function has a bug. Run it as it is, and the picture will show where it fails. Then fix it, and make sure that it also works for negative coordinates.",
        tr: "Bu fonksiyonda bir hata var. Önce olduğu gibi çalıştırıp nerede yanlış sonuç verdiğini resimde görün. Sonra negatif koordinatlarda da çalışacak biçimde düzeltin.",
      },
      ...lab("cell"),
      lines: 4,
    },
    {
      id: "grid-lab",
      title: { en: "Lab: build the grid", tr: "Laboratuvar: ızgarayı kurun" },
      goal: { en: "Store the points in a dictionary of lists.", tr: "Noktaları hücre hücre bir sözlükte toplayın." },
      text: {
        en: "Find each point’s cell as you did in the last lab, and add the point’s id to that cell’s list. When your code works, each cell is shaded by how many points it holds. If you get stuck, ask for the hint, and then for the solution.",
        tr: "Her noktanın hücresini önceki laboratuvardaki gibi bulun ve noktanın id’sini o hücrenin listesine ekleyin. Kodunuz çalışınca hücreler, içlerindeki nokta sayısına göre boyanır. Takılırsanız önce ipucuna, sonra çözüme bakabilirsiniz.",
      },
      ...lab("grid"),
      lines: 9,
    },
    {
      id: "candidates-lab",
      title: { en: "Lab: the candidates", tr: "Laboratuvar: adaylar" },
      goal: { en: "Write both phases of a query.", tr: "Bir sorgunun iki aşamasını da yazın." },
      text: {
        en: "Loop over the cells as you did by hand, and collect every point in them. Then test each candidate’s distance from the centre. In the picture, the candidates should fill whole cells, and the hits should fill only the circle.",
        tr: "Hücreleri bir döngüyle gezip içlerindeki bütün noktaları toplayın. Sonra her adayın merkeze uzaklığını test edin. Resimde adaylar hücrelerin tamamını, isabetler ise yalnızca daireyi doldurmalı.",
      },
      ...lab("candidates"),
      lines: 15,
    },
  ],
};
