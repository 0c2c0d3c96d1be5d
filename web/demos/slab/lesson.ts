import slabC from "../../../c/geometry/ray.h" with { functions: "sp_slab sp_slab_test" };
import { PLAIN_BVH } from "../../kit/listings/modules.ts";
import { roundPointIn, TRACE_COLUMNS, unbroken } from "../../kit/working.ts";
import type { Slabs } from "../../lib/index.ts";
import type { Box, Lesson, Question, Random, Stage, Text, Working } from "../../player/index.ts";
import type { Band, Cast } from "./draw.ts";
import { WORDS as CAPTIONS } from "./words.ts";

/** The x slab, the y slab, and the verdict. */
export const STEPS = 3;

const WORDS = {
  parallel: { en: "parallel", tr: "paralel" },
  latest: { en: "max(0, {x}, {y}) = {t}", tr: "max(0; {x}; {y}) = {t}" },
  earliest: { en: "min(1, {x}, {y}) = {t}", tr: "min(1; {x}; {y}) = {t}" },
  hit: { en: "hit", tr: "isabet" },
  miss: { en: "miss", tr: "ıska" },
  askBand: {
    en: "The ray runs from {from} to {to}. For which t is its line between {axis} = {min} and {axis} = {max}?",
    tr: "Işın {from} noktasından {to} noktasına gidiyor. Doğrusu hangi t değerlerinde {axis} = {min} ile {axis} = {max} arasında?",
  },
  askVerdict: {
    en: "Take the latest entry and the earliest exit. Does the ray hit the box, and if so, at what t?",
    tr: "En geç girişi ve en erken çıkışı alın. Işın kutuya çarpıyor mu? Çarpıyorsa t kaç?",
  },
  hitAt: { en: "hit at {t}", tr: "isabet, t = {t}" },
} satisfies Record<string, Text>;

/** A cast with both its bands and its verdict. */
type Whole = Cast & { verdict: Slabs };

/** "(4 − 0) / 10 = 0.4" for each side, the one that is met first at the front. None for a parallel ray. */
export function divisionsOf(stage: Stage, { from, to, time }: Cast, { axis, min, max, times }: Band): string[] {
  const [start, delta] = [from[axis], to[axis] - from[axis]];
  const term = (value: number) => (value < 0 ? `(${stage.number(value, 4)})` : stage.number(value, 4));
  const sides = delta === 0 ? [] : delta > 0 ? [min, max] : [max, min];
  return sides.map((side, at) =>
    unbroken(`(${stage.number(side, 4)} − ${term(start)}) / ${term(delta)} = ${time(times[at])}`),
  );
}

/** "max(0, 0.4, 0.2) = 0.4" and the same for the exit. */
export const extremesOf = (stage: Stage, { time, verdict: { slabX, slabY, enter, exit } }: Whole): string[] =>
  [WORDS.latest, WORDS.earliest].map((text, at) =>
    unbroken(stage.say(text, { x: time(slabX[at]), y: time(slabY[at]), t: time([enter, exit][at]) })),
  );

/** A ray whose extent divides evenly, in any direction, and a box near it. */
function another(random: Random) {
  const within = (box: Box) => roundPointIn(random, box);
  const pick = (values: number[]) => values[Math.floor(random() * values.length)];
  const [across, down] = [pick([5, 8, 10, 10]), pick([0, 2, 4, 4, 5, 5])];
  const { x, y } = within({ minX: 0, minY: 0, maxX: 10 - across, maxY: 6 - down });
  const [xs, ys] = [
    [x, x + across],
    [y, y + down],
  ].map((ends) => (random() < 0.3 ? ends.reverse() : ends));
  const corner = within({ minX: x + 1, minY: 0, maxX: x + across - 3, maxY: 4 });
  const box = [corner.x, corner.y, corner.x + pick([1, 2]), corner.y + pick([1, 2])];
  return { values: { ray: [xs[0], ys[0], xs[1], ys[1]], box } };
}

export function slabLesson(stage: Stage, cast: Whole, captionOf: (step: number) => string): Lesson {
  const { say } = stage;
  const { from, to, bands, verdict, time } = cast;
  const spanOf = ([enter, exit]: number[]) =>
    say(enter > exit ? CAPTIONS.never : enter === -Infinity ? CAPTIONS.always : CAPTIONS.span, {
      from: time(enter),
      to: time(exit),
    });

  function bandWorking(band: Band): Working {
    const { axis, min, max, times } = band;
    const given = { min, max, start: from[axis], delta: to[axis] - from[axis] };
    const plain = { low: min, high: max, start: given.start, delta: given.delta };
    const [atMin, atMax] = given.delta < 0 ? times.toReversed() : times;
    const rows = [
      [say(CAPTIONS.slab, { axis }), divisionsOf(stage, cast, band).join("\n") || say(WORDS.parallel), spanOf(times)],
    ];
    if (given.delta === 0) return { c: ["if (delta == 0)", given], plain: ["parallel", plain], rows };
    return {
      c: ["double at_min =", { ...given, at_min: atMin, at_max: atMax }],
      plain: ["divide", { ...plain, atLow: atMin, atHigh: atMax }],
      rows,
    };
  }

  function workingOf(step: number): Working {
    if (step < STEPS) return step === 0 ? { rows: [] } : bandWorking(bands[step - 1]);
    const { hit, enter, exit } = verdict;
    return {
      c: ["return (sp_slabs)", { enter, exit }],
      plain: ["overlap", { enter, leave: exit }],
      rows: [[say(CAPTIONS.both), extremesOf(stage, cast).join("\n"), say(hit ? WORDS.hit : WORDS.miss)]],
    };
  }

  /** The options stand in the order of their text, which says nothing of the right one. */
  function choose(after: number, text: string, right: string, slips: string[]): Question {
    const labels = [...new Set([right, ...slips])].sort();
    const options = labels.map((label, at) => ({ name: String(at), label }));
    return { after, text, options, right: String(labels.indexOf(right)), working: () => captionOf(after + 1) };
  }

  function bandQuestion({ axis, min, max, times }: Band, after: number): Question {
    const other = axis === "x" ? "y" : "x";
    const over = (start: number, delta: number) =>
      [min, max].map((side) => (side - start) / delta).sort((a, b) => a - b);
    const delta = to[axis] - from[axis];
    // Forgetting the start or the division, and dividing by the other axis's extent or measuring from the end.
    const slips = [
      over(0, delta || 1),
      over(from[axis], 1),
      over(from[axis], to[other] - from[other] || 1),
      over(to[axis], -delta || 1),
    ];
    const labels = delta === 0 ? [say(CAPTIONS.always), say(CAPTIONS.never), spanOf([min, max])] : slips.map(spanOf);
    return choose(after, say(WORDS.askBand, { from, to, axis, min, max }), spanOf(times), labels);
  }

  function verdictQuestion(): Question {
    const hitAt = (t: number) => say(WORDS.hitAt, { t: time(t) });
    const slips = [verdict.slabX[0], verdict.slabY[0], verdict.exit].filter(Number.isFinite).map(hitAt);
    const miss = say(WORDS.miss);
    return choose(2, say(WORDS.askVerdict), verdict.hit ? hitAt(verdict.enter) : miss, [miss, ...slips]);
  }

  return {
    c: slabC,
    plain: PLAIN_BVH,
    columns: TRACE_COLUMNS,
    steps: STEPS,
    workingOf,
    questions: () => [...bands.map(bandQuestion), verdictQuestion()],
    another,
  };
}
