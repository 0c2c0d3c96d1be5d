import { OWN_REFERENCE } from "../../kit/example/words.ts";
import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Which cell?", tr: "Hangi hücre?" },
  summary: {
    en: "To find a point’s cell, divide by the cell size and round down. The same rule gives the range of cells under a circle, and it works in an unbounded world.",
    tr: "Bir noktanın hücresi, koordinatları hücre boyuna bölünüp aşağı yuvarlanarak bulunur. Aynı kural dairenin kapladığı hücreleri de verir ve sınırsız bir dünyada da çalışır.",
  },
  description: {
    en: "A point lies among numbered cells on both sides of zero. Outlines mark the cells given by floor, rounding and truncating.",
    tr: "Sıfırın iki yanında numaralı hücreler ve bir nokta. Çerçeveler aşağı yuvarlamanın, en yakına yuvarlamanın ve sıfıra doğru kesmenin verdiği hücreleri gösteriyor.",
  },
  hint: {
    en: "Drag the blue point, or click where it should go.",
    tr: "Mavi noktayı sürükleyin ya da gideceği yere tıklayın.",
  },
};

export const SCENES = {
  floor: { label: { en: "A point’s cell", tr: "Noktanın hücresi" } },
  query: {
    label: { en: "A circle’s cells", tr: "Dairenin hücreleri" },
    description: {
      en: "Points lie in numbered cells. The cells under a circle are shaded, and the points in them are marked.",
      tr: "Numaralı hücrelerde noktalar. Dairenin yayıldığı hücreler boyalı, içlerindeki noktalar işaretli.",
    },
  },
  chunks: {
    label: { en: "Endless chunks", tr: "Sonsuz dünya" },
    hint: {
      en: "The player walks towards the pointer, or to where you tap.",
      tr: "Oyuncu imlece ya da dokunduğunuz yere doğru yürür.",
    },
    description: {
      en: "A player walks through an endless grid. Chunks with trees are loaded ahead and unloaded behind.",
      tr: "Oyuncu sonsuz bir ızgarada yürüyor. Ağaçlı parçalar önünde yükleniyor, arkasında bellekten atılıyor.",
    },
  },
};

export const WORDS = {
  distance: { en: "Loading distance", tr: "Yükleme uzaklığı" },
  treeTests: { en: "{|tree|trees} tested", tr: "ağaç testi" },
  tests: { en: "{|point|points} tested", tr: "nokta testi" },
  loaded: { en: "chunks loaded", tr: "yüklü parça" },
  unloaded: { en: "unloaded so far", tr: "parça atıldı" },

  divide: { en: "divide", tr: "böl" },
  divided: {
    en: "{point} / {size} = {quotient}, so the point is in cell {floor}.",
    tr: "{point} / {size} = {quotient} olduğundan nokta {floor} hücresindedir.",
  },
  allAgree: {
    en: "Here rounding and truncating give the right cell too, so these bugs are easy to miss.",
    tr: "Burada diğer iki yöntem de doğru hücreyi veriyor. Bu yüzden hataları kolayca gözden kaçar.",
  },
  roundWrong: {
    en: "Rounding to the nearest whole number gives {round}, which is the wrong cell.",
    tr: "En yakına yuvarlama ise yanlış hücreyi, {round} hücresini verir.",
  },
  truncateWrong: {
    en: "Truncating gives {truncate}, which is wrong, because it rounds negative numbers up.",
    tr: "Sıfıra doğru kesme negatif sayıları yukarı yuvarladığı için yanlış hücreyi verir: {truncate}.",
  },
  bothWrong: {
    en: "Rounding gives {round} and truncating gives {truncate}. Both are wrong.",
    tr: "En yakına yuvarlama {round}, sıfıra doğru kesme {truncate} verir. İkisi de yanlıştır.",
  },
  stepStart: {
    en: "The cells are {size} wide. Which one contains the point {point}?",
    tr: "Hücre boyu {size}. {point} noktası hangi hücrede?",
  },
  stepDivide: {
    en: "Divide by the cell size: {point} / {size} = {quotient}.",
    tr: "Önce hücre boyuna bölünür: {point} / {size} = {quotient}.",
  },
  stepFloor: {
    en: "Floor rounds down, so {quotient} becomes {floor}. That is the cell that contains the point.",
    tr: "Aşağı yuvarlayınca (floor) {quotient} değeri {floor} olur. Nokta gerçekten de bu hücrededir.",
  },
  stepRound: {
    en: "Rounding takes the nearest whole number, so {quotient} becomes {round}.",
    tr: "En yakın tam sayıya yuvarlayınca (round) {quotient} değeri {round} olur.",
  },
  stepTruncate: {
    en: "Truncating, like a cast to int, drops the fraction, so {quotient} becomes {truncate}. Only floor is always right, and the point is in cell {floor}.",
    tr: "Kesirli kısmı atınca (int’e dönüştürmedeki gibi) {quotient} değeri {truncate} olur. Yalnızca aşağı yuvarlama her zaman doğrudur. Nokta {floor} hücresindedir.",
  },

  range: {
    en: "The circle at {point} with radius {radius} spans {columns} and {rows}.",
    tr: "Merkezi {point}, yarıçapı {radius} olan daire {columns} ve {rows} kaplar.",
  },
  column: { en: "column {from}", tr: "{from} numaralı sütunu" },
  columns: { en: "columns {from} to {to}", tr: "{from} ile {to} arası sütunları" },
  row: { en: "row {from}", tr: "{from} numaralı satırı" },
  rows: { en: "rows {from} to {to}", tr: "{from} ile {to} arası satırları" },
  searched: {
    en: "The search visits {cellsVisited|cell|cells}, tests {tests} of {bruteForceTests|point|points} and finds {found}.",
    tr: "Arama {cellsVisited} hücreye bakar, {bruteForceTests} noktadan {tests} tanesini test edip {found} tanesini bulur.",
  },
  floorTask: {
    en: "The cells are {size} wide. Divide the point {point} by the cell size, and find the cell that floor, rounding and truncating each give. Which rule is always right?",
    tr: "Hücre boyu {size}. {point} noktasını hücre boyuna bölün; aşağı yuvarlamanın, en yakına yuvarlamanın ve sıfıra doğru kesmenin verdiği hücreleri bulun. Hangi kural her zaman doğrudur?",
  },
  cellsTask: {
    en: "Find the columns and rows under the circle’s bounding box, and list the cells that the search visits. Mark the points that it finds.",
    tr: "Daireyi saran kutunun kapladığı sütunları ve satırları bulun. Aramanın baktığı hücreleri yazın ve bulunan noktaları işaretleyin.",
  },
  howManyCells: {
    en: "The cells are {size} wide. How many does a search at {point} with radius {radius} visit?",
    tr: "Hücre boyu {size}. Merkezi {point}, yarıçapı {radius} olan bir arama kaç hücreye bakar?",
  },
  visit: {
    en: "The search moves to cell {cell}, and has now visited {nth|cell|cells}. Every point in this cell is a candidate.",
    tr: "Aramanın baktığı {nth}. hücre {cell}. Bu hücredeki her nokta bir adaydır.",
  },
  inside: { en: "The candidate at {at} is within the radius.", tr: "{at} konumundaki aday dairenin içinde." },
  outside: { en: "The candidate at {at} is too far away.", tr: "{at} konumundaki aday dairenin dışında." },

  chunks: {
    en: "The player is in chunk {home}. An endless world cannot fit in an array, so a hash stores the {loaded} chunks nearby. Finding the trees in the circle takes {tests|test|tests}.",
    tr: "Oyuncu {home} parçasında. Sonsuz bir dünya diziye sığmadığı için yakındaki {loaded} parça bir hash’te tutulur. Dairedeki ağaçlar {tests} testle bulunur.",
  },
  chunksMoving: {
    en: "An endless world cannot fit in an array, so a hash stores the {loaded} chunks around the player. Chunks are loaded ahead and unloaded behind, so that number never grows.",
    tr: "Sonsuz bir dünya diziye sığmaz. Hash yalnızca oyuncunun çevresindeki {loaded} parçayı tutar. Öndekiler yüklenirken arkadakiler atıldığı için bu sayı artmaz.",
  },
  chunksFar: {
    en: "The player started in chunk {origin}. An array from (0, 0) to that chunk would need {array} cells, but the hash still holds just {loaded} chunks.",
    tr: "Oyuncu {origin} parçasından yola çıktı. (0, 0) parçasından oraya kadar uzanan bir dizide {array} hücre olurdu. Hash ise yine {loaded} parça tutuyor.",
  },
  howManyTrees: {
    en: "Each chunk lists its own trees. How many must be tested to find those in the green circle?",
    tr: "Her parça kendi ağaçlarını listeler. Yeşil dairedekileri bulmak için kaç ağaç test edilmeli?",
  },
} satisfies Record<string, Text>;

