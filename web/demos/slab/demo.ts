import { WORDS as OWN } from "../../kit/example/words.ts";
import { boxFrom } from "../../kit/shapes.ts";
import { aabb } from "../../lib/index.ts";
import {
  type Box,
  type Count,
  centerOf,
  clamp,
  contains,
  cornersOf,
  type Drag,
  defineDemo,
  digitsToTellApart,
  keepInside,
  lessonControls,
  numbers,
  type Point,
  type Run,
  type Stage,
  say,
  seededRandom,
  sheetControls,
} from "../../player/index.ts";
import { type Band, type Cast, drawCast, pointAt, VIEW } from "./draw.ts";
import { generate } from "./generate.ts";
import { divisionsOf, extremesOf, STEPS, slabLesson } from "./lesson.ts";
import { LEGEND, REFERENCE, WORDS } from "./words.ts";

const RAY_AREA: Box = { minX: -0.5, minY: -0.75, maxX: 10.25, maxY: 6.25 };
const BOX_AREA: Box = { minX: -1, minY: -1, maxX: 10.5, maxY: 6.75 };
const GRIP = 0.5;
/** As many as a link keeps. */
const DECIMALS = 4;
const [RAY, LEVEL_RAY] = [
  [0, 0, 10, 5],
  [0, 2, 10, 2],
];
const [BOX, LOW_BOX] = [
  [4, 1, 6, 4],
  [4, 3.5, 6, 5],
];

const controls = {
  ray: numbers(RAY, { length: 4 }),
  box: numbers(BOX, { length: 4 }),
  ...lessonControls,
  ...sheetControls,
};
const leftToSeed = numbers([], { length: 4 });

type SlabStage = Stage<typeof controls>;

/** The seed fills in what the scene leaves empty. On a sheet, any seed but the first also replaces the worked example. */
function numbersOf({ settings: { ray, box, sheet }, seed }: SlabStage): { ray: number[]; box: number[] } {
  const generated = generate(seededRandom(seed));
  if (sheet !== "off" && seed !== 1 && String([ray, box]) === String([RAY, BOX])) return generated;
  return { ray: ray.length > 0 ? ray : generated.ray, box: box.length > 0 ? box : generated.box };
}

/** The latest entry and the earliest exit of the ray's endless line: before they are clamped to 0 and 1. */
const unclamped = (spans: number[][]) => ({
  latest: Math.max(...spans.map(([enter]) => enter)),
  earliest: Math.min(...spans.map(([, exit]) => exit)),
});

function explainBand(stage: SlabStage, cast: Cast, band: Band): string {
  const { axis, min, max, times } = band;
  const [enter, exit] = times;
  const [first = "", second = ""] = divisionsOf(stage, cast, band);
  const text = enter > exit ? WORDS.neverIn : enter === -Infinity ? WORDS.alwaysIn : WORDS.crosses;
  return stage.say(text, { axis, min, max, first, second, enter: cast.time(enter), exit: cast.time(exit) });
}

function explain(stage: SlabStage, cast: Cast): string {
  const { from, to, bands, verdict, time } = cast;
  if (bands.length === 0) return stage.say(WORDS.start, { from, to });
  const never = bands.find(({ times }) => times[0] === Infinity);
  if (!verdict || never) return explainBand(stage, cast, (verdict && never) ?? bands[bands.length - 1]);
  const { hit, enter, exit, slabX, slabY } = verdict;
  const always = bands.filter(({ times }) => times[0] === -Infinity);
  if (always.length === 2) return stage.say(WORDS.noLength);
  const { latest, earliest } = unclamped([slabX, slabY]);
  const clamps = latest < 0 ? [WORDS.entryClamped, WORDS.bothClamped] : [undefined, WORDS.exitClamped];
  const miss = latest > earliest ? WORDS.miss : exit < 0 ? WORDS.behind : WORDS.tooShort;
  const outcome = hit !== enter <= exit ? WORDS.grazes : !hit ? miss : enter === 0 ? WORDS.startsInside : WORDS.hit;
  const times = { latest: time(latest), earliest: time(earliest), enter: time(enter), exit: time(exit) };
  const fillers = { ...times, axis: always[0]?.axis, at: pointAt(cast, enter) };
  return [always[0] && WORDS.parallel, clamps[Number(earliest > 1)], outcome]
    .flatMap((text) => (text ? stage.say(text, fillers) : []))
    .join(" ");
}

