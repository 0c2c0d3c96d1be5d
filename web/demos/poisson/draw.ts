import { aabb, type PoissonStep } from "../../lib/index.ts";
import {
  type Box,
  CANVAS,
  centerOf,
  HEIGHT,
  type LegendEntry,
  type Pen,
  type Point,
  WIDTH,
} from "../../player/index.ts";

export const LEGEND = {
  clear: { label: { en: "far enough from others", tr: "ötekilere yeterince uzak" }, mark: "ring", color: "green" },
  crowded: { label: { en: "too close to another", tr: "bir başkasına çok yakın" }, mark: "dot", color: "red" },
  active: { label: { en: "active", tr: "etkin" }, mark: "target", color: "blue" },
  retired: { label: { en: "inactive", tr: "etkin değil" }, mark: "dot", color: "muted" },
  placed: { label: { en: "kept", tr: "kabul edilen aday" }, mark: "diamond", color: "green" },
  dropped: { label: { en: "rejected", tr: "elenen aday" }, mark: "cross", color: "red" },
  cells: { label: { en: "5 × 5 cells", tr: "5 × 5 hücre" }, mark: "frame", color: "amber" },
  gap: { label: { en: "room for one more", tr: "bir nokta daha sığar" }, mark: "ring", color: "green" },
  trees: { label: { en: "trees", tr: "ağaçlar" }, mark: "dot", color: "green" },
  rocks: { label: { en: "rocks", tr: "kayalar" }, mark: "square", color: "muted" },
  deer: { label: { en: "deer", tr: "geyikler" }, mark: "diamond", color: "amber" },
  enemies: { label: { en: "enemies", tr: "düşmanlar" }, mark: "target", color: "red" },
  free: { label: { en: "free point", tr: "boş nokta" }, mark: "ring", color: "grey" },
} satisfies Record<string, LegendEntry>;

export function drawMarks(pen: Pen, xy: ArrayLike<number>, { mark, color }: LegendEntry, size: number): void {
  pen.marks(xy, mark, color, size);
}

export const FIELD = { width: 344, height: 300 };

/** Without `crowded`, the discs are bare points, which do not show the overlaps. */
export function drawField(pen: Pen, side: number, title: string, discs: number[], crowded?: Set<number>): void {
  const area = aabb.fromRect(side ? WIDTH - 8 - FIELD.width : 8, HEIGHT - 8 - FIELD.height, FIELD.width, FIELD.height);
  pen.inset(aabb.fromRect(0, 0, FIELD.width, FIELD.height), area, (inset) => {
    if (!crowded)
      return drawMarks(
        inset,
        discs.filter((_, at) => at % 3 < 2),
        LEGEND.retired,
        2,
      );
    const clear = Array.from({ length: discs.length / 3 }, (_, id) => id).filter((id) => !crowded.has(id));
    inset.circles(discs, { fill: "green", tint: 0.15, stroke: "green", width: 1.1, inside: true }, clear);
    inset.circles(discs, { fill: "red", alpha: 0.45 }, crowded);
  });
  pen.box(area, { stroke: "muted" });
  pen.label(title, centerOf(area).x, area.minY / 2 + 1, { bold: true, size: 16 });
}

/** What lies under the points: the cells that are checked, and the ring that the candidate comes from. */
export function drawSearch(pen: Pen, { from }: PoissonStep, cells?: Box): void {
  if (cells) pen.box(cells, { fill: "amber", tint: 0.1, stroke: "amber", width: 2 });
  if (!from) return;
  const { x, y, radius } = from;
  pen.circle(x, y, 1.5 * radius, { stroke: "blue", width: radius, alpha: 0.14 });
  for (const edge of [radius, 2 * radius]) pen.circle(x, y, edge, { stroke: "blue", width: 1.5, alpha: 0.7 });
  pen.mark(x, y, "ring", "blue", 11);
}

export function drawCandidate(pen: Pen, { x, y, fate, from }: PoissonStep, radius: number, blockers: Point[]): void {
  const { mark, color } = fate === "placed" ? LEGEND.placed : LEGEND.dropped;
  // Each candidate is thrown from its active point.
  const thrown = pen.growing(from ?? undefined);
  thrown.circle(x, y, radius, { fill: color, tint: 0.08, stroke: color, width: 2, inside: true, dashed: true });
  for (const to of blockers) pen.growing({ x, y }).line(x, y, to.x, to.y, { stroke: color, width: 2.5 });
  thrown.mark(x, y, mark, color, 7);
  if (fate === "outside" && from) {
    // The cross is off the canvas, so an arrow points to it.
    const { exit } = aabb.raycast(CANVAS, from.x, from.y, x, y);
    pen.arrow(from.x, from.y, from.x + exit * (x - from.x), from.y + exit * (y - from.y), color);
  }
}
