import type { Text } from "../../player/index.ts";

export const WORDS = {
  tiles: { en: "{|tile|tiles}", tr: "karo" },
  uniform: { en: "at this level everywhere", tr: "her yer bu düzeyde olsa" },
  under: { en: "under the camera", tr: "kameranın altındaki" },
  summary: {
    en: "A tile splits when the camera is nearer than {detail} × its width. So the map takes {tiles|tile|tiles}, where level {level} everywhere would take {uniform}.",
    tr: "Kamera bir karoya, genişliğinin {detail} katından daha yakınsa karo bölünür. Böylece harita {tiles} karoyla kaplanır; her yer {level}. düzeyde olsaydı {uniform} karo gerekirdi.",
  },
  root: { en: "Level 0 is one tile, 0/0/0: the whole map.", tr: "0. düzey tek bir karodur, 0/0/0: haritanın tamamı." },
  split: {
    en: "Level {level}: each tile near the camera splits in four. The children of {parent} have twice its x and y, plus 0 or 1, and the camera is over {child}.",
    tr: "{level}. düzey: kameraya yakın her karo dörde bölünür. {parent} karosunun çocuklarında x ve y iki katına çıkar, 0 ya da 1 eklenir; kamera {child} üzerindedir.",
  },
  question: {
    en: "Level {level} everywhere would take {uniform|tile|tiles}. How many does this map take?",
    tr: "Her yer {level}. düzeyde olsaydı {uniform} karo gerekirdi. Bu harita kaç karo tutuyor?",
  },
} satisfies Record<string, Text>;
