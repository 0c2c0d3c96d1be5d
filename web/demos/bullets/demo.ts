import { defineDemo } from "../../player/index.ts";
import { controls } from "./controls.ts";
import { start } from "./run.ts";

export const bullets = defineDemo({
  name: "bullets",
  group: "choosing",
  title: { en: "Bullets and enemies", tr: "Mermiler ve düşmanlar" },
  summary: {
    en: "Thousands of bullets, hundreds of enemies, sixty times a second. A grid makes it easy, until one enemy is huge or all of them stand on one spot.",
    tr: "Binlerce mermi, yüzlerce düşman, saniyede altmış kez. Izgarayla bu kolaydır; ta ki bir düşman dev olana ya da hepsi aynı yere yığılana dek.",
  },
  description: {
    en: "Tiny bullets fly among ring-shaped enemies on a grid. A bullet inside an enemy is marked as a hit.",
    tr: "Izgara üzerinde, halka biçimli düşmanların arasında küçük mermiler uçuyor. Bir düşmanın içindeki mermi isabet olarak işaretli.",
  },
  hint: {
    en: "Click to set off an explosion. G switches between the grid and brute force.",
    tr: "Patlatmak için tıklayın. G tuşu ızgara ile kaba kuvvet arasında geçiş yapar.",
  },
  snippet: `import { BruteForce, Grid } from "spacepart";

const bounds = { minX: 0, minY: 0, maxX: 720, maxY: 340 };
const enemies = new Grid({ cellSize: 20, bounds }).loadCircles([50, 50, 5,  300, 90, 5]);
const bullets = new BruteForce().loadPoints([10, 10,  52, 51,  600, 200]);
[...enemies.pairsWith(bullets)]; // => [0, 1]
enemies.stats.itemsTested; // => 1`,
  controls,
  scenes: {
    battle: { label: { en: "Battle", tr: "Çatışma" } },
    boss: { label: { en: "The boss", tr: "Bölüm sonu canavarı" }, values: { bullets: 2000, enemies: 100 } },
    heap: { label: { en: "One heap", tr: "Tek yığın" }, values: { bullets: 1000, enemies: 60 } },
  },
  presets: [
    { label: { en: "Brute force", tr: "Kaba kuvvetle" }, values: { method: "brute" } },
    { label: { en: "2,000 against 500", tr: "500’e karşı 2.000" }, values: { bullets: 2000, enemies: 500 } },
    { label: { en: "100,000 bullets", tr: "100.000 mermi" }, values: { bullets: 100_000 } },
    { label: { en: "An explosion", tr: "Bir patlama" }, values: { blast: [350, 170] } },
    { label: { en: "Boss-sized cells", tr: "Canavar boyu hücreler" }, scene: "boss", values: { "cell-size": 240 } },
  ],
  start,
});
