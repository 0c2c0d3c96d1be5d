import { lab, type Part, practice, prediction } from "./chapter.ts";

export const GRID: Part = {
  title: { en: "Grid and spatial hash", tr: "Izgara ve uzaysal hash" },
  short: { en: "Grid and hash", tr: "Izgara ve hash" },
  chapters: [
    {
      id: "cell-trace",
      title: { en: "By hand: a point’s cell", tr: "Elle izleme: noktanın hücresi" },
      goal: { en: "Turn a position into a column and a row.", tr: "Bir konumu sütuna ve satıra çevirmek." },
      text: {
        en: "A grid cuts the world into equal cells, so finding one takes no search: divide by the cell size and round down. Take the steps with the arrows under the picture, and see two other ways of rounding go wrong. Then drag the point.",
        tr: "Izgara dünyayı eş hücrelere böler; bu yüzden hücre aranmaz, hesaplanır: hücre boyuna bölün ve aşağı yuvarlayın. Resmin altındaki oklarla adım adım ilerleyin ve öteki iki yuvarlamanın nasıl yanıldığını görün. Sonra noktayı sürükleyin.",
      },
      shows: "cells",
      setUp: { table: "", step: "0", controls: "cell-size" },
      steps: 4,
      check: {
        ask: {
          en: "The cells are 50 wide. Which one holds (−60, 140)?",
          tr: "Hücre boyu 50. (−60; 140) noktası hangi hücrededir?",
        },
        answers: [
          {
            label: { en: "(−1, 2)", tr: "(−1; 2)" },
            why: {
              en: "That truncates −1.2 towards zero. Column −1 runs only from −50 to 0.",
              tr: "Bu, −1,2’yi sıfıra doğru keser. Oysa −1. sütun yalnızca −50 ile 0 arasıdır.",
            },
          },
          {
            label: { en: "(−1, 3)", tr: "(−1; 3)" },
            why: {
              en: "That rounds to the nearest. Row 3 starts only at 150.",
              tr: "Bu, en yakına yuvarlar. Oysa 3. satır 150’de başlar.",
            },
          },
          {
            label: { en: "(−2, 2)", tr: "(−2; 2)" },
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
      title: { en: "By hand: a circle’s cells", tr: "Elle izleme: dairenin hücreleri" },
      goal: {
        en: "Work out which cells a query must visit.",
        tr: "Bir sorgunun hangi hücrelere bakacağını hesaplamak.",
      },
      text: {
        en: "To find a point’s cell, divide by the cell size and round down. For a circle, do so at the corners of its bounding box. Here x runs from 90 to 150, so the columns are floor(90 / 50) = 1 to floor(150 / 50) = 3, the last one included. Step through the six cells with the arrows under the picture.",
        tr: "Bir noktanın hücresi, koordinatları hücre boyuna bölüp aşağı yuvarlayarak bulunur. Daire için bunu, onu saran kutunun köşelerinde yapın. Burada x, 90 ile 150 arasındadır; sütunlar floor(90 / 50) = 1’den floor(150 / 50) = 3’e kadardır, sonuncusu da dahil. Resmin altındaki oklarla altı hücreyi sırayla gezin.",
      },
      shows: "cells",
      setUp: { scene: "query", table: "", brief: "", step: "0", controls: "radius" },
      steps: 6,
      check: {
        ask: {
          en: "The cells are 50 wide. How many does a circle at (100, 75) with radius 20 visit?",
          tr: "Hücre boyu 50. Merkezi (100; 75), yarıçapı 20 olan daire kaç hücreye bakar?",
        },
        answers: [
          {
            label: "1",
            why: {
              en: "That is only the centre’s cell. The circle starts at x = 80, in the column before it.",
              tr: "Bu yalnızca merkezin hücresi. Daire x = 80’de, bir önceki sütunda başlar.",
            },
          },
          {
            label: "2",
            right: true,
            why: {
              en: "x runs from 80 to 120: columns 1 and 2. y runs from 55 to 95: row 1 alone.",
              tr: "x, 80 ile 120 arasında: 1. ve 2. sütun. y, 55 ile 95 arasında: yalnızca 1. satır.",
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
      goal: { en: "Choose a cell size.", tr: "Hücre boyunu seçmek." },
      text: {
        en: "Each ball is stored in the cell that contains its centre, and is tested only against the balls in the 3 × 3 cells around it. Point at a crowd to see its candidates. Then try cells of 160, and of 10.",
        tr: "Her top, merkezinin bulunduğu hücrede tutulur ve yalnızca çevresindeki 3 × 3 hücredeki toplarla test edilir. Adayları görmek için imleci kalabalık bir yere götürün ya da oraya dokunun. Sonra hücre boyunu 160 ve 10 yapın.",
      },
      shows: "grid",
      games: {
        text: {
          en: "DOOM lists its walls and monsters in cells of 128 units, and a bullet visits only the cells on its path. A flock finds its neighbours in a grid too.",
          tr: "DOOM duvarlarını ve canavarlarını 128 birimlik hücrelerde listeler; mermi yalnızca yolundaki hücrelere bakar. Sürüdeki kuşlar da komşularını ızgarayla bulur.",
        },
        demos: ["blockmap", "boids"],
      },
      check: {
        ask: {
          en: "The balls are 10 wide. What would go wrong with cells of 4?",
          tr: "Topların çapı 10. Hücre boyu 4 olsaydı ne bozulurdu?",
        },
        answers: [
          {
            label: { en: "There would be more tests", tr: "Test sayısı artardı" },
            why: {
              en: "Smaller cells hold fewer balls, so the tests fall. But are they still the right ones?",
              tr: "Küçük hücrede daha az top olur, test sayısı düşer. Peki gereken testlerin hepsi yapılır mı?",
            },
          },
          {
            label: { en: "The 3 × 3 rule would miss overlaps", tr: "3 × 3 kuralı çakışmaları kaçırırdı" },
            right: true,
            why: {
              en: "Balls that touch can be 10 apart, which is two or three cells. Make a cell at least as wide as a ball, and not many times wider.",
              tr: "Değen iki topun merkezleri 10 birim, yani iki üç hücre uzakta olabilir. Hücre en az top kadar geniş olmalı, ama ondan kat kat büyük olmamalıdır.",
            },
          },
          {
            label: { en: "Only memory would be wasted", tr: "Yalnızca bellek harcanırdı" },
            why: {
              en: "It would be, but there is worse. How many cells apart can two touching balls be?",
              tr: "Harcanırdı, ama daha kötüsü var. Değen iki top kaç hücre uzakta olabilir?",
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
        en: "Estimate the pair tests before you run the program.",
        tr: "Çift testlerinin sayısını programı çalıştırmadan kestirmek.",
      },
      text: {
        en: "N balls lie in an area A, in cells of side s. A cell then holds about k = N·s²/A balls, and a frame needs about 9kN/2 pair tests. Step through the three lines to see why. Finish the last line yourself, type your prediction, and measure.",
        tr: "N top, A alanında, boyu s olan hücrelere dağılmış olsun. Bir hücrede yaklaşık k = N·s²/A top bulunur ve bir oyun karesi yaklaşık 9kN/2 çift testi ister. Nedenini görmek için üç satırı adım adım izleyin. Son satırı kendiniz tamamlayın, tahmininizi yazın ve ölçün.",
      },
      ...prediction({ controls: "balls cell-size" }),
      steps: 6,
    },
    {
      id: "frame-budget",
      title: { en: "Does it fit in a frame?", tr: "Bir oyun karesine sığar mı?" },
      goal: {
        en: "Show by arithmetic that 2,000 bullets against 500 enemies fit.",
        tr: "500 düşmana karşı 2.000 merminin sığdığını hesapla göstermek.",
      },
      text: {
        en: "At 60 frames a second, a frame has 16.7 ms. A slow phone might need 20 ns for a test, or 20 ms for 2,000 × 500; the demo times your own device. Now store each enemy in every cell that it covers. A bullet is a point, so its own cell is then enough. Switch the method and compare.",
        tr: "Saniyede 60 karede, bir oyun karesi 16,7 ms sürer. Yavaş bir telefonda bir test 20 ns, 2.000 × 500 test de 20 ms sürebilir; demo ise sizin cihazınızı ölçer. Şimdi her düşmanı kapladığı bütün hücrelere yazın. Mermi bir nokta olduğu için kendi hücresine bakması yeter. Yöntemi değiştirip karşılaştırın.",
      },
      shows: "bullets",
      setUp: { bullets: "2000", enemies: "500", controls: "method cell-size" },
      check: {
        ask: {
          en: "A cell lists about 2 enemies. At 20 ns a test, how long do the 2,000 bullets take?",
          tr: "Bir hücrede yaklaşık 2 düşman var. Bir test 20 ns ise 2.000 mermi ne kadar sürer?",
        },
        answers: [
          {
            label: { en: "0.08 ms", tr: "0,08 ms" },
            right: true,
            why: {
              en: "2,000 × 2 = 4,000 tests, and 4,000 × 20 ns = 0.08 ms: half a percent of the frame. Inserting 500 enemies adds little.",
              tr: "2.000 × 2 = 4.000 test; 4.000 × 20 ns = 0,08 ms, yani oyun karesinin yüzde yarımı. 500 düşmanı hücrelere yazmak buna pek az ekler.",
            },
          },
          {
            label: "10 ms",
            why: {
              en: "That would be half of all the pairs. A bullet meets 2 enemies, not 250.",
              tr: "Bu, bütün çiftlerin yarısı olurdu. Bir mermi 250 değil, 2 düşmanla karşılaşır.",
            },
          },
          {
            label: "80 ms",
            why: {
              en: "4,000 × 20 ns is 80,000 ns, and a millisecond has a million of them.",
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
      goal: { en: "Store a grid as a dictionary of lists.", tr: "Izgarayı listelerden oluşan bir sözlükte tutmak." },
      text: {
        en: 'A spatial hash keeps only the cells in use, under keys such as `"2,1"`. Step, and follow the lit line as the dictionary fills. Then change the scene: an array holds every cell, at `row * columns + column`, and a move leaves a stale entry behind.',
        tr: 'Uzaysal hash yalnızca dolu hücreleri, `"2,1"` gibi anahtarlarla tutar. Adım adım ilerleyin; sözlük dolarken vurgulanan satırı izleyin. Sonra sahneyi değiştirin: dizi her hücreyi `row * columns + column` konumunda tutar; hareket ise geride bayat bir kayıt bırakır.',
      },
      shows: "hash",
      setUp: { code: "js", step: "0", controls: "scene code" },
      steps: 7,
      games: {
        text: {
          en: "Minecraft’s world is too large for an array. It keeps its chunks, 16 blocks wide, in a hash, and loads only those around the player. Choose the scene “Endless chunks” in:",
          tr: "Minecraft’ın dünyası bir diziye sığmaz. 16 blok genişliğindeki chunk’larını bir hash’te tutar ve yalnızca oyuncunun çevresindekileri yükler. “Sonsuz dünya” sahnesini şurada seçin:",
        },
        demos: ["cells"],
      },
      check: {
        ask: {
          en: "Every ball moves in every frame. What is the simplest way to keep the hash right?",
          tr: "Her oyun karesinde bütün toplar hareket ediyor. Hash’i doğru tutmanın en basit yolu nedir?",
        },
        answers: [
          {
            label: { en: "Leave it as it is", tr: "Olduğu gibi bırakmak" },
            why: {
              en: "A ball stays listed in its old cell, and a query at its new place misses it.",
              tr: "Top eski hücresinde kayıtlı kalır; yeni yerindeki sorgu onu kaçırır.",
            },
          },
          {
            label: { en: "Insert them all again", tr: "Hepsini yeniden eklemek" },
            why: {
              en: "The old entries stay too, so the lists grow in every frame.",
              tr: "Eski kayıtlar da kalır; listeler her oyun karesinde uzar.",
            },
          },
          {
            label: { en: "Clear it, then insert them all", tr: "Temizleyip hepsini yeniden eklemek" },
            right: true,
            why: {
              en: "That is N inserts, which is little beside N² tests, and no entry can be stale.",
              tr: "Bu N ekleme demektir; N² testin yanında çok azdır ve bayat kayıt kalmaz.",
            },
          },
        ],
      },
    },
    {
      id: "query-code",
      title: { en: "In code: the query", tr: "Kodda: sorgu" },
      goal: { en: "Find the two phases in the code.", tr: "İki aşamayı kodda bulmak." },
      text: {
        en: "This is the query that you traced by hand. `keysUnder` lists the cells, which is the broad phase, and `test` is the narrow phase. The set `seen` is for balls that cover several cells; here each point has just one. Step, and watch the variables. Switch to C to see the code that draws this picture.",
        tr: "Bu, elle izlediğiniz sorgu. `keysUnder` hücreleri listeler, yani geniş aşamadır; `test` ise dar aşamadır. `seen` kümesi birkaç hücreyi kaplayan toplar içindir; burada her nokta tek hücrededir. Adım adım ilerleyip değişkenleri izleyin. Bu resmi çizen kodu görmek için C’ye geçin.",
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
              en: "That chooses whole cells, and this point’s cell is one of them. So the point is a candidate.",
              tr: "O, hücreleri bütün olarak seçer ve bu noktanın hücresi de seçilmiştir. Yani nokta bir adaydır.",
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
              en: "That only handles an empty cell, which has no entry at all. This cell holds a point.",
              tr: "O yalnızca hiç kaydı olmayan boş hücreler içindir. Bu hücrede ise bir nokta var.",
            },
          },
        ],
      },
    },
    {
      id: "grid-practice",
      title: { en: "Your turn: visit the cells", tr: "Sıra sizde: hücreleri gezin" },
      goal: { en: "Take a grid query’s steps yourself.", tr: "Bir ızgara sorgusunun adımlarını kendiniz atmak." },
      text: {
        en: "Find the range of cells under the circle’s bounding box, and click the cells that the query visits. A wrong answer gets the working.",
        tr: "Daireyi saran kutunun altındaki hücre aralığını bulun ve sorgunun baktığı hücrelere tıklayın. Yanlış yanıtta çözüm gösterilir.",
      },
      ...practice("cells", { scene: "query", point: "-20,60", radius: "35", controls: "none" }),
      steps: 6,
    },
    {
      id: "cell-lab",
      title: { en: "Lab: the cell of a point", tr: "Laboratuvar: noktanın hücresi" },
      goal: { en: "Write the line that every grid rests on.", tr: "Her ızgaranın dayandığı satırı yazmak." },
      text: {
        en: "The function starts out wrong. Run it as it is, and see in the picture where it fails. Then fix it, for points left of zero too.",
        tr: "Fonksiyon başta yanlış. Olduğu gibi çalıştırın ve nerede yanıldığını resimde görün. Sonra sıfırın solundaki noktaları da düşünerek düzeltin.",
      },
      ...lab("cell"),
      lines: 4,
    },
    {
      id: "grid-lab",
      title: { en: "Lab: build the grid", tr: "Laboratuvar: ızgarayı kurun" },
      goal: { en: "Turn points into a dictionary of lists.", tr: "Noktaları listelerden oluşan bir sözlüğe çevirmek." },
      text: {
        en: "Find each point’s cell as in the last lab, and add its id to that cell’s list. When it works, the cells are tinted by their counts. If you are stuck, take the hint; the solution comes after it.",
        tr: "Her noktanın hücresini az önceki gibi bulun ve id’sini o hücrenin listesine ekleyin. Kod çalışınca hücreler nokta sayılarına göre boyanır. Takılırsanız ipucunu alın; ardından çözüm gelir.",
      },
      ...lab("grid"),
      lines: 9,
    },
    {
      id: "candidates-lab",
      title: { en: "Lab: the candidates", tr: "Laboratuvar: adaylar" },
      goal: { en: "Write both phases of a query.", tr: "Bir sorgunun iki aşamasını da yazmak." },
      text: {
        en: "Loop over the cells as you did by hand, and collect all that they hold. Then test each candidate’s distance. The candidates should fill whole cells, and the hits only the circle.",
        tr: "Elle yaptığınız gibi hücreleri döngüyle gezin ve içlerindeki her şeyi toplayın. Sonra her adayın uzaklığını test edin. Adaylar hücrelerin tamamını, isabetler ise yalnızca daireyi doldurmalı.",
      },
      ...lab("candidates"),
      lines: 15,
    },
  ],
};
