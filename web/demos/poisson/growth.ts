// The sampler's own candidates, one after another.

import { aabb, BruteForce, cellOf, PoissonSampler, type PoissonStep } from "../../lib/index.ts";
import { type Box, CANVAS, HEIGHT, type LegendEntry, type Pen, type Run, WIDTH } from "../../player/index.ts";
import type { PoissonStage } from "./controls.ts";
import { GROWTH_WORDS as WORDS } from "./words.ts";

const LEGEND = {
  active: { label: { en: "active", tr: "etkin" }, mark: "target", color: "blue" },
  retired: { label: { en: "retired", tr: "işi biten" }, mark: "dot", color: "muted" },
  placed: { label: { en: "fits", tr: "sığan aday" }, mark: "diamond", color: "green" },
  dropped: { label: { en: "dropped", tr: "elenen aday" }, mark: "cross", color: "red" },
  cells: { label: { en: "5 × 5 cells", tr: "5 × 5 hücre" }, mark: "frame", color: "amber" },
} satisfies Record<string, LegendEntry>;

/** The animation speeds up as it goes. */
const candidatesASecond = (shown: number): number => 1.5 + 0.25 * shown;
const SECONDS_WHEN_FULL = 4;

/** The sampler after a step. */
interface Moment {
  candidate: PoissonStep | null;
  points: number;
  active: Float64Array;
}

function record(sampler: PoissonSampler): Moment[] {
  const moments: Moment[] = [{ candidate: null, points: 0, active: sampler.active }];
  for (let points = 0; moments.length === 1 || moments.at(-1)?.candidate; ) {
    const candidate = sampler.step();
    if (candidate?.fate === "placed") points++;
    moments.push({ candidate, points, active: sampler.active });
  }
  return moments;
}

/** A moment to open on, so that even a still picture shows the ring and the cells among some points. */
function isTelling({ candidate, points }: Moment): boolean {
  const ys = [candidate?.y ?? 0, candidate?.from?.y ?? 0];
  return points >= 8 && ys.every((y) => Math.abs(y - HEIGHT / 2) < HEIGHT / 4);
}

/** The virtual point stays first among the active ones until it retires. */
const hasVirtual = ({ active }: Moment): boolean => active[0] === WIDTH / 2 && active[1] === HEIGHT / 2;

function cellsRound({ x, y }: PoissonStep, cellSize: number): Box {
  const [column, row] = cellOf(x, y, cellSize);
  return aabb.fromRect((column - 2) * cellSize, (row - 2) * cellSize, 5 * cellSize, 5 * cellSize);
}

function drawRing(pen: Pen, { x, y, radius }: NonNullable<PoissonStep["from"]>): void {
  pen.circle(x, y, 1.5 * radius, { stroke: "blue", width: radius, alpha: 0.14 });
  for (const edge of [radius, 2 * radius]) pen.circle(x, y, edge, { stroke: "blue", alpha: 0.7 });
  pen.mark(x, y, "ring", "blue", 10);
}

function drawCandidate(pen: Pen, candidate: PoissonStep, radius: number, blockers: number[][]): void {
  const { x, y, fate, from } = candidate;
  const { mark, color } = fate === "placed" ? LEGEND.placed : LEGEND.dropped;
  pen.circle(x, y, radius, { fill: color, tint: 0.08, stroke: color, width: 1.5, dashed: true });
  for (const [toX, toY] of blockers) pen.line(x, y, toX, toY, { stroke: "red", width: 2 });
  pen.mark(x, y, mark, color, 7);
  if (fate === "outside" && from) {
    // The cross is off the canvas, so an arrow points to it.
    const { exit } = aabb.raycast(CANVAS, from.x, from.y, x, y);
    pen.arrow(from.x, from.y, from.x + exit * (x - from.x), from.y + exit * (y - from.y), color);
  }
}

function caption(stage: PoissonStage, { candidate, active }: Moment, before: Moment): string {
  if (!candidate) return stage.say(WORDS.start);
  const fate = { placed: WORDS.placed, outside: WORDS.outside }[candidate.fate as string] ?? WORDS.crowded;
  const retired = active.length < before.active.length ? [WORDS.retired] : [];
  return [candidate.from ? WORDS.ring : WORDS.restart, fate, ...retired].map((text) => stage.say(text)).join(" ");
}

export function startGrowth(stage: PoissonStage): Run {
  const { radius, tries } = stage.settings;
  const sampler = stage.own(new PoissonSampler({ width: WIDTH, height: HEIGHT, radius, tries, seed: stage.seed }));
  const moments = record(sampler);
  const { points: xy, cellSize } = sampler;
  const last = moments.length - 1;
  const earlier = stage.own(new BruteForce());
  const opening = Math.max(0, moments.findIndex(isTelling));
  let played = opening;

  return {
    tick(seconds) {
      played += played < last ? Math.min(candidatesASecond(played - opening) * seconds, last - played) : seconds;
      if (played > last + SECONDS_WHEN_FULL) played = opening;
    },
    draw(pen) {
      const taken = stage.step(last);
      const step = taken ?? Math.min(last, Math.floor(played));
      const [moment, before] = [moments[step], moments[Math.max(0, step - 1)]];
      const { candidate, points } = moment;
      earlier.loadPoints(xy.subarray(0, 2 * before.points));
      const cells = candidate && candidate.fate !== "outside" ? cellsRound(candidate, cellSize) : undefined;
      const near = cells ? earlier.searchBox(cells.minX, cells.minY, cells.maxX, cells.maxY).length : 0;

      pen.cells(cellSize);
      if (cells) pen.box(cells, { fill: "amber", tint: 0.1, stroke: "amber", width: 2 });
      if (candidate?.from) drawRing(pen, candidate.from);
      pen.marks(xy.subarray(0, 2 * before.points), LEGEND.retired.mark, LEGEND.retired.color, 3.5);
      pen.marks(before.active, LEGEND.active.mark, LEGEND.active.color, 6);
      if (hasVirtual(before)) pen.label(stage.say(WORDS.virtual), WIDTH / 2, HEIGHT / 2, { color: "blue", dy: 19 });
      if (candidate) {
        const blockers = candidate.fate === "too-close" ? earlier.nearest(candidate.x, candidate.y) : [];
        drawCandidate(
          pen,
          candidate,
          radius,
          blockers.map((id) => [xy[2 * id], xy[2 * id + 1]]),
        );
      }

      const [active, candidates] = [moment.active.length / 2 - Number(hasVirtual(moment)), Math.min(step, last - 1)];
      const going = taken === undefined ? stage.say(WORDS.running) : caption(stage, moment, before);
      return {
        readout: { points, active, candidates, fate: candidate?.fate ?? null, pointsInCells: near },
        counts: [
          { label: WORDS.points, value: points, color: "green" },
          { label: WORDS.active, value: active, color: "blue" },
          { label: WORDS.candidates, value: candidates },
        ],
        details: [{ label: WORDS.near, value: near }],
        legend: Object.values(LEGEND),
        sentence: step === last ? stage.say(WORDS.done, { points, candidates }) : going,
      };
    },
  };
}
