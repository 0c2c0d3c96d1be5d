import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const lod = defineDemo({
  name: "lod",
  group: "trees",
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
  snippet: `import { lodTiles } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 1024, maxY: 1024 };
const tiles = lodTiles({ bounds, x: 10, y: 10, maxDepth: 5, detail: 0.5 });
tiles.length; // => 16
[tiles[1].z, tiles[1].x, tiles[1].y]; // => [5, 1, 0]`,
  controls,
  scenes: {
    pointer: { label: { en: "At the pointer", tr: "İmleçte" } },
    flight: {
      label: { en: "A flight", tr: "Uçuş" },
      hint: { en: "The camera flies by itself.", tr: "Kamera kendi kendine uçar." },
    },
  },
  presets: [
    { label: { en: "Level by level", tr: "Düzey düzey" }, step: 0 },
    { label: { en: "In a corner", tr: "Köşede" }, aim: { x: 10, y: 8 } },
    { label: { en: "More detail", tr: "Daha çok ayrıntı" }, values: { detail: 1 } },
    { label: { en: "Eight levels", tr: "Sekiz düzey" }, values: { depth: 8 } },
    { label: { en: "Fly over", tr: "Üzerinden uç" }, scene: "flight" },
  ],
  pointer: { x: 236, y: 112 },
  start,
});
