// What the lesson ends with, on the page and in the deck.

import type { Text } from "../../player/words.ts";
import type { Table } from "./table.ts";

const NONE: Text = { en: "not built in", tr: "hazır olarak yok" };

export const ENGINES: Table = {
  title: { en: "The same queries in engines", tr: "Oyun motorlarında aynı sorgular" },
  advice: {
    en: "Use the engine for collisions, and a small grid of your own for game logic.",
    tr: "Çarpışmalar için motoru, oyun mantığı için kendi küçük ızgaranızı kullanın.",
  },
  columns: [
    { en: "Search an area", tr: "Bir alanda arama" },
    { en: "Cast a ray", tr: "Işın gönderme" },
    { en: "Also", tr: "Ayrıca" },
  ],
  rows: [
    [
      "Unity",
      "`Physics2D.OverlapCircle`",
      "`Physics2D.Raycast`",
      { en: "`Physics.OverlapSphere` in 3D", tr: "3B’de `Physics.OverlapSphere`" },
    ],
    [
      "Unreal",
      "`OverlapMultiByChannel`",
      "`LineTraceSingleByChannel`",
      {
        en: "`TOctree2` and `THierarchicalHashGrid2D` for your own data",
        tr: "kendi veriniz için `TOctree2` ve `THierarchicalHashGrid2D`",
      },
    ],
    [
      "Godot",
      "`intersect_shape`",
      "`intersect_ray`",
      { en: "an `Area2D` reports what enters it", tr: "`Area2D`, içine gireni bildirir" },
    ],
    [
      "JavaScript",
      { en: "`search` in RBush", tr: "RBush’ta `search`" },
      NONE,
      { en: "`find` in d3-quadtree gives the nearest point", tr: "d3-quadtree’de `find` en yakın noktayı verir" },
    ],
    [
      "Python (SciPy)",
      "`cKDTree.query_ball_point`",
      NONE,
      { en: "`query` gives the nearest points", tr: "`query` en yakın noktaları verir" },
    ],
    ["spacepart", "`searchCircle`", "`raycast`", { en: "`nearest` and `pairs`", tr: "`nearest` ve `pairs`" }],
  ],
};

const CLOSING_PROGRAM: Text = { en: "The complete program", tr: "Eksiksiz program" };

export const MISTAKES: Table = {
  title: { en: "Mistakes to check for", tr: "Sık yapılan hatalar" },
  advice: {
    en: "Always compare your answers with brute force on the same scene.",
    tr: "Sonuçlarınızı her zaman aynı sahnede kaba kuvvetle karşılaştırın.",
  },
  columns: [
    { en: "Symptom", tr: "Belirti" },
    { en: "Fix", tr: "Çözüm" },
    { en: "See", tr: "Bakınız" },
  ],
  rows: [
    [
      { en: "Rounding or truncating", tr: "En yakına yuvarlamak ya da kesmek" },
      {
        en: "Points end up in a neighbouring cell, sometimes only at negative coordinates.",
        tr: "Noktalar yan hücreye düşer. Bu bazen yalnızca negatif koordinatlarda olur.",
      },
      { en: "Use `floor(x / size)`.", tr: "`floor(x / size)` kullanın." },
      [
        ["#cell-trace", { en: "A point’s cell", tr: "Noktanın hücresi" }],
        ["#cell-lab", { en: "The cell lab", tr: "Hücre laboratuvarı" }],
      ],
    ],
    [
      { en: "A stale entry", tr: "Güncellenmemiş kayıt" },
      { en: "An object is missed after it moves.", tr: "Nesne, hareket ettikten sonra bulunamaz." },
      { en: "Clear and refill the cells in every frame.", tr: "Hücreleri her oyun karesinde yeniden doldurun." },
      [
        ["?demo=hash&scene=stale&step=0", { en: "A ball that moved", tr: "Yer değiştiren top" }],
        ["#grid-lab", { en: "The grid lab", tr: "Izgara laboratuvarı" }],
      ],
    ],
    [
      { en: "A large object in one cell", tr: "Büyük nesneyi tek hücreye koymak" },
      { en: "Bullets that hit near its edges are missed.", tr: "Nesnenin kenarına çarpan mermiler fark edilmez." },
      { en: "Store it in every cell that it covers.", tr: "Kapladığı bütün hücrelere ekleyin." },
      [
        ["#boss-quiz", { en: "The boss", tr: "Dev düşman" }],
        ["#hash-lab", { en: "The hash lab", tr: "Hash laboratuvarı" }],
      ],
    ],
    [
      { en: "A pair tested twice", tr: "Bir çifti iki kez test etmek" },
      { en: "The tests double, and so does the damage.", tr: "Hem test sayısı hem de verilen hasar ikiye katlanır." },
      { en: "Test a against b only if a’s id is lower.", tr: "a ile b’yi yalnızca a’nın id’si küçükse test edin." },
      [["#program", CLOSING_PROGRAM]],
    ],
    [
      { en: "New lists in every frame", tr: "Her oyun karesinde yeni listeler" },
      { en: "The game stutters during garbage collection.", tr: "Çöp toplayıcı çalışırken oyun takılır." },
      { en: "Empty the lists and reuse them.", tr: "Listeleri boşaltıp yeniden kullanın." },
      [["?demo=hash&scene=array", { en: "Cells in an array", tr: "Dizideki hücreler" }]],
    ],
    [
      { en: "No depth limit", tr: "Derinlik sınırı koymamak" },
      {
        en: "Points at the same position cause a stack overflow.",
        tr: "Aynı konumdaki noktalar çağrı yığınını taşırır (stack overflow).",
      },
      { en: "Stop splitting at a fixed depth.", tr: "Belli bir derinlikte bölmeyi bırakın." },
      [
        ["?demo=quadtree&scene=heap", { en: "Points in one place", tr: "Aynı yerde noktalar" }],
        ["#quadtree-code", { en: "The quadtree’s code", tr: "Dörtlü ağacın kodu" }],
      ],
    ],
  ],
};

