import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "DOOM’s blockmap", tr: "DOOM’un blockmap’i" },
  summary: {
    en: "DOOM cuts a level into 128-unit cells. Each lists the walls that cross it and the things that stand in it. Drop a WAD file here to see its real maps; it never leaves your browser.",
    tr: "DOOM bölümü 128 birimlik hücrelere ayırır. Her hücre içinden geçen duvarları ve içinde duran nesneleri listeler. Gerçek haritaları görmek için buraya bir WAD dosyası bırakın; dosya tarayıcınızdan çıkmaz.",
  },
  description: {
    en: "A plan of rooms under a grid, north up. A bullet flies towards the pointer; the cells on its path are tinted and the walls that it tests are thick.",
    tr: "Izgara altında odaların planı, kuzey yukarıda. Mermi imlece doğru gidiyor; yolundaki hücreler boyalı, test ettiği duvarlar kalın.",
  },
  hint: {
    en: "Aim with the pointer, and drag the shooter. Drop a DOOM WAD to see its maps.",
    tr: "İmleçle nişan alın, nişancıyı sürükleyin. Haritalarını görmek için bir DOOM WAD dosyası bırakın.",
  },
};

export const SCENES = {
  bullet: { label: { en: "A bullet’s walk", tr: "Merminin yolu" } },
  walker: {
    label: { en: "Things near a walker", tr: "Yakındaki nesneler" },
    hint: {
      en: "Click to put the walker down. Drop a DOOM WAD to see its maps.",
      tr: "Oyuncuyu yerleştirmek için tıklayın. Haritalarını görmek için bir DOOM WAD dosyası bırakın.",
    },
    description: {
      en: "A plan of rooms under a grid, north up. A circle round a walker marks the things near it.",
      tr: "Izgara altında odaların planı, kuzey yukarıda. Yürüyen oyuncunun çevresindeki daire yakındaki nesneleri gösteriyor.",
    },
  },
};

