// Squared paper with numbered columns and rows, and a point to drag on it.

import { type Box, contains, HEIGHT, keepInside, type Pen, type Point, type Run, WIDTH } from "../../player/index.ts";
import { cellUnder } from "../shared/cell-search.ts";
import { grown } from "../shared/shapes.ts";
import type { CellsStage } from "./controls.ts";

/** In world units. */
const GRAB_RADIUS = 20;
const SCALE = 1.45;
const RULER = 24;

export function cellBox({ x, y }: Point, size: number): Box {
  return { minX: x * size, minY: y * size, maxX: (x + 1) * size, maxY: (y + 1) * size };
}

/** What the canvas shows at a scale, with `center` in the middle. */
export function viewRound(center: Point, scale: number): Box {
  const [across, down] = [WIDTH / 2 / scale, HEIGHT / 2 / scale];
  return { minX: center.x - across, minY: center.y - down, maxX: center.x + across, maxY: center.y + down };
}

/** Column numbers along the top and row numbers down the left, as many as fit. */
export function drawRulers(pen: Pen, stage: CellsStage, size: number, home: Point): void {
  const { visible, lens, screen } = pen;
  const first = cellUnder({ x: visible.minX, y: visible.minY }, size);
  const last = cellUnder({ x: visible.maxX, y: visible.maxY }, size);
  const widest = (axis: "x" | "y") => Math.max(...[first, last].map((cell) => pen.measure(stage.number(cell[axis]))));
  const [left, top] = [Math.max(RULER, widest("y") + 12), RULER * pen.textScale];
  const every = Math.ceil((widest("x") + 8) / (size * lens.scale));
  const style = (isHome: boolean) => ({ color: isHome ? "ink" : "muted", bold: isHome }) as const;
  const strips = [
    { minX: 0, minY: 0, maxX: WIDTH, maxY: top },
    { minX: 0, minY: top, maxX: left, maxY: HEIGHT },
  ];
  screen.boxes(strips, { fill: "paper" });
  screen.path([left, HEIGHT, left, top, WIDTH, top], { stroke: "grey" });
  for (let column = first.x; column <= last.x; column++) {
    const [x, text] = [lens.x((column + 0.5) * size), stage.number(column)];
    const fits = x > left + 4 && x + pen.measure(text) / 2 < WIDTH - 2;
    if (fits && (column - home.x) % every === 0) screen.label(text, x, top / 2, style(column === home.x));
  }
  for (let row = first.y; row <= last.y; row++) {
    const y = lens.y((row + 0.5) * size);
    if (y > top + 6 && y < HEIGHT - 6) screen.label(stage.number(row), left / 2, y, style(row === home.y));
  }
}

export class Sheet {
  private view = viewRound({ x: 20, y: 45 }, SCALE);

  constructor(private readonly stage: CellsStage) {}

  /** Where the point may be, clear of the rulers. */
  private get room(): Box {
    return grown(this.view, -RULER / SCALE);
  }

  /** The view stays put until the point is set to somewhere outside it. */
  look(): void {
    const { point } = this.stage.settings;
    if (!contains(grown(this.room, 1), point)) this.view = viewRound(point, SCALE);
    this.stage.look(this.view);
  }

  drawLines(pen: Pen): void {
    const { minX, minY, maxX, maxY } = this.view;
    pen.cells(this.stage.settings["cell-size"], { stroke: "blue", alpha: 0.35 });
    pen.segments([0, minY, 0, maxY, minX, 0, maxX, 0], { stroke: "muted", width: 2 });
    pen.label("x = 0", 0, maxY, { color: "muted", align: "left", dx: 6, dy: -11 });
    pen.label("y = 0", maxX, 0, { color: "muted", align: "right", dx: -6, dy: -11 });
  }

  drawPointAndRulers(pen: Pen): void {
    const { point, "cell-size": size } = this.stage.settings;
    pen.circle(point.x, point.y, 7.5, { fill: "blue", alpha: 0.2 });
    pen.circle(point.x, point.y, 4.5, { fill: "blue", stroke: "paper", width: 2 });
    drawRulers(pen, this.stage, size, cellUnder(point, size));
  }

  get dragging(): Pick<Run, "grab" | "click"> {
    const { settings, set } = this.stage;
    const put = (to: Point) => {
      const { x, y } = keepInside(this.room, to);
      set("point", { x: Math.round(x), y: Math.round(y) });
    };
    return {
      click: put,
      grab: ({ x, y }) => (Math.hypot(x - settings.point.x, y - settings.point.y) <= GRAB_RADIUS ? put : undefined),
    };
  }
}