export const PROJECTS: Table = {
  title: { en: "Projects", tr: "Projeler" },
  advice: {
    en: "Predict the number of tests first. Then write the program and count them.",
    tr: "Önce test sayısını tahmin edin. Sonra programı yazıp testleri sayın.",
  },
  columns: [
    { en: "Build", tr: "Yapılacak iş" },
    { en: "Measure", tr: "Ölçülecek" },
    { en: "Compare with", tr: "Örnek" },
  ],
  rows: [
    [
      { en: "Bullets", tr: "Mermiler" },
      {
        en: "3,000 bullets and 200 enemies, with a key that switches to brute force",
        tr: "3.000 mermi, 200 düşman ve kaba kuvvete geçiren bir tuş",
      },
      { en: "tests and frame time with each method", tr: "iki yöntemde test sayısı ve kare süresi" },
      [["#bullets", { en: "Bullets and enemies", tr: "Mermiler ve düşmanlar" }]],
    ],
    [
      { en: "Explosion", tr: "Patlama" },
      {
        en: "a blast that pushes everything in its radius, and colours the cells that it searched",
        tr: "yarıçapındaki her şeyi iten ve baktığı hücreleri boyayan bir patlama",
      },
      { en: "the number of candidates and of hits", tr: "aday ve isabet sayıları" },
      [["?demo=bullets&blast=360,170&paused", { en: "An explosion", tr: "Bir patlama" }]],
    ],
    [
      { en: "Flock", tr: "Sürü" },
      {
        en: "2,000 boids that find their neighbours in a grid",
        tr: "komşularını ızgarayla bulan 2.000 kuşluk bir sürü",
      },
      { en: "tests at each cell size, compared with 9kN/2", tr: "her hücre boyunda test sayısı ve 9kN/2 tahmini" },
      [["#boids", { en: "Boids", tr: "Sürü" }]],
    ],
    [
      { en: "Star map", tr: "Yıldız haritası" },
      {
        en: "10,000 clustered stars in a quadtree, selected by dragging a box",
        tr: "dörtlü ağaçta tutulan ve kutuyla seçilen 10.000 kümeli yıldız",
      },
      { en: "the number of stars tested and selected", tr: "test edilen ve seçilen yıldız sayıları" },
      [["?demo=quadtree&scene=stars", { en: "Stars", tr: "Yıldızlar" }]],
    ],
    [
      { en: "Moving boxes", tr: "Hareketli kutular" },
      { en: "a BVH of 500 moving objects in fat boxes", tr: "şişman kutulardaki 500 hareketli nesne için bir BVH" },
      { en: "reinsertions at each margin", tr: "kutu payına göre yeniden ekleme sayısı" },
      [["#dynamic-bvh", { en: "A dynamic BVH", tr: "Dinamik BVH" }]],
    ],
    [
      { en: "Benchmark", tr: "Karşılaştırma" },
      {
        en: "uniform, clustered and mixed-size scenes in each structure",
        tr: "her yapıda düzgün dağılmış, kümeli ve farklı boyda nesneler",
      },
      { en: "a table of tests and times", tr: "test sayıları ve süreler tablosu" },
      [["#compare", { en: "Which structure?", tr: "Hangi yapı?" }]],
    ],
  ],
};

