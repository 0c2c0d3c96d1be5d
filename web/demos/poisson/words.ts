import type { Text } from "../../player/index.ts";

export const BESIDE_WORDS = {
  random: { en: "Random", tr: "Rastgele" },
  poisson: { en: "Poisson disc", tr: "Poisson disk" },
  points: { en: "points on each side", tr: "nokta (her iki yanda)" },
  randomPairs: { en: "{|pair|pairs} too close, random", tr: "çok yakın çift, rastgele" },
  poissonPairs: { en: "too close, Poisson", tr: "çok yakın çift, Poisson" },
  summary: {
    en: "Two discs overlap where their points are closer than {radius}. Among {points} random points, {pairs|pair is|pairs are} that close, and holes are left. The sampler places as many with no such pair.",
    tr: "Noktaları {radius} birimden yakın olan daireler çakışır. Rastgele {points} noktada böyle {pairs} çift var, arada da boşluklar kalıyor. Örnekleyici aynı sayıda noktayı hiç çakıştırmadan yerleştirir.",
  },
  question: {
    en: "Both sides have {points} points. How many pairs of the random ones are closer than {radius}?",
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
    en: "An active point gets candidates in the ring 1 to 2 radii round it. One that has no point within a radius stays, and only the 5 × 5 cells round it need checking.",
    tr: "Etkin bir noktadan 1 ile 2 yarıçap uzaktaki halkada adaylar denenir. Bir yarıçap yakınında nokta olmayan aday kalır; yalnızca çevresindeki 5 × 5 hücreye bakılır.",
  },
  start: {
    en: "A cell’s diagonal is the radius, so a cell holds one point at most. Growth starts from a virtual point at the centre, which is not kept.",
    tr: "Hücrenin köşegeni yarıçap kadardır; bu yüzden bir hücreye en çok bir nokta düşer. Büyüme, merkezdeki sanal bir noktadan başlar; o nokta sonuca girmez.",
  },
  ring: {
    en: "Candidate {candidates} is in the ring round an active point.",
    tr: "{candidates}. aday, etkin bir noktanın halkasında.",
  },
  restart: {
    en: "No point is active, so candidate {candidates} goes in the next empty cell.",
    tr: "Etkin nokta kalmadı; {candidates}. aday sıradaki boş hücrede denenir.",
  },
  placed: {
    en: "No point is within a radius of it: it stays, and becomes active.",
    tr: "Bir yarıçap yakınında nokta yok: aday kalır ve etkin olur.",
  },
  crowded: {
    en: "A point is within a radius of it: it is dropped.",
    tr: "Bir yarıçap yakınında nokta var: aday elenir.",
  },
  outside: { en: "It is outside the region: it is dropped.", tr: "Bölgenin dışında: aday elenir." },
  retired: {
    en: "That was the last try, so the active point retires.",
    tr: "Bu son denemeydi; nokta artık etkin değil.",
  },
  done: {
    en: "No point is active and every empty cell has been tried, so it ends: {points} points from {candidates} candidates.",
    tr: "Etkin nokta kalmadı, her boş hücre denendi: {candidates} adaydan {points} nokta çıktı.",
  },
  gaps: {
    en: "They missed room for at least {more} more.",
    tr: "Adayların ıskaladığı boşluklara en az {more} nokta daha sığardı.",
  },
  noGaps: { en: "They may have missed a small gap.", tr: "Adaylar küçük bir boşluğu ıskalamış olabilir." },
  question: {
    en: "How many points will the sampler place here, at least {radius} apart?",
    tr: "Örnekleyici buraya en az {radius} birim arayla kaç nokta koyar?",
  },
} satisfies Record<string, Text>;

export const FOREST_WORDS = {
  capacity: { en: "capacity", tr: "kapasite" },
  wanted: { en: "{|object|objects} wanted", tr: "istenen nesne" },
  free: { en: "{|point|points} left free", tr: "boş kalan nokta" },
  over: { en: "too many", tr: "fazla" },
  summary: {
    en: "Sampling the dry land gives {capacity} points, no two closer than {radius}. Objects are dealt onto them at random, so the spacing holds: {wanted} taken, {free} free.",
    tr: "Karada örnekleme, birbirine {radius} birimden yakın olmayan {capacity} nokta verir. Nesneler bunlara rastgele dağıtılır, böylece aralık korunur: {wanted} nokta dolu, {free} nokta boş.",
  },
  tooMany: {
    en: "{wanted} objects do not fit on {capacity} points, and that is known before any is placed. Ask for fewer, or make the radius smaller.",
    tr: "{wanted} nesne {capacity} noktaya sığmaz; üstelik bu, daha hiçbiri yerleştirilmeden bellidir. Daha az isteyin ya da yarıçapı küçültün.",
  },
  start: {
    en: "First the points: {capacity} of them, none in the lake and none closer than {radius}.",
    tr: "Önce noktalar: {capacity} tane; hiçbiri gölde değil, hiçbiri ötekine {radius} birimden yakın değil.",
  },
  deal: {
    en: "Deal the {kind} onto free points picked at random: {count} of them, which leaves {free} free.",
    tr: "Sırada {kind} var: rastgele seçilen {count} boş noktaya dağıtılır, geriye {free} boş nokta kalır.",
  },
  dealt: {
    en: "That is everything, and no two objects are closer than {radius}.",
    tr: "Hepsi bu; hiçbir nesne ötekine {radius} birimden yakın değil.",
  },
  question: {
    en: "How many points will sampling find on this land, at least {radius} apart?",
    tr: "Örnekleme bu arazide en az {radius} birim arayla kaç nokta bulur?",
  },
} satisfies Record<string, Text>;

export const REFERENCE = {
  about:
    "Random points that keep their distance. The sampler stops when it runs out of candidates, so small gaps can remain.",
  attributes: {
    radius: "the least distance between two points",
    tries: "how many candidates in a row may fail round a point before it retires",
    trees: "in `forest`, how many trees are wanted",
    rocks: "in `forest`, how many rocks",
    deer: "in `forest`, how many deer",
    enemies: "in `forest`, how many enemies",
  },
  scenes: {
    beside: "as many random points as sampled ones",
    growth:
      "the sampler at work, with the ring and the 5 × 5 cells. The steps are the candidates, and go on from a paused one. The last shows the result, and the gaps that eight further runs find",
    forest: "trees, rocks, deer and enemies dealt onto the points round a lake. The steps are the kinds",
  },
  readout: {
    points: "in `beside`, the points on each side; in `growth`, those so far",
    "randomClosePairs poissonClosePairs": "in `beside`, the pairs closer than the radius",
    "active candidates": "in `growth`, the active points, and the candidates so far",
    "fate pointsInCells": "in `growth`, the latest candidate's fate, and the points in the cells round it",
    "capacity wanted placed fits":
      "in `forest`, the points, the objects wanted and placed, and whether all have a point",
  },
};