const givenOf = ({ language }: SlabStage, { from, to, box }: Cast): string[] => [
  say(language, WORDS.givenRay, { from, to }, DECIMALS),
  say(language, WORDS.givenBox, cornersOf(box), DECIMALS),
];

function countsOf({ verdict, time }: Cast): Count[] {
  if (!verdict) return [WORDS.enter, WORDS.exit].map((label) => ({ label, value: "?" }));
  const { hit, enter, exit, slabX, slabY } = verdict;
  const { latest, earliest } = unclamped([slabX, slabY]);
  const sign = hit !== enter <= exit ? "≈" : hit ? "≤" : ">";
  return [
    { label: latest < 0 ? WORDS.enterAtStart : WORDS.enter, value: time(enter) },
    { label: earliest > 1 ? WORDS.exitAtEnd : WORDS.exit, value: time(exit) },
    {
      label: hit ? WORDS.hitWord : WORDS.missWord,
      value: `${time(enter)} ${sign} ${time(exit)}`,
      color: hit ? "red" : "ink",
    },
  ];
}

/** To quarters, which keeps the numbers short and lets a hand make the ray exactly parallel. */
const snapped = (value: number): number => Math.round(4 * value) / 4;

/** A box that was written to stick out may come in, but go no further out. */
const shift = (by: number, least: number, most: number) => clamp(snapped(by), Math.min(0, least), Math.max(0, most));

function grab(stage: SlabStage, at: Point): Drag | undefined {
  const { ray, box: sides } = numbersOf(stage);
  const end = [2, 0].find((i) => Math.hypot(ray[i] - at.x, ray[i + 1] - at.y) < GRIP);
  const box = boxFrom(sides);
  if (end === undefined && !contains(box, at)) return undefined;
  return (to) => {
    const { x, y } = keepInside(RAY_AREA, to);
    const dx = shift(to.x - at.x, BOX_AREA.minX - box.minX, BOX_AREA.maxX - box.maxX);
    const dy = shift(to.y - at.y, BOX_AREA.minY - box.minY, BOX_AREA.maxY - box.maxY);
    if (end === undefined) stage.set("box", [box.minX + dx, box.minY + dy, box.maxX + dx, box.maxY + dy]);
    else stage.set("ray", ray.with(end, snapped(x)).with(end + 1, snapped(y)));
  };
}

function start(stage: SlabStage): Run {
  const shapes = () => {
    const { ray, box } = numbersOf(stage);
    const [x0, y0, x1, y1] = ray;
    return { from: { x: x0, y: y0 }, to: { x: x1, y: y1 }, box: boxFrom(box) };
  };
  const isExercise = () => stage.scene === "own" || stage.settings.sheet !== "off";
  stage.look(VIEW);
  return {
    grab: (at) => grab(stage, at),
    handles: () => [shapes().from, shapes().to, centerOf(shapes().box)],
    draw(pen) {
      const { from, to, box } = shapes();
      const slabs = aabb.raycast(box, from.x, from.y, to.x, to.y);
      const bands: Band[] = [
        { axis: "x", min: box.minX, max: box.maxX, times: slabs.slabX },
        { axis: "y", min: box.minY, max: box.maxY, times: slabs.slabY },
      ];
      const digits = digitsToTellApart([0, 1, ...Object.values(unclamped([slabs.slabX, slabs.slabY]))]);
      const time = (t: number) => stage.number(t, digits);
      const whole = { from, to, box, bands, verdict: slabs, time };
      const after = (taken: number): Cast =>
        taken < STEPS ? { ...whole, bands: bands.slice(0, taken), verdict: undefined } : whole;
      const captionOf = (taken: number) => {
        const [latest, earliest] = extremesOf(stage, whole);
        const isWorked = taken === STEPS && [...slabs.slabX, ...slabs.slabY].every(Number.isFinite);
        return [isWorked ? stage.say(WORDS.extremes, { latest, earliest }) : [], explain(stage, after(taken))]
          .flat()
          .join(" ");
      };
      stage.teach(slabLesson(stage, whole, captionOf));
      const step = stage.step(STEPS);
      const cast = after(step ?? (stage.guess === "asking" ? 0 : STEPS));
      drawCast(pen, stage, cast);
      return {
        readout: { ...slabs },
        counts: countsOf(cast),
        legend: [LEGEND.x, LEGEND.y, ...(cast.verdict?.hit ? [LEGEND.hit] : [])],
        sentence: step === undefined ? explain(stage, cast) : captionOf(step),
        question: stage.say(WORDS.question),
        given: isExercise() ? givenOf(stage, whole) : undefined,
        task: stage.say(WORDS.task),
      };
    },
  };
}

