import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "DOOM’s blockmap", tr: "DOOM’un blockmap’i" },
  summary: {
    en: "DOOM divides a level into cells of 128 units. Each cell lists the walls that cross it and the objects inside it. Drop a WAD file here to see its real maps. The file never leaves your browser.",
    tr: "DOOM, haritayı 128 birimlik hücrelere böler. Her hücre, içinden geçen duvarların ve içindeki nesnelerin listesini tutar. Gerçek haritaları görmek için buraya bir WAD dosyası bırakın. Dosya tarayıcınızdan çıkmaz.",
  },
  description: {
    en: "A floor plan under a grid, with north at the top. A bullet flies towards the pointer. The cells on its path are shaded, and the walls that it tests are thick.",
    tr: "Odaların planı bir ızgaranın altında, kuzey yukarıda olacak şekilde çizilmiş. Mermi imlece doğru gidiyor. Yolundaki hücreler boyalı, test edilen duvarlar kalın.",
  },
  hint: {
    en: "Aim with the pointer, and drag the shooter. Drop a DOOM WAD to see its maps.",
    tr: "İmleçle nişan alın, nişancıyı sürükleyin. Haritalarını görmek için bir DOOM WAD dosyası bırakın.",
  },
};

export const SCENES = {
  bullet: { label: { en: "A bullet’s path", tr: "Merminin yolu" } },
  walker: {
    label: { en: "Objects near the player", tr: "Yakındaki nesneler" },
    hint: {
      en: "Click to place the player. Drop a DOOM WAD to see its maps.",
      tr: "Oyuncuyu yerleştirmek için tıklayın. Haritalarını görmek için bir DOOM WAD dosyası bırakın.",
    },
    description: {
      en: "A floor plan under a grid, with north at the top. A circle around the walking player marks the nearby objects.",
      tr: "Odaların planı bir ızgaranın altında, kuzey yukarıda olacak şekilde çizilmiş. Yürüyen oyuncunun çevresindeki daire yakındaki nesneleri gösteriyor.",
    },
  },
};

