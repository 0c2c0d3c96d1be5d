import { EMPTY, pointIn } from "../../kit/insets.ts";
import type { TraceStep } from "../../lib/index.ts";
import { type Box, centerOf, clamp, type Pen, type Point, replay, type Stage, WIDTH } from "../../player/index.ts";
import { BVH, type Cost, GRID, type Storage, WORLD } from "./contest.ts";
import { CONTENDERS, WORDS } from "./words.ts";

const COLUMN = WIDTH / 3;
const [MARGIN, TOP, SIDE] = [5, 32, 230];

function areaOf(which: number): Box {
  const minX = which * COLUMN + MARGIN;
  return { minX, minY: TOP, maxX: minX + SIDE, maxY: TOP + SIDE };
}

/** The place in the scene that is under a point of the canvas, in whichever panel. */
export const queryAt = (at: Point): Point => pointIn(WORLD, areaOf(clamp(Math.floor(at.x / COLUMN), 0, 2)), at);

interface Panel {
  items: Box[];
  storage: Storage;
  circle: [number, number, number];
  /** Undefined while the audience is guessing. */
  search: { cost: Cost; steps: TraceStep[] } | undefined;
}

function drawScene(pen: Pen, which: number, { items, storage, circle, search }: Panel): void {
  const { color } = CONTENDERS[which];
  const seen = replay(search?.steps ?? []);
  const entered = seen.entered.map(({ box }) => box);
  const tested = seen.tested.map((id) => items[id]);
  const isPoints = items[0].minX === items[0].maxX;
  const xyOf = (points: Box[]) => points.flatMap(({ minX, minY }) => [minX, minY]);

  pen.boxes(storage.empty, { ...EMPTY, stroke: undefined });
  pen.boxes(storage.places, { stroke: color, alpha: which === BVH ? 0.3 : 0.4 });
  pen.boxes(entered, { stroke: color, width: 2.2, inside: true });
  if (isPoints) {
    pen.marks(xyOf(items), "square", "muted", pen.lens.scale);
    pen.marks(xyOf(tested), "square", "amber", 2 * pen.lens.scale + 0.5);
  } else {
    pen.boxes(items, { stroke: "muted", alpha: 0.7, inside: true });
    pen.boxes(tested, { fill: "amber", tint: 0.15, stroke: "amber", width: 2, inside: true });
  }
  // The circle itself is too small to find from the back row.
  const [x, y, radius] = circle;
  const arms = [-1, 1].flatMap((way) => {
    const [near, far] = [way * radius, way * (radius + 12)];
    return [x + near, y, x + far, y, x, y + near, x, y + far];
  });
  for (const style of [
    { stroke: "paper", width: 4.5 },
    { stroke: "ink", width: 2 },
  ] as const) {
    pen.segments(arms, style);
    pen.circle(x, y, radius, style);
  }
}

export function drawPanel(pen: Pen, { say }: Stage, which: number, panel: Panel): void {
  const [area, { title, color }] = [areaOf(which), CONTENDERS[which]];
  const { storage, search } = panel;
  const { x } = centerOf(area);
  const text = { size: 15, room: SIDE - 10 };
  pen.inset(WORLD, area, (inset) => drawScene(inset, which, panel));
  pen.box(area, { stroke: color, width: 1.5 });
  pen.label(say(title), x, TOP / 2, { size: 18, bold: true, color });
  const sum = search
    ? [which === GRID ? WORDS.cells : WORDS.nodes, WORDS.items].map((part) => say(part, search.cost))
    : [];
  const isPhone = pen.textScale > 1.3;
  for (const [row, line] of (isPhone ? sum : [sum.join(" ")]).entries()) {
    pen.label(line, x, area.maxY + (isPhone ? 16 + 24 * row : 24), { ...text, bold: true });
  }
  const kept = { places: storage.places.length, empty: storage.empty.length };
  pen.label(say(WORDS.storage, kept), x, area.maxY + (isPhone ? 65 : 54), { ...text, color: "muted" });
}
