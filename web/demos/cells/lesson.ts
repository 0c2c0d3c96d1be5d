// The lesson of one point's cell. That of a circle's cells is shared with `hash`.

import cellAlong from "../../../c/geometry/cells.c" with { functions: "sp_cell_along" };
import { whichCell } from "../../kit/cell-lesson.ts";
import { PLAIN_HASH } from "../../kit/listings/modules.ts";
import { roundPointIn, TRACE_COLUMNS, TRACE_WORDS } from "../../kit/working.ts";
import type { Box, Lesson, Point, Stage } from "../../player/index.ts";
import { RULES, WORDS } from "./words.ts";

/** On both sides of zero, and clear of the rulers. */
const QUESTIONS: Box = { minX: -150, minY: -10, maxX: 190, maxY: 110 };

interface Division {
  point: Point;
  size: number;
  /** The point, and the point over the size, as they are written. */
  written: { point: string; quotient: string };
  /** By each rule, in the order of the steps. */
  cells: Record<keyof typeof RULES, Point>;
  area: Box;
}

export function floorLesson(stage: Stage, { point, size, written, cells, area }: Division): Lesson {
  const rules = Object.keys(cells) as (keyof typeof RULES)[];
  const rows = [
    [stage.say(WORDS.divide), `${written.point} / ${size}`, written.quotient],
    ...rules.map((name) => [
      stage.say(RULES[name].label),
      name.replace("truncate", "trunc") + written.quotient,
      stage.say(TRACE_WORDS.at, { at: cells[name] }),
    ]),
  ];
  return {
    c: cellAlong,
    plain: PLAIN_HASH,
    columns: TRACE_COLUMNS,
    steps: rows.length,
    workingOf(step) {
      if (step === 0) return { rows: [] };
      const quotient = point.x / size;
      const estimate = step > 1 && { estimate: cells.floor.x };
      return {
        c: ["double estimate = floor(", { coordinate: point.x, "axis->size": size, ...estimate }],
        plain: estimate
          ? ["floor", { coordinate: point.x, quotient, "Math.floor(quotient)": cells.floor.x }]
          : ["divide", { coordinate: point.x, "this.size": size, quotient }],
        rows: [rows[step - 1]],
      };
    },
    questions: () => [{ after: 0, ...whichCell(stage, written.point, point, size, area) }],
    another: (random) => ({ values: { point: roundPointIn(random, QUESTIONS) } }),
  };
}
