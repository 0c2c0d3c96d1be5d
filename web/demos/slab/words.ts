import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  enter: { en: "latest entry", tr: "en geç giriş" },
  exit: { en: "earliest exit", tr: "en erken çıkış" },
  enterAtStart: { en: "entry, clamped", tr: "giriş (kırpıldı)" },
  exitAtEnd: { en: "exit, clamped", tr: "çıkış (kırpıldı)" },
  hitWord: { en: "so a hit", tr: "yani isabet" },
  missWord: { en: "so a miss", tr: "yani ıska" },
  slab: { en: "{axis} slab", tr: "{axis} dilimi" },
  both: { en: "both", tr: "ikisi birden" },
  always: { en: "always", tr: "her zaman" },
  never: { en: "never", tr: "hiçbir zaman" },
  span: { en: "{from} to {to}", tr: "{from} … {to}" },

  question: { en: "Does the ray hit the box, and at what t?", tr: "Işın kutuya çarpıyor mu? Çarpıyorsa t kaç?" },
  task: {
    en: "Do the slab test. For each axis, find the values of t at which the ray enters and leaves the slab. Then take the latest entry and the earliest exit. Does the ray hit the box, and if so, where?",
    tr: "Dilim testini uygulayın. Her eksen için ışının dilime girdiği ve dilimden çıktığı t değerlerini bulun. Sonra en geç girişi ve en erken çıkışı alın. Işın kutuya çarpıyor mu? Çarpıyorsa hangi noktada?",
  },
  givenRay: { en: "ray: from {from} at t = 0 to {to} at t = 1", tr: "ışın: t = 0’da {from}, t = 1’de {to}" },
  givenBox: { en: "box: from {from} to {to}", tr: "kutunun köşeleri: {from} ve {to}" },
  start: {
    en: "The ray runs from {from} at t = 0 to {to} at t = 1. When is it between the box’s sides?",
    tr: "Işın t = 0’da {from} noktasından çıkar, t = 1’de {to} noktasına varır. Ne zaman kutunun kenarları arasındadır?",
  },
  crosses: {
    en: "{first} and {second}. So the ray’s line is between {axis} = {min} and {axis} = {max} from t = {enter} to t = {exit}.",
    tr: "{first} ve {second}. Yani ışının doğrusu, t = {enter} ile t = {exit} arasında {axis} = {min} ve {axis} = {max} kenarlarının arasındadır.",
  },
  alwaysIn: {
    en: "The ray’s {axis} never changes, so there is nothing to divide by. It is in the {axis} slab all the way.",
    tr: "Işının {axis} değeri hiç değişmiyor; bölme yapılamaz. Işın {axis} diliminin içinde başlar ve hep orada kalır.",
  },
  neverIn: {
    en: "The ray’s {axis} never changes, and it starts outside the {axis} slab. It never gets in: a miss.",
    tr: "Işının {axis} değeri hiç değişmiyor ve ışın {axis} diliminin dışında başlıyor. İçeri hiç giremez: ıska.",
  },
  noLength: {
    en: "The ray has no length, and is in both slabs at every t. Clamped to t = 0 to 1, that is a hit.",
    tr: "Işının uzunluğu yok; her t için iki dilimin de içinde. Bu aralık 0 ile 1’e kırpılır: isabet.",
  },

  extremes: { en: "Entry: {latest}. Exit: {earliest}.", tr: "Giriş: {latest}. Çıkış: {earliest}." },

  // A verdict is up to three of these: a parallel, a clamp, and the outcome.
  parallel: {
    en: "The ray never leaves the {axis} slab, so the other decides.",
    tr: "Işın {axis} diliminden hiç çıkmaz; sonucu öteki belirler.",
  },
  entryClamped: {
    en: "The latest entry, {latest}, is clamped to 0, where the ray starts.",
    tr: "En geç giriş {latest}; ışın 0’da başladığı için 0’a kırpılır.",
  },
  exitClamped: {
    en: "The earliest exit, {earliest}, is clamped to 1, where the ray ends.",
    tr: "En erken çıkış {earliest}; ışın 1’de bittiği için 1’e kırpılır.",
  },
  bothClamped: {
    en: "The entry at {latest} and the exit at {earliest} are clamped to the ray’s ends, 0 and 1.",
    tr: "Giriş {latest}, çıkış {earliest}; ikisi de ışının uçları olan 0 ile 1’e kırpılır.",
  },
  hit: {
    en: "From t = {enter} to {exit} the ray is in both slabs: it hits the box at {at}.",
    tr: "Işın t = {enter} ile {exit} arasında iki dilimin içinde: {at} noktasında çarpar.",
  },
  startsInside: {
    en: "From its very start, the ray is in the box: a hit.",
    tr: "Işın daha baştan kutunun içinde: isabet.",
  },
  miss: {
    en: "The ray’s line enters one slab at t = {latest}, after leaving the other at t = {earliest}. It is never in both: a miss.",
    tr: "Işının doğrusu bir dilimden t = {earliest} anında çıkıyor, ötekine ancak t = {latest} anında giriyor. İkisinde birden hiç değil: ıska.",
  },
  tooShort: {
    en: "It would reach the box only at t = {enter}: a miss.",
    tr: "Işın kutuya ancak t = {enter} anında varırdı: ıska.",
  },
  behind: {
    en: "Its line left the box earlier, at t = {exit}: a miss.",
    tr: "Işının doğrusu kutudan t = {exit} anında çıkmış: ıska.",
  },
  grazes: {
    en: "Entry and exit differ only by rounding, so an exact test decides.",
    tr: "Giriş ile çıkış yalnızca yuvarlama kadar farklı; kararı kesin bir test verir.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  x: { label: { en: "x slab, upright", tr: "x dilimi, dikey" }, mark: "tint", color: "blue" },
  y: { label: { en: "y slab, level", tr: "y dilimi, yatay" }, mark: "tint", color: "amber" },
  hit: { label: { en: "first hit", tr: "ilk isabet" }, mark: "target", color: "red" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `A ray, a box and the two slabs. Drag the box or an end of the ray; they move by quarters. The steps are the x slab,
the y slab and the verdict. The readout is what [\`aabb.raycast\`](collision.md) returns.`,
  attributes: {
    ray: "`x0,y0,x1,y1` in the units of the ruler",
    box: "`minX,minY,maxX,maxY` in those units",
  },
  scenes: {
    hit: "the first worked box. On a `sheet`, a `seed` other than 1 replaces it as in `own`",
    miss: "the second",
    parallel: "a ray whose y never changes",
    own: "your `ray` and `box`, listed under the picture. For one that is left out, `seed` gives small whole numbers",
  },
  readout: {
    hit: "whether the ray touches the box",
    "enter exit": "the latest entry, but at least 0, and the earliest exit, but at most 1",
    "slabX slabY": "the `t` at which the ray's line enters and leaves each slab; infinite if it is parallel",
  },
};
