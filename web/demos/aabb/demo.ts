import { defineDemo, type Run } from "../../player/index.ts";
import { startChain } from "./chain.ts";
import { type AabbStage, controls } from "./controls.ts";
import { startPlatformer } from "./platformer.ts";
import { startPush } from "./push.ts";
import { startSprite } from "./sprite.ts";
import { startTunnel } from "./tunnel.ts";

const STARTS: Record<string, (stage: AabbStage) => Run> = {
  push: startPush,
  platformer: startPlatformer,
  tunnel: startTunnel,
  chain: startChain,
  sprite: startSprite,
};

export const boxCollision = defineDemo({
  name: "aabb",
  group: "collision",
  title: { en: "Box collision", tr: "Kutu çarpışması" },
  summary: {
    en: "Two boxes overlap: what now? Push them apart along the axis of least depth. In a tile map, test only the tiles that a box covers, and sweep a fast box so that it cannot jump a wall.",
    tr: "İki kutu çakıştı; şimdi ne olacak? Derinliğin en az olduğu eksende ayırın. Karo haritasında yalnızca kutunun kapladığı karolara bakın; hızlı kutuyu, duvarı atlayamasın diye süpürerek ilerletin.",
  },
  description: {
    en: "Two overlapping boxes, the depth of the overlap on each axis, and where the push puts them.",
    tr: "Çakışan iki kutu, çakışmanın her eksendeki derinliği ve itmeden sonra kutuların yeri.",
  },
  snippet: `import { aabb, TileMap } from "spacepart";

const floor = aabb.fromRect(0, 0, 100, 20);
aabb.separate(aabb.fromRect(40, -5, 2, 10), floor).depth; // => 5

const map = new TileMap({ columns: 4, rows: 1, tileSize: 16, solid: [0, 0, 0, 1] });
map.moveBox(aabb.fromRect(0, 0, 12, 12), 1000, 0).box.maxX; // => 48`,
  controls,
  scenes: {
    push: {
      label: { en: "Push apart", tr: "İterek ayırma" },
      show: ["axis", "share"],
      hint: { en: "Drag either box.", tr: "Kutuları sürükleyin." },
    },
    platformer: {
      label: { en: "Platformer", tr: "Platform oyunu" },
      show: [],
      description: {
        en: "A box runs and jumps through a level of tiles while the camera follows. The tiles that it covers are marked.",
        tr: "Bir kutu, kamera onu izlerken karolardan oluşan bir bölümde koşup zıplıyor. Kapladığı karolar işaretli.",
      },
      hint: {
        en: "Click the picture, then run with ← → or A and D, and jump with ↑ or W. A tap jumps too.",
        tr: "Resme tıklayın; ← → ya da A ve D ile koşun, ↑ ya da W ile zıplayın. Dokunmak da zıplatır.",
      },
    },
    tunnel: {
      label: { en: "Tunnelling", tr: "Tünelleme" },
      show: ["speed"],
      description: {
        en: "A bullet’s place at each step on its way to a thin wall, once with the sweep off and once with it on.",
        tr: "İnce bir duvara giden merminin her adımdaki yeri: bir kez süpürme kapalıyken, bir kez açıkken.",
      },
    },
    chain: {
      label: { en: "A chain", tr: "Zincir" },
      show: ["crates", "iterations"],
      description: {
        en: "A row of overlapping crates between two walls, drawn again after each pass that pushes them apart.",
        tr: "İki duvar arasında birbirine girmiş bir sıra sandık; ayıran her turdan sonra yeniden çizilmiş.",
      },
    },
    sprite: {
      label: { en: "A rotating sprite", tr: "Dönen görsel" },
      show: ["angle"],
      description: {
        en: "A ship turns inside an upright box that grows and shrinks to hold it.",
        tr: "Bir gemi, onu içine alacak şekilde büyüyüp küçülen dik bir kutunun içinde dönüyor.",
      },
    },
  },
  presets: [
    { label: { en: "Each by half", tr: "Yarı yarıya" }, values: { share: 0.5 } },
    {
      label: { en: "A thin box in the floor", tr: "Zeminde ince kutu" },
      values: { a: [340, 130, 364, 250], b: [110, 190, 610, 310] },
    },
    { label: { en: "Only touching", tr: "Yalnızca değiyor" }, values: { a: [230, 40, 380, 140] } },
    { label: { en: "Play", tr: "Oyna" }, scene: "platformer" },
    { label: { en: "A fast bullet", tr: "Hızlı mermi" }, scene: "tunnel", step: 0 },
    { label: { en: "A slow bullet", tr: "Yavaş mermi" }, scene: "tunnel", values: { speed: 25 } },
    { label: { en: "A chain with no room", tr: "Yeri olmayan zincir" }, scene: "chain", values: { crates: 12 } },
  ],
  start: (stage) => STARTS[stage.scene](stage),
});