export const WORDS = {
  map: { en: "Map", tr: "Harita" },
  generated: { en: "Generated level", tr: "Üretilmiş harita" },
  north: { en: "N", tr: "K" },
  cells: { en: "cells", tr: "hücre" },
  entries: { en: "wall entries", tr: "duvar kaydı" },
  wallTests: { en: "{|wall|walls} tested", tr: "duvar testi" },
  thingTests: { en: "{|object|objects} tested", tr: "nesne testi" },
  repeats: { en: "{|repeat|repeats} skipped", tr: "atlanan tekrar" },

  stopped: {
    en: "The bullet visits {cellsVisited|cell|cells}, tests {tests} of {bruteForceTests|wall|walls} and stops at wall {wall}.",
    tr: "Mermi {cellsVisited} hücreye uğrar, {bruteForceTests} duvardan {tests} tanesini test eder ve {wall}. duvarda durur.",
  },
  unstopped: {
    en: "The bullet visits {cellsVisited|cell|cells}, tests {tests} of {bruteForceTests|wall|walls} and is not stopped.",
    tr: "Mermi {cellsVisited} hücreye uğrar ve {bruteForceTests} duvardan {tests} tanesini test eder. Hiçbiri onu durdurmaz.",
  },
  stampsSave: {
    en: "A wall can be in several cells, so it is marked once it is tested. That saves {repeatsSkipped|test|tests} here.",
    tr: "Birkaç hücreden geçen duvar bir kez test edilip işaretlenir. Böylece {repeatsSkipped} test atlanır.",
  },
  restIsFree: {
    en: "Cells off its path cost nothing, however large the level is.",
    tr: "Harita ne kadar büyük olursa olsun, öteki hücrelere hiç bakılmaz.",
  },
  bulletStart: {
    en: "The level has {walls|wall|walls}. How many must the bullet test?",
    tr: "Haritada {walls} duvar var. Mermi için bunlardan kaçını test etmek gerekir?",
  },
  cellEmpty: { en: "Enter cell {cell}. It contains no walls.", tr: "{cell} hücresine gir. Bu hücrede duvar yok." },
  cellNew: {
    en: "Enter cell {cell}, which contains {listed|wall|walls}.",
    tr: "{cell} hücresine gir. Bu hücrede {listed} duvar var.",
  },
  cellStamped: {
    en: "Enter cell {cell}, which contains {listed|wall|walls}. Skip {stamped} that this bullet has already tested.",
    tr: "{cell} hücresine gir. Bu hücrede {listed} duvar var. Daha önce test edilen {stamped} tanesini atla.",
  },
  wallMiss: {
    en: "Test wall {wall} and mark it as tested. The bullet does not cross it.",
    tr: "{wall}. duvarı test et ve işaretle. Mermi bu duvara çarpmıyor.",
  },
  wallOpen: {
    en: "Test wall {wall} and mark it as tested. It is a doorway or a step, so the bullet passes through.",
    tr: "{wall}. duvarı test et ve işaretle. Burası bir geçit ya da basamak olduğu için mermi geçip gidiyor.",
  },
  wallBehind: {
    en: "Test wall {wall} and mark it as tested. It is in the line of fire, but behind a nearer wall.",
    tr: "{wall}. duvarı test et ve işaretle. Duvar atış çizgisinde, ama önünde başka bir duvar var.",
  },
  wallHit: {
    en: "Test wall {wall} and mark it as tested. The bullet hits it.",
    tr: "{wall}. duvarı test et ve işaretle. Mermi bu duvara çarpıyor.",
  },

  walker: {
    en: "A search with radius {radius} visits {cellsVisited|cell|cells} here, tests {tests} of {things|object|objects} and finds {found}. The cost depends on the radius, not on the size of the level.",
    tr: "Yarıçapı {radius} olan arama {cellsVisited} hücreye bakar, {things} nesneden {tests} tanesini test eder ve {found} tanesini bulur. Maliyet haritanın boyuna değil, yarıçapa bağlıdır.",
  },
  walking: {
    en: "A search with radius {radius} visits at most {side} × {side} cells, and tests only the objects in them. The cost depends on the radius, not on the size of the level.",
    tr: "Yarıçapı {radius} olan arama en çok {side} × {side} hücreye bakar ve yalnızca oradaki nesneleri test eder. Maliyet haritanın boyuna değil, yarıçapa bağlıdır.",
  },
  walkerEnd: {
    en: "In total, the search tests {tests} of {things|object|objects} and finds {found} nearby.",
    tr: "Arama {things} nesneden toplam {tests} tanesini test eder ve {found} tanesini yakında bulur.",
  },
  walkerStart: {
    en: "The level has {things|object|objects}. How many must be tested to find those within {radius} units?",
    tr: "Haritada {things} nesne var. En çok {radius} birim uzakta olanları bulmak için kaçını test etmek gerekir?",
  },
  thingsIn: { en: "Look at the objects in cell {cell}.", tr: "{cell} hücresindeki nesnelere bak." },
  thingNear: {
    en: "This object is {distance} units away, which is within the radius of {radius}.",
    tr: "Bu nesne {distance} birim uzakta, yani {radius} birimlik yarıçapın içinde.",
  },
  thingFar: {
    en: "This object is {distance} units away, which is outside the radius of {radius}.",
    tr: "Bu nesne {distance} birim uzakta, yani {radius} birimlik yarıçapın dışında.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  tested: { label: { en: "tested wall (thick)", tr: "test edilen duvar (kalın)" }, mark: "line", color: "amber" },
  hit: { label: { en: "hit", tr: "isabet" }, mark: "target", color: "red" },
  open: { label: { en: "doorway or step", tr: "geçit ya da basamak" }, mark: "line", color: "grey" },
  solid: { label: { en: "solid wall", tr: "geçilmez duvar" }, mark: "line", color: "ink" },
  thing: { label: { en: "object", tr: "nesne" }, mark: "dot", color: "grey" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `A level in DOOM's 128-unit cells. Drop or pick a WAD file to see its maps. The file stays in the browser, and
is not part of a copied tag or link.

- DOOM's and Hexen's binary maps can be read, but not UDMF maps or PK3 archives. A damaged map does not hide the others.
- The limits are 100 MB and 131,072 lumps per file, and 65,536 each of walls, vertexes and things per map.
- The grid starts at the stored blockmap's origin, but the library fills the cells. Some stored blockmaps omit walls.
- Heights are ignored, so a wall with a room on both sides stops nothing, even if it is a closed door.`,
  attributes: {
    radius: "the search radius in `walker`",
    position: "the player's position in map units, clamped to the map. By default it is the map's start",
  },
  scenes: {
    bullet: "a bullet that flies towards the pointer until it hits a solid wall",
    walker: "the objects near a wandering player. The input `back` returns the player to `position`",
  },
  readout: {
    "cellsVisited tests bruteForceTests": "cells visited, and tests with and without the grid",
    hit: "the wall that stops the bullet, or null",
    repeatsSkipped: "walls skipped as already tested",
    found: "objects within the radius",
    map: "the map's name, or null for the generated level",
    "walls things columns rows": "the size of the map and its grid",
    entries: "wall entries in all cells",
  },
};
