// One point's cell by the library's floor, beside the two usual mistakes.

import { type Box, centerOf, digitsToTellApart, type Pen, type Point, type Run } from "../../player/index.ts";
import { cellUnder } from "../shared/cell-search.ts";
import { grown } from "../shared/shapes.ts";
import type { CellsStage } from "./controls.ts";
import { cellBox, Sheet } from "./sheet.ts";
import { RULES, WORDS } from "./words.ts";

type Cells = Record<keyof typeof RULES, Point>;

const NAMES = ["floor", "round", "truncate"] as const;
const STEPS = [WORDS.stepStart, WORDS.stepDivide, WORDS.stepFloor, WORDS.stepRound, WORDS.stepTruncate];
const STEPS_BEFORE_RULES = 1;

const isSame = (a: Point, b: Point): boolean => a.x === b.x && a.y === b.y;
/** Adding 0 turns −0 into 0. */
const byRule = (rule: (value: number) => number, { x, y }: Point): Point => ({ x: rule(x) + 0, y: rule(y) + 0 });

/** Where lines of text fit in a cell, farthest from the point first. */
function linesClearOf(pen: Pen, box: Box, point: Point): number[] {
  const pitch = (12 * pen.textScale) / pen.lens.scale;
  const count = Math.floor((box.maxY - box.minY - 14) / pitch);
  const lines = Array.from({ length: count }, (_, at) => centerOf(box).y + (at - (count - 1) / 2) * pitch);
  return lines.sort((a, b) => Math.abs(b - point.y) - Math.abs(a - point.y));
}

function drawCells(pen: Pen, stage: CellsStage, cells: Cells, shown: readonly (keyof Cells)[]): void {
  const { point, "cell-size": size } = stage.settings;
  for (const [at, name] of shown.entries()) {
    const { color, mark, label } = RULES[name];
    const box = cellBox(cells[name], size);
    const sharing = shown.filter((other) => isSame(cells[other], cells[name]));
    const frame = grown(box, -2.6 * sharing.indexOf(name));
    const tint = at === 0 ? 0.2 : 0;
    pen.box(frame, { fill: color, tint, stroke: color, width: 2.5, dashed: mark === "dashed" });
    const y = linesClearOf(pen, box, point)[sharing.indexOf(name)];
    // On a phone the names do not fit in a cell, and the legend has them.
    if (y !== undefined && pen.textScale < 1.2)
      pen.label(stage.say(label), centerOf(box).x, y, { size: 12, bold: true });
  }
}

function verdict({ floor, round, truncate }: Cells) {
  if (isSame(floor, truncate)) return isSame(floor, round) ? WORDS.allAgree : WORDS.roundWrong;
  return isSame(floor, round) ? WORDS.truncateWrong : WORDS.bothWrong;
}

/** Enough decimals to show on which side of a cell's borders and middle each coordinate lies. */
function writePair(stage: CellsStage, pair: Point, size: number, fewestDigits: number): string {
  const cell = cellUnder(pair, size);
  const write = (axis: "x" | "y") => {
    const turns = [0, 0.5, 1].map((part) => (cell[axis] + part) * size);
    return stage.number(pair[axis], digitsToTellApart([pair[axis], ...turns], fewestDigits));
  };
  return stage.say(WORDS.pair, { x: write("x"), y: write("y") });
}

export function startFloor(stage: CellsStage): Run {
  const sheet = new Sheet(stage);
  return {
    ...sheet.dragging,
    draw(pen) {
      const { point, "cell-size": size } = stage.settings;
      const quotient = { x: point.x / size, y: point.y / size };
      const cells = {
        floor: cellUnder(point, size),
        round: byRule(Math.round, quotient),
        truncate: byRule(Math.trunc, quotient),
      };
      const step = stage.step(STEPS.length - 1);
      const shown = step === undefined ? NAMES : NAMES.slice(0, Math.max(0, step - STEPS_BEFORE_RULES));
      sheet.look();
      sheet.drawLines(pen);
      if (stage.guess !== "asking") drawCells(pen, stage, cells, shown);
      sheet.drawPointAndRulers(pen);

      const fillers = {
        ...cells,
        size,
        point: writePair(stage, point, size, 1),
        quotient: writePair(stage, quotient, 1, 3),
      };
      const pairOf = (name: keyof Cells) => [cells[name].x, cells[name].y];
      return {
        readout: { cell: pairOf("floor"), rounded: pairOf("round"), truncated: pairOf("truncate") },
        counts: NAMES.map((name) => ({
          label: RULES[name].label,
          color: RULES[name].color,
          value: shown.includes(name) ? stage.say(WORDS.pair, { ...cells[name] }) : "?",
        })),
        legend: Object.values(RULES),
        sentence:
          step === undefined
            ? `${stage.say(WORDS.divided, fillers)} ${stage.say(verdict(cells), fillers)}`
            : stage.say(STEPS[step], fillers),
        question: stage.say(WORDS.stepStart, fillers),
      };
    },
  };
}