export const WORDS = {
  map: { en: "Map", tr: "Harita" },
  generated: { en: "Generated level", tr: "Üretilmiş bölüm" },
  north: { en: "N", tr: "K" },
  cells: { en: "cells", tr: "hücre" },
  entries: { en: "wall entries", tr: "duvar kaydı" },
  wallTests: { en: "{|wall|walls} tested", tr: "duvar testi" },
  thingTests: { en: "{|thing|things} tested", tr: "nesne testi" },
  repeats: { en: "{|repeat|repeats} skipped", tr: "atlanan tekrar" },

  stopped: {
    en: "The bullet visits {cellsVisited|cell|cells}, tests {tests} of {bruteForceTests|wall|walls} and stops at wall {wall}.",
    tr: "Mermi {cellsVisited} hücreye uğrar, {bruteForceTests} duvardan {tests} tanesini test eder ve {wall}. duvarda durur.",
  },
  unstopped: {
    en: "The bullet visits {cellsVisited|cell|cells}, tests {tests} of {bruteForceTests|wall|walls} and is stopped by none.",
    tr: "Mermi {cellsVisited} hücreye uğrar, {bruteForceTests} duvardan {tests} tanesini test eder; hiçbiri onu durdurmaz.",
  },
  stampsSave: {
    en: "A wall can lie in several cells, so a tested one is stamped, which saves {repeatsSkipped|test|tests} here.",
    tr: "Bir duvar birkaç hücrede olabilir; test edilen duvar damgalanır ve burada {repeatsSkipped} tekrar önlenir.",
  },
  restIsFree: {
    en: "Cells off its path cost nothing, however large the level is.",
    tr: "Bölüm ne kadar büyük olursa olsun, yolunun dışındaki hücrelerin maliyeti yoktur.",
  },
  bulletStart: {
    en: "The level has {walls|wall|walls}. How many must the bullet test?",
    tr: "Bölümde {walls} duvar var. Mermi bunlardan kaç tanesini test etmeli?",
  },
  cellEmpty: { en: "Enter cell {cell}. It lists no walls.", tr: "{cell} hücresine gir. Listesinde duvar yok." },
  cellNew: {
    en: "Enter cell {cell}, which lists {listed|wall|walls}.",
    tr: "{cell} hücresine gir. Listesinde {listed} duvar var.",
  },
  cellStamped: {
    en: "Enter cell {cell}, which lists {listed|wall|walls}. Skip {stamped} that this bullet has stamped already.",
    tr: "{cell} hücresine gir. Listesinde {listed} duvar var; bu merminin önceden damgaladığı {stamped} tanesini atla.",
  },
  wallMiss: {
    en: "Stamp wall {wall} and test it: the bullet does not cross it.",
    tr: "{wall}. duvarı damgala ve test et: mermi onu kesmiyor.",
  },
  wallOpen: {
    en: "Stamp wall {wall} and test it: the bullet crosses it, but it is a doorway or a step.",
    tr: "{wall}. duvarı damgala ve test et: mermi onu kesiyor, ama bu bir geçit ya da basamak.",
  },
  wallBehind: {
    en: "Stamp wall {wall} and test it: it is in line, but behind a nearer wall.",
    tr: "{wall}. duvarı damgala ve test et: atış çizgisinde, ama daha yakın bir duvarın ardında.",
  },
  wallHit: {
    en: "Stamp wall {wall} and test it: a hit.",
    tr: "{wall}. duvarı damgala ve test et: isabet.",
  },

  walker: {
    en: "Cells list things too. A reach of {radius} takes {cellsVisited|cell|cells} here, and tests {tests} of {things|thing|things} to find {found}. The cost grows with the reach, not with the level’s size.",
    tr: "Hücreler nesneleri de listeler. {radius} birimlik menzil burada {cellsVisited} hücre tutar; {things} nesneden {tests} tanesi test edilir, {found} tanesi bulunur. Maliyet bölümle değil, menzille büyür.",
  },
  walking: {
    en: "Cells list things too. A reach of {radius} takes at most {side} × {side} cells, and only their things are tested. The cost grows with the reach, not with the level’s size.",
    tr: "Hücreler nesneleri de listeler. {radius} birimlik menzil en çok {side} × {side} hücre tutar ve yalnızca oradaki nesneler test edilir. Maliyet bölümle değil, menzille büyür.",
  },
  walkerEnd: {
    en: "In all, the walker tests {tests} of {things|thing|things} and finds {found} nearby.",
    tr: "Oyuncu toplam {things} nesneden {tests} tanesini test eder ve yakınında {found} tane bulur.",
  },
  walkerStart: {
    en: "The level has {things|thing|things}. How many must be tested to find those within {radius} units?",
    tr: "Bölümde {things} nesne var. {radius} birim içindekileri bulmak için kaçını test etmek gerekir?",
  },
  thingsIn: { en: "Look at the things that cell {cell} lists.", tr: "{cell} hücresinin listesindeki nesnelere bak." },
  thingNear: {
    en: "This thing is {distance} units away: within {radius}.",
    tr: "Bu nesne {distance} birim uzakta: {radius} birimlik yarıçapın içinde.",
  },
  thingFar: {
    en: "This thing is {distance} units away: beyond {radius}.",
    tr: "Bu nesne {distance} birim uzakta: {radius} birimlik yarıçapın dışında.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  tested: { label: { en: "tested wall (thick)", tr: "test edilen duvar (kalın)" }, mark: "line", color: "amber" },
  hit: { label: { en: "hit", tr: "isabet" }, mark: "target", color: "red" },
  open: { label: { en: "doorway or step", tr: "geçit ya da basamak" }, mark: "line", color: "grey" },
  solid: { label: { en: "solid wall", tr: "dolu duvar" }, mark: "line", color: "ink" },
  thing: { label: { en: "thing", tr: "nesne" }, mark: "dot", color: "grey" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `A level in DOOM's 128-unit cells, north up, with zoom and pan. The steps enter each cell and test what it lists.

Drop or pick a WAD file to see its maps, and choose among them in the list that appears. The file stays in the browser,
and is not part of a copied tag or link. The presets find their shots in whichever map is shown.

- Maps in DOOM's and Hexen's binary formats are read. A UDMF map, a PK3 archive or a damaged file gets a message that
  names the cause; one damaged map does not hide the others.
- A file may have 100 MB and 131,072 lumps, and a map 65,536 walls, vertexes and things each.
- The cells start at the stored blockmap's origin, but the library fills them. For Freedoom's E1M1 that gives the stored
  1,560 entries; some maps' stored lists leave walls out.
- The plan has no heights. A wall with a room on both sides, a closed door included, is drawn grey and stops nothing.`,
  attributes: {
    radius: "the walker's reach",
    position:
      "of the shooter, or where the walker starts, in map units. Outside the map, its nearest point; if empty, the player's start",
  },
  scenes: {
    bullet: "the cells on the way to the pointer, up to the first solid wall",
    walker: "the things near someone who wanders about. Its one input, `back`, returns the walker to `position`",
  },
  readout: {
    "cellsVisited tests bruteForceTests": "the cells entered, the walls or things tested, and what brute force tests",
    hit: "the number of the wall that stops the bullet, or null",
    repeatsSkipped: "the listings of walls that the bullet had already tested",
    found: "the things within the walker's reach",
    map: "its name, or null for the generated level",
    "walls things columns rows": "the size of the map and of its blockmap",
    entries: "the listings of walls in cells",
  },
};