/** `short` fits over a cell. */
export const RULES = {
  floor: {
    label: { en: "floor", tr: "aşağı yuvarlama" },
    short: { en: "floor", tr: "aşağı" },
    mark: "tint",
    color: "green",
  },
  round: {
    label: { en: "round", tr: "en yakına yuvarlama" },
    short: { en: "round", tr: "en yakına" },
    mark: "dashed",
    color: "purple",
  },
  truncate: {
    label: { en: "truncate", tr: "sıfıra doğru kesme" },
    short: { en: "truncate", tr: "sıfıra" },
    mark: "frame",
    color: "red",
  },
} satisfies Record<string, LegendEntry & { short: Text }>;

export const CHUNK_LEGEND: LegendEntry[] = [
  { label: { en: "loaded", tr: "yüklü" }, mark: "frame", color: "blue" },
  { label: { en: "unloaded", tr: "atılmış" }, mark: "dashed", color: "grey" },
  { label: { en: "tree", tr: "ağaç" }, mark: "dot", color: "muted" },
];

export const REFERENCE = {
  about:
    "Finds the cell that contains a position, in world units. In `floor` and `query`, the picture shows the area of " +
    "460 × 200 units that contains `point`.",
  attributes: {
    "cell-size": "the width of a cell",
    radius: "the circle's radius, in `query`",
    distance: "how many chunks are loaded on each side of the player",
    point: "the point, the circle's centre or the player's start",
  },
  scenes: {
    floor: "a point's cell by floor, rounding and truncating. The steps divide, then apply each rule",
    query: "the cells under a circle. The steps visit each cell and test its points",
    own: OWN_REFERENCE,
    chunks:
      "a player walks towards the pointer and searches for trees, while a `SpatialHash` holds the 16-unit chunks " +
      "nearby. Its `inputs` are `walk`, with a heading in degrees clockwise from the right, and `stop`",
  },
  readout: {
    "cell rounded truncated": "`[column, row]` by each rule, in `floor`. In `chunks`, `cell` is the player's chunk",
    cellsVisited: "the cells visited, in `query` and `own`",
    "tests bruteForceTests found": "the points or trees tested, what brute force tests, and those within the circle",
    "loadedChunks unloadedChunks": "the chunks in the hash, and those unloaded so far at this `distance`",
  },
};
