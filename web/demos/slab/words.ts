import type { LegendEntry, Text } from "../../player/index.ts";

export const WORDS = {
  enter: { en: "latest entry", tr: "en geç giriş" },
  exit: { en: "earliest exit", tr: "en erken çıkış" },
  hitWord: { en: "so a hit", tr: "yani isabet" },
  missWord: { en: "so a miss", tr: "yani ıska" },
  slab: { en: "{axis} slab", tr: "{axis} dilimi" },
  both: { en: "both", tr: "ikisi birden" },
  always: { en: "always", tr: "her zaman" },
  never: { en: "never", tr: "hiçbir zaman" },
  span: { en: "{from} to {to}", tr: "{from} … {to}" },

  question: { en: "Does the ray hit the box, and at what t?", tr: "Işın kutuya çarpıyor mu? Çarpıyorsa t kaç?" },
  start: {
    en: "The ray runs from {from} at t = 0 to {to} at t = 1. When is it between the box’s sides?",
    tr: "Işın t = 0’da {from} noktasından çıkar, t = 1’de {to} noktasına varır. Ne zaman kutunun kenarları arasındadır?",
  },
  crosses: {
    en: "The ray’s line is between {axis} = {min} and {axis} = {max} from t = {enter} to t = {exit}.",
    tr: "Işının doğrusu, t = {enter} ile t = {exit} arasında {axis} = {min} ve {axis} = {max} kenarlarının arasındadır.",
  },
  alwaysIn: {
    en: "The ray’s {axis} never changes, so there is nothing to divide by. It is in the {axis} slab all the way.",
    tr: "Işının {axis} değeri hiç değişmiyor; bölme yapılamaz. Işın {axis} diliminin içinde başlar ve hep orada kalır.",
  },
  neverIn: {
    en: "The ray’s {axis} never changes, and it starts outside the {axis} slab. It never gets in: a miss.",
    tr: "Işının {axis} değeri hiç değişmiyor ve ışın {axis} diliminin dışında başlıyor. İçeri hiç giremez: ıska.",
  },
  hit: {
    en: "The ray is in both slabs from t = {enter} to t = {exit}, so it hits the box at {at}.",
    tr: "Işın t = {enter} ile t = {exit} arasında iki dilimin de içinde; kutuya {at} noktasında çarpar.",
  },
  startsInside: {
    en: "The ray starts in both slabs, and so in the box: a hit at t = 0.",
    tr: "Işın iki dilimin, dolayısıyla kutunun içinde başlıyor: t = 0’da isabet.",
  },
  miss: {
    en: "The ray enters one slab at t = {enter}, after leaving the other at t = {exit}. It is never in both: a miss.",
    tr: "Işın bir dilimden t = {exit} anında çıkıyor, ötekine ancak t = {enter} anında giriyor. İkisinde birden hiç bulunmuyor: ıska.",
  },
  tooShort: {
    en: "The ray ends at t = 1, and would not have entered both slabs until t = {enter}: a miss.",
    tr: "Işın t = 1’de bitiyor; iki dilime de girmiş olması için t = {enter} gerekirdi: ıska.",
  },
  behind: {
    en: "The ray’s line left a slab at t = {exit}, before the ray starts: a miss.",
    tr: "Işının doğrusu bir dilimden t = {exit} anında, yani ışın başlamadan önce çıkmış: ıska.",
  },
} satisfies Record<string, Text>;

export const LEGEND: LegendEntry[] = [
  { label: { en: "x slab, upright", tr: "x dilimi, dikey" }, mark: "tint", color: "blue" },
  { label: { en: "y slab, level", tr: "y dilimi, yatay" }, mark: "tint", color: "amber" },
  { label: { en: "first hit", tr: "ilk isabet" }, mark: "target", color: "red" },
];
