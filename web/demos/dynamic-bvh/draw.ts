import { type Box, centerOf, drawPlot, HEIGHT, type Pen, type Stage, WIDTH } from "../../player/index.ts";
import { CLOSE_UP, type Costs, FEW, FIELD, type Frame } from "./trial.ts";
import { WORDS } from "./words.ts";

export const FLASH_FRAMES = 8;

const isSame = (a: Box, b: Box) => a.minX === b.minX && a.minY === b.minY && a.maxX === b.maxX && a.maxY === b.maxY;

/** `recent` starts with the frame to show, and goes back for as long as a new fat box stays lit. */
export function drawMovers(pen: Pen, recent: Frame[]): void {
  const [{ boxes, fatBoxes, tested }, ...earlier] = recent;
  const isClose = boxes.length <= FEW;
  const ages = fatBoxes.map((box, id) => earlier.findIndex((frame) => !isSame(box, frame.fatBoxes[id])));
  pen.inset(isClose ? CLOSE_UP : FIELD, FIELD, (inner) => {
    const resting = fatBoxes.filter((_, id) => ages[id] < 0);
    inner.boxes(resting, { stroke: "blue", inside: true, ...(isClose ? { width: 2 } : { alpha: 0.7 }) });
    for (const [id, age] of ages.entries()) {
      if (age < 0) continue;
      const tint = 0.5 * (1 - age / FLASH_FRAMES);
      if (isClose) inner.box(earlier[age].fatBoxes[id], { stroke: "grey", width: 1.5, dashed: true });
      inner.box(fatBoxes[id], { fill: "red", tint, stroke: "red", width: isClose ? 3 : 1.2, inside: true });
    }
    inner.boxes(boxes, { fill: "muted" });
    for (const pair of tested) {
      const ends = pair.map((id) => centerOf(boxes[id])).flatMap(({ x, y }) => [x, y]);
      inner.path(ends, { stroke: "amber", width: 4 });
      inner.marks(ends, "dot", "amber", 5);
    }
  });
}

export function drawCosts(pen: Pen, stage: Pick<Stage, "say" | "number">, curve: Costs[], chosen: Costs): void {
  for (const [row, cost] of (["reinsertions", "tests"] as const).entries()) {
    const pointOf = (costs: Costs) => ({ x: costs.margin, y: costs[cost] });
    drawPlot(pen, {
      area: { minX: FIELD.maxX, minY: (row * HEIGHT) / 2, maxX: WIDTH, maxY: ((row + 1) * HEIGHT) / 2 },
      title: stage.say(row === 0 ? WORDS.plotOfReinsertions : WORDS.plotOfTests),
      xLabel: stage.say(WORDS.margin),
      series: [{ points: curve.map(pointOf), color: row === 0 ? "red" : "amber" }],
      marker: pointOf(chosen),
      format: stage.number,
    });
  }
}
