import type { Box, Point } from "../geometry.ts";
import type { Color } from "./palette.ts";
import type { Pen } from "./pen.ts";

export interface Plot {
  /** Where it goes, in canvas units. 230 × 140 or more reads well. */
  area: Box;
  title: string;
  xLabel: string;
  /** Points in order of x. Name the series in the legend. */
  series: { points: Point[]; color: Color; dashed?: boolean }[];
  /** The current setting. */
  marker?: Point;
  /** `stage.number`, or something like it. */
  format(value: number): string;
}

/** The next 1, 2 or 5 times a power of ten. */
function roundUp(value: number): number {
  if (!(value > 0)) return 1;
  const power = 10 ** Math.floor(Math.log10(value));
  return ([1, 2, 5].find((factor) => factor * power >= value) ?? 10) * power;
}

/** A small line plot on a card, with y counted from zero. */
export function drawPlot(worldPen: Pen, { area, title, xLabel, series, marker, format }: Plot) {
  const pen = worldPen.screen;
  const all = [...series.flatMap(({ points }) => points), ...(marker ? [marker] : [])];
  const xs = all.length > 0 ? all.map(({ x }) => x) : [0];
  const [minX, maxX] = [Math.min(...xs), Math.max(...xs)];
  const maxY = roundUp(Math.max(...all.map(({ y }) => y)));
  const em = 11 * pen.textScale;
  const left = area.minX + 12 + format(maxY).length * em * 0.6;
  const [right, top, bottom] = [area.maxX - 12, area.minY + 2.8 * em, area.maxY - 2 * em];
  const place = ({ x, y }: Point): [number, number] => [
    left + ((x - minX) / (maxX - minX || 1)) * (right - left),
    bottom - (y / maxY) * (bottom - top),
  ];
  const small = { size: 11, color: "muted" } as const;

  pen.box(area, { fill: "paper", tint: 0.94, stroke: "line" });
  pen.label(title, area.minX + 8, area.minY + 1.2 * em, {
    size: 11,
    bold: true,
    align: "left",
    room: area.maxX - area.minX - 16,
  });
  pen.line(left, top, right, top, { stroke: "line" });
  pen.path([left, top, left, bottom, right, bottom], { stroke: "grey" });
  pen.label(format(maxY), left - 5, top, { ...small, align: "right" });
  pen.label(format(0), left - 5, bottom, { ...small, align: "right" });
  pen.label(format(minX), left, bottom + em, { ...small, align: "left" });
  pen.label(format(maxX), right, bottom + em, { ...small, align: "right" });
  pen.label(xLabel, (left + right) / 2, bottom + em, small);
  for (const { points, color, dashed = false } of series) {
    pen.path(points.flatMap(place), { stroke: color, width: 2, dashed });
  }
  if (marker) pen.mark(...place(marker), "target", "ink", 5);
}
