import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Level of detail", tr: "Ayrıntı düzeyi" },
  summary: {
    en: "How much of the world needs fine detail? A quadtree that splits near the camera keeps the ground close by fine and the far ground coarse. Web maps name its tiles z/x/y.",
    tr: "Dünyanın ne kadarı ince ayrıntı ister? Kameraya yakın yerde bölünen bir dörtlü ağaç, yakını ayrıntılı, uzağı kaba tutar. Web haritaları bu karoları z/x/y diye adlandırır.",
  },
  description: {
    en: "A map of labelled tiles that get smaller and bluer towards the camera.",
    tr: "Kameraya yaklaştıkça küçülüp mavileşen, etiketli karolardan oluşan bir harita.",
  },
  hint: {
    en: "The camera follows the pointer. Scroll or pinch to read the small tiles.",
    tr: "Kamera imleci izler. Küçük karoları okumak için tekerlekle ya da iki parmakla yakınlaştırın.",
  },
};

export const WORDS = {
  tiles: { en: "{|tile|tiles}", tr: "karo" },
  uniform: { en: "at this level everywhere", tr: "her yer bu düzeyde olsa" },
  under: { en: "under the camera", tr: "kameranın altındaki" },
  rule: {
    en: "A tile splits in four when the camera is nearer than {detail} × its width.",
    tr: "Karo, kameraya kendi genişliğinin {detail} katından yakınsa dörde bölünür.",
  },
  saving: {
    en: "So {tiles} tiles cover the map, not {uniform}: level {level} adds {added} instead of quadrupling them.",
    tr: "Harita {uniform} yerine {tiles} karoyla kaplanır: {level}. düzey sayıyı dörde katlamak yerine {added} karo ekler.",
  },
  noSaving: {
    en: "Here every tile is near enough, so all {tiles} are of level {level} and nothing is saved.",
    tr: "Burada her karo yeterince yakın; {tiles} karonun hepsi {level}. düzeyde, yani kazanç yok.",
  },
  flying: {
    en: "So the finest tiles travel with the camera, and what falls far behind it merges again.",
    tr: "Böylece en ince karolar kamerayla birlikte yol alır; iyice geride kalanlar yeniden birleşir.",
  },
  root: {
    en: "Level 0 is one tile, 0/0/0: the whole map. A split halves both sides, so every tile has the map’s shape: about 2 : 1 here, and square on a web map.",
    tr: "0. düzey tek karodur, 0/0/0: haritanın tamamı. Bölünme iki kenarı da yarılar; her karo haritanın biçimindedir: burada yaklaşık 2 : 1, web haritalarında kare.",
  },
  split: {
    en: "Level {level}: each tile near the camera splits in four.",
    tr: "{level}. düzey: kameraya yakın her karo dörde bölünür.",
  },
  naming: {
    en: "The children of {parent} have twice its x and y, plus 0 or 1, and the camera is over {child}.",
    tr: "{parent} karosunun çocuklarında x ve y iki katına çıkar, 0 ya da 1 eklenir; kamera {child} üzerindedir.",
  },
  question: {
    en: "Level {level} everywhere would take {uniform|tile|tiles}. How many does this map take?",
    tr: "Her yer {level}. düzeyde olsaydı {uniform} karo gerekirdi. Bu harita kaç karo tutar?",
  },
} satisfies Record<string, Text>;

export const LEGEND: LegendEntry[] = [
  { label: { en: "camera", tr: "kamera" }, mark: "target", color: "red" },
  { label: { en: "tile, 2 : 1 like the map", tr: "karo; harita gibi 2 : 1" }, mark: "tint", color: "blue" },
];

export const REFERENCE = {
  about:
    "Tiles that split near the camera, labelled z/x/y. Each has the shape of the 720 × 340 map. The steps go down level " +
    "by level. It zooms, and a still picture magnifies the tiles at the camera if they are too small to label.",
  attributes: { depth: "the finest level", detail: "a tile splits when the camera is nearer than this many widths" },
  scenes: { pointer: "the camera follows the pointer", flight: "the camera moves by itself" },
  readout: {
    "tiles uniformTiles": "the tiles shown, and how many the finest level would take everywhere",
    cameraTile: 'the tile under the camera, as `"z/x/y"`',
  },
};
