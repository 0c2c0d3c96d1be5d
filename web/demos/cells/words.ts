import { OWN_REFERENCE } from "../../kit/example/words.ts";
import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Which cell?", tr: "Hangi hücre?" },
  summary: {
    en: "Divide by the cell size and round down. That one line finds a point’s cell, turns a circle into a range of cells, and works in a world with no edge.",
    tr: "Hücre boyuna böl ve aşağı yuvarla. Bu tek satır bir noktanın hücresini bulur, daireyi bir hücre aralığına çevirir ve sınırsız bir dünyada da çalışır.",
  },
  description: {
    en: "Numbered cells on both sides of zero, and a point. Frames mark the cells that floor, rounding and truncating give for it.",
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
      en: "Points in numbered cells. The cells that a circle spans are tinted, and the points in them are marked.",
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
      en: "A player walks through an endless grid. Chunks with trees load ahead and unload behind.",
      tr: "Oyuncu sonsuz bir ızgarada yürüyor. Ağaçlı parçalar önünde yükleniyor, arkasında bellekten atılıyor.",
    },
  },
};

export const WORDS = {
  distance: { en: "Loading distance", tr: "Yükleme uzaklığı" },
  treeTests: { en: "{|tree|trees} tested", tr: "ağaç testi" },
  pair: { en: "({x}, {y})", tr: "({x}; {y})" },
  tests: { en: "{|point|points} tested", tr: "nokta testi" },
  loaded: { en: "chunks loaded", tr: "yüklü parça" },
  unloaded: { en: "unloaded so far", tr: "parça atıldı" },

  divide: { en: "divide", tr: "böl" },
  divided: {
    en: "{point} / {size} = {quotient}, so the point is in cell {floor}.",
    tr: "{point} / {size} = {quotient}; yani nokta {floor} hücresinde.",
  },
  allAgree: {
    en: "Here rounding and truncating happen to agree, which is how their bugs stay hidden.",
    tr: "Burada en yakına yuvarlama da sıfıra doğru kesme de aynı sonucu veriyor; hataları bu yüzden gözden kaçar.",
  },
  roundWrong: {
    en: "Rounding jumps to the next cell half a cell early, and gives {round}.",
    tr: "En yakına yuvarlama sonraki hücreye yarım hücre erken geçer ve {round} verir.",
  },
  truncateWrong: {
    en: "Truncating gives {truncate}: it moves towards zero, which makes cell 0 twice as wide as the rest.",
    tr: "Sıfıra doğru kesme {truncate} verir: bu kuralla 0. hücre diğerlerinin iki katı genişlikte olur.",
  },
  bothWrong: {
    en: "Both shortcuts miss it: rounding gives {round} and truncating gives {truncate}.",
    tr: "İki kestirme de yanılıyor: en yakına yuvarlama {round}, sıfıra doğru kesme ise {truncate} verir.",
  },
  stepStart: {
    en: "The cells are {size} wide. Which one holds the point {point}?",
    tr: "Hücre boyu {size}. {point} noktası hangi hücrede?",
  },
  stepDivide: {
    en: "Divide by the cell size: {point} / {size} = {quotient}.",
    tr: "Hücre boyuna böl: {point} / {size} = {quotient}.",
  },
  stepFloor: {
    en: "Floor goes down to the next whole number: {quotient} becomes {floor}, the cell that holds the point.",
    tr: "Aşağı yuvarlama (floor) alttaki tam sayıya iner: {quotient}, {floor} olur. Nokta gerçekten bu hücrededir.",
  },
  stepRound: {
    en: "Rounding goes to the nearest whole number: {quotient} becomes {round}.",
    tr: "En yakına yuvarlama (round) en yakın tam sayıyı seçer: {quotient}, {round} olur.",
  },
  stepTruncate: {
    en: "Truncating, as a cast to int does, drops the fraction: {quotient} becomes {truncate}. Only floor is always right, and the point is in cell {floor}.",
    tr: "Sıfıra doğru kesme, int’e dönüştürmedeki gibi, kesirli kısmı atar: {quotient}, {truncate} olur. Her zaman doğru olan yalnızca aşağı yuvarlamadır; nokta {floor} hücresinde.",
  },

  range: {
    en: "The circle at {point} with radius {radius} spans {columns} and {rows}.",
    tr: "Merkezi {point}, yarıçapı {radius} olan dairenin kapladığı {columns}; {rows}.",
  },
  column: { en: "column {from}", tr: "sütun {from}" },
  columns: { en: "columns {from} to {to}", tr: "sütunlar {from} ile {to} arası" },
  row: { en: "row {from}", tr: "satır {from}" },
  rows: { en: "rows {from} to {to}", tr: "satırlar {from} ile {to} arası" },
  searched: {
    en: "In all, the search looks in {cellsVisited|cell|cells}, tests {tests} of {bruteForceTests|point|points} and finds {found}.",
    tr: "Arama toplam {cellsVisited} hücreye bakar, {bruteForceTests} noktadan {tests} tanesini test eder ve {found} tane bulur.",
  },
  floorTask: {
    en: "The cells are {size} wide. Divide the point {point} by the cell size, and find the cell that floor, rounding and truncating each give. Which rule is always right?",
    tr: "Hücre boyu {size}. {point} noktasını hücre boyuna bölün; aşağı yuvarlamanın, en yakına yuvarlamanın ve sıfıra doğru kesmenin verdiği hücreleri bulun. Hangi kural her zaman doğrudur?",
  },
  cellsTask: {
    en: "Find the columns and rows under the circle’s bounding box, and list the cells that the search visits. Mark the points that it finds.",
    tr: "Daireyi saran karenin kapladığı sütunları ve satırları bulun; aramanın baktığı hücreleri yazın. Bulunan noktaları işaretleyin.",
  },
  howManyCells: {
    en: "The cells are {size} wide. How many does a circle at {point} with radius {radius} look in?",
    tr: "Hücre boyu {size}. Merkezi {point}, yarıçapı {radius} olan daire kaç hücreye bakar?",
  },
  visit: {
    en: "Visit number {nth} is to cell {cell}. Whatever it holds is a candidate.",
    tr: "Bakılan {nth}. hücre: {cell}. İçindeki her nokta bir adaydır.",
  },
  inside: { en: "The candidate at {at} is within the radius.", tr: "{at} konumundaki aday yarıçapın içinde." },
  outside: { en: "The candidate at {at} is too far away.", tr: "{at} konumundaki aday yarıçapın dışında." },

  chunks: {
    en: "The player is in chunk {home}. No array could hold a world with no edge, so a hash keeps the {loaded} chunks nearby. Finding the trees in reach takes {tests|test|tests}.",
    tr: "Oyuncu {home} parçasında. Sınırsız bir dünya hiçbir diziye sığmaz; bu yüzden hash yakındaki {loaded} parçayı tutar. Menzildeki ağaçlar {tests} testle bulunur.",
  },
  chunksMoving: {
    en: "No array could hold a world with no edge. A hash keeps the {loaded} chunks round the player: they load ahead and unload behind, so their number never grows.",
    tr: "Sınırsız bir dünya hiçbir diziye sığmaz; bu yüzden hash oyuncunun çevresindeki {loaded} parçayı tutar. Parçalar önde yüklenir, arkada atılır; sayıları hiç artmaz.",
  },
  chunksFar: {
    en: "The player set out from chunk {origin}. An array from (0, 0) to there would need {array} cells; the hash still holds just {loaded} chunks.",
    tr: "Oyuncu {origin} parçasından yola çıktı. (0; 0) parçasından oraya uzanan bir dizi {array} hücre isterdi; hash ise yine {loaded} parça tutuyor.",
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
    "From a position to a cell. Positions are in world units. In `floor` and `query` the picture is a page of 460 × 200 " +
    "units, and a `point` outside the first page brings up its own.",
  attributes: {
    "cell-size": "the side of a cell",
    radius: "of the circle, in `query`",
    distance: "how many chunks are loaded on each side of the player",
    point: "the point, the circle's centre or the player's start",
  },
  scenes: {
    floor: "a point's cell by floor, rounding and truncating. The steps divide, then apply each rule",
    query:
      "the cells that a circle spans: six at (120, 80) with radius 30. The steps visit each cell and test its points",
    own: OWN_REFERENCE,
    chunks:
      "16-unit chunks in a `SpatialHash`, loading round a player who walks towards the pointer and looks for trees in " +
      "reach. Its `inputs` are `walk`, with a heading in degrees clockwise from the right, and `stop`",
  },
  readout: {
    "cell rounded truncated": "`[column, row]` by each rule, in `floor`. In `chunks`, `cell` is the player's chunk",
    cellsVisited: "the cells looked in, in `query` and `own`",
    "tests bruteForceTests found": "the points or trees tested, what brute force tests, and those within the circle",
    "loadedChunks unloadedChunks": "the chunks in the hash, and those dropped along the walk at this `distance`",
  },
};