export const slab = defineDemo({
  name: "slab",
  group: "trees",
  title: { en: "Slab test", tr: "Dilim testi" },
  summary: {
    en: "Does the ray hit the box? A box is the overlap of two strips, called slabs. The ray is inside each slab for a range of t, and it hits the box only if those ranges overlap.",
    tr: "Işın kutuya çarpıyor mu? Kutu, dilim denen iki şeridin kesişimidir. Işın her dilimde bir t aralığı boyunca kalır ve yalnızca bu iki aralık örtüşürse kutuya çarpar.",
  },
  description: {
    en: "A ray crosses a vertical and a horizontal slab, which overlap in a box. Beside them, bars show when the ray is in each slab.",
    tr: "Bir ışın, bir kutuda kesişen dikey ve yatay iki şeridi geçiyor. Yandaki çubuklar ışının her şeritte ne zaman olduğunu gösteriyor.",
  },
  hint: { en: "Drag the box, or either end of the ray.", tr: "Kutuyu ya da ışının uçlarını sürükleyin." },
  snippet: `import { aabb } from "spacepart";

const box = { minX: 4, minY: 1, maxX: 6, maxY: 4 };
const { hit, enter, slabX, slabY } = aabb.raycast(box, 0, 0, 10, 5);
slabX; // => [0.4, 0.6]
slabY; // => [0.2, 0.8]
[hit, enter]; // => [true, 0.4]`,
  reference: REFERENCE,
  controls,
  main: ["scene"],
  scenes: {
    hit: { label: { en: "First box", tr: "Birinci kutu" } },
    miss: { label: { en: "Second box", tr: "İkinci kutu" }, values: { box: LOW_BOX } },
    parallel: { label: { en: "A parallel ray", tr: "Paralel ışın" }, values: { ray: LEVEL_RAY } },
    own: { label: OWN.scene, controls: { ray: leftToSeed, box: leftToSeed }, decimals: DECIMALS },
  },
  presets: [
    { label: { en: "Example of a hit", tr: "İsabet örneği" }, scene: "hit", values: { ray: RAY, box: BOX }, step: 0 },
    {
      label: { en: "Example of a miss", tr: "Iska örneği" },
      scene: "miss",
      values: { ray: RAY, box: LOW_BOX },
      step: 0,
    },
    {
      label: { en: "Parallel, inside", tr: "Paralel, içeride" },
      scene: "parallel",
      values: { ray: LEVEL_RAY, box: BOX },
    },
    {
      label: { en: "Parallel, outside", tr: "Paralel, dışarıda" },
      scene: "parallel",
      values: { ray: [0, 5, 10, 5], box: BOX },
    },
    { label: { en: "From inside", tr: "İçeriden" }, scene: "hit", values: { ray: [5, 2, 10, 5], box: BOX } },
    { label: { en: "Too short", tr: "Çok kısa" }, scene: "hit", values: { ray: [0, 0, 3, 1.5], box: BOX } },
  ],
  start,
});
