import type { Box, Pen, Point } from "../player/index.ts";

/** Frames what lies round `at`, and has `draw` show it again in an `area` of the canvas, `zoom` times as large. */
export function drawMagnified(pen: Pen, at: Point, zoom: number, area: Box, draw: (pen: Pen, view: Box) => void): void {
  const scale = zoom * pen.lens.scale;
  const [across, down] = [(area.maxX - area.minX) / scale / 2, (area.maxY - area.minY) / scale / 2];
  const view = { minX: at.x - across, minY: at.y - down, maxX: at.x + across, maxY: at.y + down };
  pen.box(view, { stroke: "ink", width: 2 });
  pen.screen.box(area, { fill: "paper" });
  pen.inset(view, area, (inset) => draw(inset, view));
  pen.screen.box(area, { stroke: "ink", width: 2 });
}
