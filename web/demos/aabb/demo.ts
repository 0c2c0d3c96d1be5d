import { boxFrom, grown } from "../../kit/shapes.ts";
import { aabb, type Separation } from "../../lib/index.ts";
import {
  CANVAS,
  centerOf,
  choice,
  clamp,
  contains,
  defineDemo,
  numbers,
  type Point,
  type Run,
  range,
  type Stage,
} from "../../player/index.ts";
import { chainControls, startChain } from "./chain.ts";
import { AXIS_COLORS, drawDepth, drawNamedBox, drawPush, LEGENDS, sharedPart } from "./draw.ts";
import { startPlatformer } from "./platformer.ts";
import { spriteControls, startSprite } from "./sprite.ts";
import { startTunnel, tunnelControls } from "./tunnel.ts";
import { REFERENCE, PUSH_WORDS as WORDS } from "./words.ts";

const BOXES = { a: [230, 90, 380, 190], b: [290, 140, 510, 270] };

const controls = {
  axis: choice(
    { en: "Axis", tr: "Eksen" },
    { least: { en: "Least depth", tr: "En az derinlik" }, x: { en: "x", tr: "x" }, y: { en: "y", tr: "y" } },
    { live: true },
  ),
  share: range(
    { en: "A’s share of the push", tr: "İtmede A’nın payı" },
    { min: 0, max: 1, step: 0.25, value: 1, live: true },
  ),
  a: numbers(BOXES.a, { length: 4 }),
  b: numbers(BOXES.b, { length: 4 }),
  ...tunnelControls,
  ...chainControls,
  ...spriteControls,
};

const AXES = ["x", "y"] as const;
/** The depth on x, the depth on y, and the push. */
const STEPS = 3;
/** Boxes are dragged within this. Its margin shows where a push at the edge goes. */
const FIELD = grown(CANVAS, -24);

function startPush(stage: Stage<typeof controls>): Run {
  const { settings } = stage;
  const boxes = () => [boxFrom(settings.a), boxFrom(settings.b)];
  const nameAt = (at: Point) => (["a", "b"] as const).find((name) => contains(grown(boxFrom(settings[name]), 6), at));

  function conclude({ normalX, depth }: Separation, [x, y]: number[]): string {
    const { width, height } = aabb.toRect(sharedPart(boxFrom(settings.a), boxFrom(settings.b)));
    const [axis, other, otherDepth, thin, thick] = normalX
      ? ["x", "y", y, height, width]
      : ["y", "x", x, width, height];
    const forced = depth > otherDepth ? WORDS.forcedFar : WORDS.forced;
    const least = x === y ? WORDS.tie : thin < thick ? WORDS.thin : WORDS.least;
    const { share } = settings;
    const fillers = { x, y, axis, other, depth, otherDepth, thin, a: depth * share, b: depth * (1 - share) };
    const moves = share === 1 ? WORDS.aMoves : share === 0 ? WORDS.bMoves : WORDS.bothMove;
    return `${stage.say(settings.axis === "least" ? least : forced, fillers)} ${stage.say(moves, fillers)}`;
  }

  return {
    grab(from) {
      const name = nameAt(from);
      if (!name) return undefined;
      const { minX, minY, maxX, maxY } = boxFrom(settings[name]);
      return (to) => {
        const dx = clamp(Math.round(to.x - from.x), Math.min(0, FIELD.minX - minX), Math.max(0, FIELD.maxX - maxX));
        const dy = clamp(Math.round(to.y - from.y), Math.min(0, FIELD.minY - minY), Math.max(0, FIELD.maxY - maxY));
        stage.set(name, [minX + dx, minY + dy, maxX + dx, maxY + dy]);
      };
    },
    handles() {
      const [a, b] = boxes();
      // A may lie over the middle of B.
      const onB = [centerOf(b), { x: b.maxX, y: b.maxY }, { x: b.minX, y: b.minY }].find((at) => nameAt(at) === "b");
      return onB ? [centerOf(a), onB] : [centerOf(a)];
    },
    draw(pen) {
      const { axis, share } = settings;
      const [a, b] = boxes();
      const ways = AXES.map((one) => aabb.separate(a, b, { axis: one }));
      const depths = ways.map((way) => way?.depth ?? 0);
      const push = aabb.separate(a, b, { axis, share });
      const taken = stage.step(push ? STEPS : 0) ?? (stage.guess === "asking" ? 0 : STEPS);

      if (push) pen.box(sharedPart(a, b), { fill: "red", alpha: 0.35 });
      drawNamedBox(pen, "B", b);
      drawNamedBox(pen, "A", a);
      if (push && taken === STEPS && share > 0) drawPush(pen, a, push.a);
      if (push && taken === STEPS && share < 1) drawPush(pen, b, push.b);
      for (const way of ways.slice(0, taken)) if (way) drawDepth(pen, stage, a, sharedPart(a, b), way);

      function explain(): string {
        if (!push) return stage.say(aabb.overlaps(grown(a, 1e-9), b) ? WORDS.touching : WORDS.apart);
        if (taken === STEPS) return conclude(push, depths);
        return stage.say(taken ? WORDS.depth : WORDS.overlap, { axis: AXES[taken - 1], depth: depths[taken - 1] });
      }
      const { normalX = 0, normalY = 0, depth = 0 } = push ?? {};
      return {
        readout: { overlaps: push !== null, depthX: depths[0], depthY: depths[1], normalX, normalY, depth },
        counts: [
          { label: WORDS.depthX, value: taken >= 1 ? depths[0] : "?", color: AXIS_COLORS[0] },
          { label: WORDS.depthY, value: taken >= 2 ? depths[1] : "?", color: AXIS_COLORS[1] },
          { label: WORDS.push, value: taken === STEPS ? depth : "?", color: "green" },
        ],
        legend: LEGENDS.push,
        sentence: explain(),
        question: stage.say(push ? WORDS.overlap : WORDS.question),
      };
    },
  };
}

