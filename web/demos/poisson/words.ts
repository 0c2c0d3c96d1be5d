import type { Text } from "../../player/index.ts";

export const BESIDE_WORDS = {
  random: { en: "Random", tr: "Rastgele" },
  poisson: { en: "Poisson disc", tr: "Poisson disk" },
  points: { en: "points in each picture", tr: "nokta (her resimde)" },
  randomPairs: { en: "close {|pair|pairs} (random)", tr: "çok yakın çift (rastgele)" },
  poissonPairs: { en: "close {|pair|pairs} (Poisson)", tr: "çok yakın çift (Poisson)" },
  summary: {
    en: "Among {points} random points, {pairs|pair is|pairs are} closer than {radius}, so their discs overlap. Poisson disc sampling places the same number of points with no overlaps.",
    tr: "Rastgele {points} nokta arasında {pairs} çift birbirine {radius} birimden yakın, bu yüzden daireleri çakışıyor. Poisson disk örneklemesi aynı sayıda noktayı çakıştırmadan yerleştirir.",
  },
  question: {
    en: "Both pictures have {points} points. How many pairs of the random ones are closer than {radius}?",
    tr: "İki yanda da {points} nokta var. Rastgele olanlardan kaç çift birbirine {radius} birimden yakın?",
  },
} satisfies Record<string, Text>;

export const GROWTH_WORDS = {
  points: { en: "{|point|points}", tr: "nokta" },
  active: { en: "still active", tr: "hâlâ etkin" },
  candidates: { en: "{|candidate|candidates} tried", tr: "denenen aday" },
  near: { en: "{|point|points} in the 5 × 5 cells", tr: "nokta 5 × 5 hücrede" },
  virtual: { en: "virtual", tr: "sanal" },
  running: {
    en: "Candidates are tried in a ring 1 to 2 radii from an active point. A candidate is kept if no point is within one radius of it. Only 5 × 5 cells need to be checked.",
    tr: "Adaylar, etkin bir noktadan 1 ile 2 yarıçap uzaklıkta denenir. Bütün noktalardan en az bir yarıçap uzakta olan aday kabul edilir. Bunun için 5 × 5 hücreye bakmak yeter.",
  },
  start: {
    en: "A cell’s diagonal equals the radius, so a cell holds at most one point. Sampling starts from a temporary point at the centre. That point is not kept.",
    tr: "Hücrenin köşegeni yarıçapa eşit olduğu için bir hücreye en çok bir nokta düşer. Örnekleme, merkezdeki geçici bir noktadan başlar. Bu nokta sonuca eklenmez.",
  },
  ring: {
    en: "Candidate {candidates} is in the ring around an active point.",
    tr: "{candidates}. aday, etkin bir noktanın çevresindeki halkada.",
  },
  restart: {
    en: "No point is active, so candidate {candidates} is tried in the next empty cell.",
    tr: "Etkin nokta kalmadığı için {candidates}. aday sıradaki boş hücrede denenir.",
  },
  placed: {
    en: "No point is within one radius of it, so it is kept and becomes active.",
    tr: "Hiçbir noktaya fazla yakın olmadığı için kabul edilir ve etkin olur.",
  },
  crowded: {
    en: "Another point is within one radius of it, so it is rejected.",
    tr: "Başka bir noktaya fazla yakın olduğu için elenir.",
  },
  outside: { en: "It is outside the region, so it is rejected.", tr: "Bölgenin dışında kaldığı için elenir." },
  retired: {
    en: "After this last try, the active point becomes inactive.",
    tr: "Bu son denemeydi, halkanın ortasındaki nokta artık etkin değil.",
  },
  done: {
    en: "No point is active and every empty cell has been tried, so sampling ends with {points} points from {candidates} candidates.",
    tr: "Etkin nokta kalmadı ve bütün boş hücreler denendi. {candidates} adaydan {points} tanesi kabul edildi.",
  },
  gaps: {
    en: "There is still room for at least {more} more.",
    tr: "Kalan boşluklara en az {more} nokta daha sığardı.",
  },
  noGaps: { en: "A small gap may remain.", tr: "Küçük bir boşluk kalmış olabilir." },
  question: {
    en: "How many points will sampling place here, if they must be at least {radius} apart?",
    tr: "Örnekleme buraya en az {radius} birim arayla kaç nokta yerleştirir?",
  },
} satisfies Record<string, Text>;

export const FOREST_WORDS = {
  capacity: { en: "points available", tr: "uygun nokta" },
  wanted: { en: "{|object|objects} wanted", tr: "istenen nesne" },
  free: { en: "{|point|points} left free", tr: "boş kalan nokta" },
  over: { en: "too many", tr: "fazla" },
  summary: {
    en: "Sampling the land gives {capacity} points, with no two closer than {radius}. Objects are put on these points at random, which leaves {wanted} taken and {free} free.",
    tr: "Örnekleme, karada en az {radius} birim aralıklı {capacity} nokta verir. Nesneler bu noktalara rastgele yerleştirilir. Sonuçta {wanted} nokta dolar, {free} nokta boş kalır.",
  },
  tooMany: {
    en: "{wanted} objects do not fit on {capacity} points, so none is placed. Ask for fewer objects, or make the radius smaller.",
    tr: "{wanted} nesne {capacity} noktaya sığmadığı için hiçbiri yerleştirilmez. Nesne sayısını azaltın ya da yarıçapı küçültün.",
  },
  start: {
    en: "First, sampling gives {capacity} points. None is in the lake, and no two are closer than {radius}.",
    tr: "Önce örneklemeyle {capacity} nokta seçilir. Hiçbiri gölde değildir ve aralarında en az {radius} birim vardır.",
  },
  deal: {
    en: "Place the {kind} on {count|free point|free points}, chosen at random. That leaves {free} free.",
    tr: "Sırada {kind} var. Rastgele seçilen {count} boş nokta dolar, {free} nokta boş kalır.",
  },
  dealt: {
    en: "All the objects are now placed, and no two are closer than {radius}.",
    tr: "Bütün nesneler en az {radius} birim arayla yerleşti.",
  },
  question: {
    en: "How many points will sampling place on this land, if they must be at least {radius} apart?",
    tr: "Örnekleme bu arazide en az {radius} birim arayla kaç nokta bulur?",
  },
} satisfies Record<string, Text>;

export const REFERENCE = {
  about:
    "Random points with a minimum spacing. Sampling stops when it runs out of candidates, so small gaps can remain.",
  attributes: {
    radius: "the minimum spacing",
    tries: "failed candidates in a row before a point becomes inactive",
    trees: "`forest`: trees to place",
    rocks: "`forest`: rocks to place",
    deer: "`forest`: deer to place",
    enemies: "`forest`: enemies to place",
  },
  scenes: {
    beside: "random points beside sampled ones",
    growth:
      "one candidate per step. The last step marks the remaining gaps, which are found by running the sampler eight more times",
    forest: "objects placed around a lake, one kind per step",
  },
  readout: {
    points: "`beside`, `growth`: the number of points",
    "randomClosePairs poissonClosePairs": "`beside`: pairs closer than the radius",
    "active candidates": "`growth`: active points, and candidates so far",
    "fate pointsInCells": "`growth`: the last candidate's outcome, and the points in its 5 × 5 cells",
    "capacity wanted placed fits": "`forest`: points, objects wanted and placed, and whether all fit",
  },
};
