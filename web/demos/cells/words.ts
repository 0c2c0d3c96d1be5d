import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  pair: { en: "({x}, {y})", tr: "({x}; {y})" },
  tests: { en: "{|point|points} tested", tr: "nokta testi" },
  loaded: { en: "chunks loaded", tr: "yüklü parça" },
  unloaded: { en: "chunks unloaded so far", tr: "parça bellekten atıldı" },

  divided: {
    en: "{point} / {size} = {quotient}, so the point is in cell {floor}.",
    tr: "{point} / {size} = {quotient}; yani nokta {floor} hücresinde.",
  },
  allAgree: {
    en: "Here rounding and truncating happen to agree, which is how their bugs stay hidden.",
    tr: "Burada yuvarlama da kesme de aynı sonucu veriyor; hataları bu yüzden gözden kaçar.",
  },
  roundWrong: {
    en: "Rounding jumps to the next cell half a cell early, and gives {round}.",
    tr: "Yuvarlama sonraki hücreye yarım hücre erken geçer ve {round} verir.",
  },
  truncateWrong: {
    en: "Truncating gives {truncate}: it moves towards zero, which makes cell 0 twice as wide as the rest.",
    tr: "Kesme {truncate} verir: sıfıra doğru gittiği için 0. hücre diğerlerinin iki katı genişlikte olur.",
  },
  bothWrong: {
    en: "Both shortcuts miss it: rounding gives {round} and truncating gives {truncate}.",
    tr: "İki kestirme de yanılıyor: yuvarlama {round}, kesme ise {truncate} verir.",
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
    tr: "Taban (floor) alttaki tam sayıya iner: {quotient}, {floor} olur. Nokta gerçekten bu hücrededir.",
  },
  stepRound: {
    en: "Rounding goes to the nearest whole number: {quotient} becomes {round}.",
    tr: "Yuvarlama en yakın tam sayıya gider: {quotient}, {round} olur.",
  },
  stepTruncate: {
    en: "Truncating, as a cast to int does, drops the fraction: {quotient} becomes {truncate}.",
    tr: "Kesme, int’e dönüştürmedeki gibi, kesirli kısmı atar: {quotient}, {truncate} olur.",
  },

  range: {
    en: "The circle at {point} with radius {radius} spans columns {left} to {right} and rows {top} to {bottom}.",
    tr: "Merkezi {point}, yarıçapı {radius} olan çember {left} ile {right} arasındaki sütunlara ve {top} ile {bottom} arasındaki satırlara yayılıyor.",
  },
  searched: {
    en: "That is {cellsVisited|cell|cells}, with {tests} of the {bruteForceTests} points to test.",
    tr: "Bu {cellsVisited} hücre eder; {bruteForceTests} noktadan yalnızca {tests} tanesi test edilir.",
  },
  howManyCells: {
    en: "The cells are {size} wide. How many does a circle at {point} with radius {radius} look in?",
    tr: "Hücre boyu {size}. Merkezi {point}, yarıçapı {radius} olan çember kaç hücreye bakar?",
  },
  visit: {
    en: "Look in cell {cell}; that makes {nth}. Whatever it holds is a candidate.",
    tr: "{cell} hücresine bak; bu {nth}. hücre. İçindeki her nokta bir adaydır.",
  },
  inside: { en: "The candidate at {at} is within the radius.", tr: "{at} konumundaki aday yarıçapın içinde." },
  outside: { en: "The candidate at {at} is too far away.", tr: "{at} konumundaki aday yarıçapın dışında." },

  chunks: {
    en: "The player is in chunk {home}. The world has no edge, so no array could hold it: a hash keeps only the {loaded} chunks round the player, and finding the trees in reach takes {tests|test|tests}.",
    tr: "Oyuncu {home} parçasında. Dünyanın sınırı yok, hiçbir diziye sığmaz: uzaysal hash yalnızca oyuncunun çevresindeki {loaded} parçayı tutar; erişimdeki ağaçlar {tests} testle bulunur.",
  },
} satisfies Record<string, Text>;

export const RULES = {
  floor: { label: { en: "floor", tr: "taban" }, mark: "tint", color: "green" },
  round: { label: { en: "round", tr: "yuvarlama" }, mark: "dashed", color: "purple" },
  truncate: { label: { en: "truncate", tr: "kesme" }, mark: "frame", color: "red" },
} satisfies Record<string, LegendEntry>;

export const CHUNK_LEGEND = {
  loaded: { label: { en: "loaded", tr: "yüklü" }, mark: "frame", color: "blue" },
  unloaded: { label: { en: "unloaded", tr: "atılmış" }, mark: "dashed", color: "grey" },
  tree: { label: { en: "tree", tr: "ağaç" }, mark: "dot", color: "muted" },
} satisfies Record<string, LegendEntry>;