export const DISCUSSION: Table = {
  title: { en: "Questions to discuss", tr: "Tartışma soruları" },
  advice: {
    en: "Base your answer on the objects’ sizes, how they are spread, how they move, and the kind of query.",
    tr: "Yanıtınızı nesnelerin boyuna, dağılımına, hareketine ve sorgunun türüne dayandırın.",
  },
  columns: [
    { en: "Consider", tr: "Düşünün" },
    { en: "See", tr: "Bakınız" },
  ],
  rows: [
    [
      { en: "Why did a grid suit DOOM?", tr: "Izgara DOOM’a neden uygundu?" },
      {
        en: "Its levels are two-dimensional and have fixed bounds. How much do its monsters differ in size, and what does it cost to move one?",
        tr: "Haritalar iki boyutludur ve sınırları bellidir. Canavarların boyları ne kadar farklıdır? Bir hareketin maliyeti nedir?",
      },
      [["#blockmap", { en: "DOOM’s blockmap", tr: "DOOM’un blockmap’i" }]],
    ],
    [
      {
        en: "What can you do when a horde piles up on the player?",
        tr: "Bir düşman sürüsü oyuncunun üstüne yığılırsa ne yapabilirsiniz?",
      },
      {
        en: "If they all overlap, no structure can rule out a pair. Could the game keep them apart, or let each react to only a few others?",
        tr: "Hepsi çakışıyorsa hiçbir yapı tek bir çifti bile eleyemez. Oyun onları ayrı tutabilir mi? Her biri yalnızca birkaç komşusuna tepki verse olur mu?",
      },
      [["?demo=grid&scene=heap", { en: "A pile of balls", tr: "Yığılmış toplar" }]],
    ],
    [
      {
        en: "When would you write your own structure, although the engine has one?",
        tr: "Motorda hazırı varken ne zaman kendi yapınızı yazarsınız?",
      },
      {
        en: "A physics engine finds only objects that have a collider. What about thousands of bullets, a flock, or a server with no game engine?",
        tr: "Motorun fiziği yalnızca collider’ı olan nesneleri bulur. Binlerce mermi, bir kuş sürüsü ya da oyun motoru kullanmayan bir sunucu için ne yaparsınız?",
      },
      [["#survivors", { en: "A small game", tr: "Küçük bir oyun" }]],
    ],
  ],
};

export const READING: Table = {
  title: { en: "Further reading", tr: "İleri okuma" },
  advice: {
    en: "Start with Nystrom, and keep Ericson as a reference.",
    tr: "Nystrom ile başlayın, Ericson’ı başvuru kitabı olarak kullanın. Üç kaynak da İngilizcedir.",
  },
  columns: [
    { en: "Part", tr: "Bölüm" },
    { en: "What it adds", tr: "Konu" },
  ],
  rows: [
    [
      "Robert Nystrom, Game Programming Patterns",
      { en: "the chapter “Spatial Partition”", tr: "“Spatial Partition” bölümü" },
      {
        en: "a grid built step by step, and the design choices behind it",
        tr: "adım adım kurulan bir ızgara ve ardındaki tasarım kararları",
      },
    ],
    [
      "Matthias Müller, Ten Minute Physics",
      { en: "videos 11 and 24", tr: "11. ve 24. videolar" },
      {
        en: "a fast spatial hash and a BVH, each as a short program",
        tr: "kısa birer program olarak hızlı bir uzaysal hash ve bir BVH",
      },
    ],
    [
      "Christer Ericson, Real-Time Collision Detection",
      { en: "chapters 6 and 7", tr: "6. ve 7. bölümler" },
      {
        en: "bounding volume hierarchies, grids, trees and sweep and prune in depth",
        tr: "ayrıntılarıyla sınırlayıcı hacim hiyerarşileri, ızgaralar, ağaçlar ve sweep and prune",
      },
    ],
  ],
};