const STARTS = {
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
    en: "When two boxes overlap, push them apart along the axis where the overlap is least deep. In a tile map, test only the tiles that a box can reach. Test the whole path of a fast box, so that it cannot jump over a wall.",
    tr: "İki kutu çakışınca onları derinliğin en az olduğu eksende iterek ayırın. Karo haritasında yalnızca kutunun ulaşabileceği karoları test edin. Hızlı bir kutu duvarı atlamasın diye bütün yolunu test edin.",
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
  reference: REFERENCE,
  controls,
  main: ["scene", "axis", "share", "speed", "crates", "iterations", "angle"],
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
        en: "Hold Left or Right to run. Press Jump or tap the picture to jump. To use the keyboard, click the picture first.",
        tr: "Koşmak için Sol’u ya da Sağ’ı basılı tutun. Zıplamak için Zıpla’ya ya da resme dokunun. Klavye için önce resme tıklayın.",
      },
    },
    tunnel: {
      label: { en: "Tunnelling", tr: "Tünelleme" },
      show: ["speed"],
      description: {
        en: "A bullet’s position at each step on its way to a thin wall, once without a swept test and once with it.",
        tr: "İnce bir duvara doğru giden merminin her adımdaki konumu, süpürme testi kapalıyken ve açıkken gösteriliyor.",
      },
    },
    chain: {
      label: { en: "A chain", tr: "Zincir" },
      show: ["crates", "iterations"],
      description: {
        en: "A row of overlapping crates between two walls, drawn again after each pass that pushes them apart.",
        tr: "İki duvar arasında birbirine girmiş bir sıra sandık var. Sıra, her ayırma turundan sonra yeniden çiziliyor.",
      },
    },
    sprite: {
      label: { en: "A rotating sprite", tr: "Dönen görsel" },
      show: ["angle"],
      description: {
        en: "A ship rotates inside an axis-aligned box, which grows and shrinks to contain it.",
        tr: "Bir gemi dönüyor. Onu saran, eksenlere hizalı kutu büyüyüp küçülüyor.",
      },
    },
  },
  presets: [
    { label: { en: "Both move equally", tr: "İkisi de eşit itilir" }, scene: "push", values: { ...BOXES, share: 0.5 } },
    {
      label: { en: "A thin box in the floor", tr: "Zeminde ince kutu" },
      scene: "push",
      values: { a: [340, 130, 364, 250], b: [110, 190, 610, 310], axis: "least" },
    },
    {
      label: { en: "Only touching", tr: "Yalnızca değiyor" },
      scene: "push",
      values: { ...BOXES, a: [230, 40, 380, 140] },
    },
    { label: { en: "Play", tr: "Oyna" }, scene: "platformer", plays: true },
    { label: { en: "A fast bullet", tr: "Hızlı mermi" }, scene: "tunnel", values: { speed: 100 } },
    { label: { en: "A slow bullet", tr: "Yavaş mermi" }, scene: "tunnel", values: { speed: 25 } },
    { label: { en: "A chain with no room", tr: "Sığmayan zincir" }, scene: "chain", values: { crates: 12 } },
  ],
  start: (stage) => STARTS[stage.scene as keyof typeof STARTS](stage),
});
