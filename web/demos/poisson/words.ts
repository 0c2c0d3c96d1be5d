import type { Text } from "../../player/index.ts";

export const BESIDE_WORDS = {
  random: { en: "Random", tr: "Rastgele" },
  poisson: { en: "Poisson disc", tr: "Poisson disk" },
  points: { en: "points on each side", tr: "nokta (her iki yanda)" },
  randomPairs: { en: "{|pair|pairs} too close, random", tr: "çok yakın çift, rastgele" },
  poissonPairs: { en: "too close, Poisson", tr: "çok yakın çift, Poisson" },
  summary: {
    en: "Each disc is {radius} across, so two overlap when their points are closer than the radius. Chance alone makes {pairs|such pair|such pairs} and leaves holes; the sampler makes none.",
    tr: "Her dairenin çapı {radius}; yani iki nokta yarıçaptan yakınsa daireleri çakışır. Şansa bırakınca böyle {pairs} çift ve boşluklar oluşur; örnekleyicide hiç oluşmaz.",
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
    tr: "Etkin bir noktanın çevresinde, 1 ile 2 yarıçap arasındaki halkada adaylar denenir. Bir yarıçap yakınında nokta olmayan aday kalır; bunun için yalnızca çevresindeki 5 × 5 hücreye bakılır.",
  },
  start: {
    en: "A cell’s diagonal is the radius, so a cell holds one point at most. Growth starts from a virtual point at the centre, which is not kept.",
    tr: "Hücrenin köşegeni yarıçap kadardır; bu yüzden bir hücreye en çok bir nokta düşer. Büyüme, merkezdeki sanal bir noktadan başlar; o nokta sonuca girmez.",
  },
  ring: { en: "A candidate in the ring round an active point.", tr: "Etkin bir noktanın halkasında bir aday." },
  restart: {
    en: "No point is active, so the next empty cell gets a candidate.",
    tr: "Etkin nokta kalmadı; sıradaki boş hücrede bir aday denenir.",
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
    en: "No point is active, and every empty cell has been tried. The region is full: {points} points from {candidates} candidates.",
    tr: "Etkin nokta kalmadı, her boş hücre denendi. Bölge doldu: {candidates} adaydan {points} nokta.",
  },
} satisfies Record<string, Text>;

export const FOREST_WORDS = {
  capacity: { en: "capacity", tr: "kapasite" },
  wanted: { en: "{|object|objects} wanted", tr: "istenen nesne" },
  free: { en: "{|point|points} left free", tr: "boş kalan nokta" },
  over: { en: "too many", tr: "fazla" },
  summary: {
    en: "Sampling the dry land gives {capacity} points, so that many objects fit. No two points are closer than {radius}, so however we deal {wanted|object|objects} onto them, the spacing holds.",
    tr: "Karada örnekleme {capacity} nokta verir; demek ki o kadar nesne sığar. İstenen {wanted} nesne bunlara rastgele dağıtılır; hiçbiri ötekine {radius} birimden yakın olamaz.",
  },
  full: {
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
  question: {
    en: "How many objects fit on this land, {radius} apart?",
    tr: "Bu araziye {radius} birim arayla kaç nesne sığar?",
  },
} satisfies Record<string, Text>;
