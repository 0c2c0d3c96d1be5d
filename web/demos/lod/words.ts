import type { LegendEntry, Text } from "../../player/index.ts";

export const ABOUT = {
  title: { en: "Level of detail", tr: "Ayrıntı düzeyi" },
  summary: {
    en: "How much of the world needs fine detail? A quadtree that splits near the camera uses small tiles nearby and large tiles far away. Web maps name these tiles z/x/y, by level, column and row.",
    tr: "Dünyanın ne kadarını ayrıntılı çizmek gerekir? Kameranın yakınında bölünen bir dörtlü ağaç, yakında küçük, uzakta büyük karolar kullanır. Web haritaları bu karoları z/x/y (düzey, sütun, satır) diye adlandırır.",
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
  uniform: { en: "if all tiles were the smallest", tr: "hepsi en küçük karo olsaydı" },
  under: { en: "under the camera", tr: "kameranın altındaki" },
  rule: {
    en: "A tile splits in four when the camera is nearer than {detail} × the tile’s width.",
    tr: "Kameraya uzaklığı kendi eninin {detail} katından az olan karo dörde bölünür.",
  },
  saving: {
    en: "So {tiles} tiles cover the map instead of {uniform}. Level {level} adds {added} to the total.",
    tr: "Böylece haritaya {uniform} yerine {tiles} karo yeter. {level}. düzey, karo sayısını {added} artırır.",
  },
  noSaving: {
    en: "Here every tile is near enough, so all {tiles} are at level {level} and nothing is saved.",
    tr: "Burada her karo yeterince yakın. {tiles} karonun hepsi {level}. düzeyde olduğu için kazanç yok.",
  },
  flying: {
    en: "So the smallest tiles follow the camera, and the tiles far behind it merge again.",
    tr: "Böylece en küçük karolar kamerayı izler, geride kalanlar ise yeniden birleşir.",
  },
  root: {
    en: "Level 0 is one tile, 0/0/0, which covers the whole map. A split halves both sides, so every tile has the map’s shape: about 2 : 1 here, and square on a web map.",
    tr: "0. düzeyde bütün haritayı kaplayan tek bir karo vardır: 0/0/0. Bölünen karonun biçimi değişmez. Karolar burada yaklaşık 2 : 1 oranında, web haritalarında ise karedir.",
  },
  split: {
    en: "Level {level}: each tile near the camera splits in four.",
    tr: "{level}. düzey: kameraya yakın her karo dörde bölünür.",
  },
  naming: {
    en: "The children of {parent} are numbered by doubling its x and y, and adding 0 or 1. The camera is over {child}.",
    tr: "{parent} karosunun çocuklarını bulmak için x ve y ikiyle çarpılır, 0 ya da 1 eklenir. Kamera {child} karosunda.",
  },
  question: {
    en: "Using level {level} everywhere would take {uniform|tile|tiles}. How many does this map need?",
    tr: "Her yer {level}. düzeyde olsaydı {uniform} karo gerekirdi. Bu haritada kaç karo var?",
  },
} satisfies Record<string, Text>;

export const LEGEND: LegendEntry[] = [
  { label: { en: "camera", tr: "kamera" }, mark: "target", color: "red" },
  { label: { en: "tile (2 : 1, like the map)", tr: "karo (harita gibi 2 : 1)" }, mark: "tint", color: "blue" },
];

export const REFERENCE = {
  about: "Tiles of a 720 × 340 map that split near the camera, labelled z/x/y. Each step adds a level.",
  attributes: { depth: "the finest level", detail: "a tile splits when the camera is nearer than this many widths" },
  scenes: { pointer: "the camera follows the pointer", flight: "the camera moves by itself" },
  readout: {
    "tiles uniformTiles": "tiles shown, and tiles if all were at the finest level",
    cameraTile: 'the tile under the camera, as `"z/x/y"`',
  },
};
