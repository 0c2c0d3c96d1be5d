// The sampler's own candidates, one after another.

import { pointAt } from "../../kit/shapes.ts";
import { aabb, BruteForce, cellOf, type PoissonOptions, PoissonSampler, poissonDisc } from "../../lib/index.ts";
import { HEIGHT, type Run, type Stage, WIDTH } from "../../player/index.ts";
import { drawCandidate, drawMarks, drawSearch, LEGEND } from "./draw.ts";
import { GROWTH_WORDS as WORDS } from "./words.ts";

/** The animation speeds up as it goes. */
const candidatesASecond = (shown: number): number => 1.5 + 0.25 * shown;
const SECONDS_AT_THE_END = 6;
const SEARCHES_FOR_GAPS = 8;

/** Runs the sampler to its end. `opening` is a step at which even a still picture shows the ring among some points. */
function survey(sampler: PoissonSampler): { total: number; opening: number } {
  let [total, opening, points] = [0, 0, 0];
  for (let step = sampler.step(); step; step = sampler.step()) {
    total++;
    if (step.fate === "placed") points++;
    const isInView = [step.y, step.from?.y ?? 0].every((y) => Math.abs(y - HEIGHT / 2) < HEIGHT / 4);
    if (points >= 8 && isInView) opening ||= total;
  }
  return { total, opening };
}

/** Running again to a step is cheaper than keeping the active points of every one. */
function runTo(options: PoissonOptions, step: number) {
  using sampler = new PoissonSampler(options);
  for (let before = 1; before < step; before++) sampler.step();
  const before = { points: sampler.points, active: sampler.active };
  const candidate = step > 0 ? sampler.step() : null;
  return { before, candidate, points: sampler.points.length / 2, active: sampler.active };
}

/** Points that fit among these and each other: what further runs find. */
function findGaps(options: PoissonOptions, points: Float64Array): number[] {
  const existing = [...points];
  for (let run = 1; run <= SEARCHES_FOR_GAPS; run++) {
    existing.push(...poissonDisc({ ...options, tries: 30, seed: -run, existing }));
  }
  return existing.slice(points.length);
}

/** The virtual point stays first among the active ones until it retires. */
const hasVirtual = (active: Float64Array): boolean => active[0] === WIDTH / 2 && active[1] === HEIGHT / 2;

export function startGrowth(stage: Stage, { radius, tries }: { radius: number; tries: number }): Run {
  const options = { width: WIDTH, height: HEIGHT, radius, tries, seed: stage.seed };
  const sampler = stage.own(new PoissonSampler(options));
  const { total, opening } = survey(sampler);
  const { cellSize } = sampler;
  const gaps = findGaps(options, sampler.points);
  const earlier = stage.own(new BruteForce());
  /** One step for each candidate, and one for the result. */
  const last = total + 1;
  let played = opening;

  return {
    tick(seconds) {
      played += played < last ? Math.min(candidatesASecond(played - opening) * seconds, last - played) : seconds;
      if (played > last + SECONDS_AT_THE_END) played = opening;
    },
    draw(pen) {
      const reached = { off: Math.min(last, Math.floor(played)), asking: 0, revealed: last }[stage.guess];
      const step = stage.step(last, reached) ?? reached;
      const { before, candidate, points, active: stillActive } = runTo(options, step);
      earlier.loadPoints(before.points);
      const [column, row] = candidate ? cellOf(candidate.x, candidate.y, cellSize) : [0, 0];
      const block = aabb.fromRect((column - 2) * cellSize, (row - 2) * cellSize, 5 * cellSize, 5 * cellSize);
      const cells = candidate && candidate.fate !== "outside" ? block : undefined;
      const near = cells ? earlier.searchBox(cells.minX, cells.minY, cells.maxX, cells.maxY).length : 0;

      pen.cells(cellSize);
      if (candidate) drawSearch(pen, candidate, cells);
      drawMarks(pen, before.points, LEGEND.retired, 4);
      drawMarks(pen, before.active, LEGEND.active, 7);
      if (hasVirtual(before.active))
        pen.label(stage.say(WORDS.virtual), WIDTH / 2, HEIGHT / 2, { color: "blue", dy: 19 });
      const nearest = candidate?.fate === "too-close" ? earlier.nearest(candidate.x, candidate.y) : [];
      const blockers = nearest.map((id) => pointAt(before.points, id));
      if (candidate) drawCandidate(pen, candidate, radius, blockers);
      if (step === last) drawMarks(pen, gaps, LEGEND.gap, 8);

      function caption() {
        if (step === last) return [WORDS.done, gaps.length > 0 ? WORDS.gaps : WORDS.noGaps];
        if (!candidate) return [WORDS.start];
        if (stage.moving) return [WORDS.running];
        const fate = candidate.fate === "placed" ? WORDS.placed : cells ? WORDS.crowded : WORDS.outside;
        const retired = stillActive.length < before.active.length ? [WORDS.retired] : [];
        return [candidate.from ? WORDS.ring : WORDS.restart, fate, ...retired];
      }
      const [active, candidates] = [stillActive.length / 2 - Number(hasVirtual(stillActive)), Math.min(step, total)];
      const fillers = { points, candidates, radius, more: gaps.length / 2 };
      return {
        readout: { points, active, candidates, fate: candidate?.fate ?? null, pointsInCells: near },
        counts: [
          { label: WORDS.points, value: points, color: "green" },
          { label: WORDS.active, value: active, color: "blue" },
          { label: WORDS.candidates, value: candidates },
        ],
        details: step === last ? [] : [{ label: WORDS.near, value: near }],
        legend:
          step === last
            ? [LEGEND.retired, LEGEND.gap]
            : [LEGEND.active, LEGEND.retired, LEGEND.placed, LEGEND.dropped, LEGEND.cells],
        sentence: caption()
          .map((text) => stage.say(text, fillers))
          .join(" "),
        question: stage.say(WORDS.question, fillers),
      };
    },
  };
}
