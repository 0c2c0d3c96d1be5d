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
    en: "The ray’s {axis} never changes, so no division is needed. It is in the {axis} slab all the way.",
    tr: "Işının {axis} değeri değişmediği için bölmeye gerek yok. Işın baştan sona {axis} diliminin içinde kalır.",
  },
  neverIn: {
    en: "The ray’s {axis} never changes, and it starts outside the {axis} slab. It never enters that slab, so it misses the box.",
    tr: "Işın {axis} diliminin dışında başlıyor ve {axis} değeri değişmiyor. Bu dilime hiç girmediği için kutuyu ıskalar.",
  },
  noLength: {
    en: "The ray has no length, so it is a single point. That point is in both slabs, so it hits the box.",
    tr: "Işının uzunluğu sıfır, yani tek bir nokta. Bu nokta iki dilimin de içinde olduğu için isabet sayılır.",
  },

  extremes: { en: "The entry is {latest} and the exit is {earliest}.", tr: "Giriş {latest}, çıkış {earliest}." },

  // A verdict is up to three of these: a parallel, a clamp, and the outcome.
  parallel: {
    en: "The ray never leaves the {axis} slab, so only the other matters.",
    tr: "Işın {axis} diliminden hiç çıkmadığı için sonucu diğeri belirler.",
  },
  entryClamped: {
    en: "The latest entry, {latest}, is clamped to 0, where the ray starts.",
    tr: "Işın 0’da başladığı için en geç giriş ({latest}) yerine 0 alınır.",
  },
  exitClamped: {
    en: "The earliest exit, {earliest}, is clamped to 1, where the ray ends.",
    tr: "Işın 1’de bittiği için en erken çıkış ({earliest}) yerine 1 alınır.",
  },
  bothClamped: {
    en: "The entry at {latest} and the exit at {earliest} are clamped to the ray’s ends, 0 and 1.",
    tr: "Giriş ({latest}) ve çıkış ({earliest}) yerine ışının uçları olan 0 ve 1 alınır.",
  },
  hit: {
    en: "From t = {enter} to {exit} the ray is in both slabs, so it hits the box at {at}.",
    tr: "Işın t = {enter} ile {exit} arasında iki dilimin de içinde, yani kutuya {at} noktasında çarpar.",
  },
  startsInside: {
    en: "The ray starts in the box, so it hits at once.",
    tr: "Işın kutunun içinde başladığı için isabet sayılır.",
  },
  miss: {
    en: "The ray, extended both ways, enters one slab at t = {latest}, after leaving the other at t = {earliest}, so it misses the box.",
    tr: "İki yöne uzatılan ışın bir dilimden t = {earliest} anında çıkıyor, diğerine ancak t = {latest} anında giriyor. Kutuyu ıskalar.",
  },
  tooShort: {
    en: "The ray would reach the box only at t = {enter}, so it misses.",
    tr: "Işın kutuya ancak t = {enter} anında varacağı için ıskalar.",
  },
  behind: {
    en: "The box is behind the ray’s start (the exit is at t = {exit}), so the ray misses.",
    tr: "Kutu, ışının gerisinde kalıyor (çıkış t = {exit}). Bu yüzden ışın ıskalar.",
  },
  grazes: {
    en: "The entry and exit differ only by rounding error, so an exact test decides.",
    tr: "Giriş ile çıkışın farkı yuvarlama hatası kadar olduğundan kararı kesin bir test verir.",
  },
} satisfies Record<string, Text>;

export const LEGEND = {
  x: { label: { en: "x slab, vertical", tr: "x dilimi, dikey" }, mark: "tint", color: "blue" },
  y: { label: { en: "y slab, horizontal", tr: "y dilimi, yatay" }, mark: "tint", color: "amber" },
  hit: { label: { en: "first hit", tr: "ilk isabet" }, mark: "target", color: "red" },
} satisfies Record<string, LegendEntry>;

export const REFERENCE = {
  about: `Tests a ray against a box. You can drag the box or either end of the ray, in steps of 0.25. The steps show the x slab,
the y slab and the result. The readout is what [\`aabb.raycast\`](collision.md) returns.`,
  attributes: {
    ray: "`x0,y0,x1,y1` in the units of the ruler",
    box: "`minX,minY,maxX,maxY` in those units",
  },
  scenes: {
    hit: "a box that the ray hits. On a `sheet`, a `seed` other than 1 generates new numbers",
    miss: "a box that the ray misses",
    parallel: "a ray whose y never changes",
    own: "your `ray` and `box`, listed under the picture. If you leave one out, it is generated from `seed`",
  },
  readout: {
    hit: "whether the ray touches the box",
    "enter exit": "the latest entry, but at least 0, and the earliest exit, but at most 1",
    "slabX slabY": "the `t` at which the ray's line enters and leaves each slab; infinite if it is parallel",
  },
};
