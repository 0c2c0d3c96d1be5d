import { type Report, TERMS } from "../../player/index.ts";
import { placeOfCell } from "../shared/cell-search.ts";
import { besideBruteForce } from "../shared/counts.ts";
import { meanTests, roughTests } from "../shared/estimates.ts";
import type { GridStage } from "./controls.ts";
import { candidatesOf, FILED, type Frame } from "./frame.ts";
import { LEGEND, WORDS } from "./words.ts";

function readoutOf({ balls, pairs, tests, bruteForceTests, grid }: Frame) {
  return {
    tests,
    bruteForceTests,
    pairs: pairs.length / 2,
    occupiedCells: grid?.occupied.length ?? 0,
    fullestCell: Math.max(0, ...(grid?.occupied.map((cell) => cell.ids.length) ?? [])),
    candidates: grid ? candidatesOf(grid.near).length : balls.count,
  };
}

type Numbers = ReturnType<typeof readoutOf>;

function explain(stage: GridStage, { balls, grid }: Frame, numbers: Numbers): string {
  const size = stage.settings["cell-size"];
  const fillers = {
    ...numbers,
    size,
    balls: balls.count,
    brute: numbers.bruteForceTests,
    cells: numbers.occupiedCells,
    fullest: numbers.fullestCell,
  };
  if (!grid) return stage.say(WORDS.brute, { ...fillers, others: balls.count - 1 });
  const { step, near, beyondReach } = grid;
  if (step === undefined) {
    const width = 2 * balls.radius;
    if (width > size) return stage.say(WORDS.tooBig, { ...fillers, width, missed: beyondReach.length / 4 });
    return stage.say(stage.scene === "heap" && numbers.occupiedCells <= 9 ? WORDS.heap : WORDS.grid, fillers);
  }
  const cell = near.cells.at(-1);
  if (cell) return stage.say(WORDS.stepCell, { ...fillers, cell: placeOfCell(cell.box), here: cell.ids.length });
  if (step > FILED) return stage.say(WORDS.stepLocate, { size, at: stage.pointer, cell: near.home });
  return stage.say(step === FILED ? WORDS.stepFile : WORDS.stepStart, fillers);
}

/** The two predictions beside the measurement, once a guess has been made. */
function answer(stage: GridStage, { balls, tests }: Frame): Pick<Report, "counts" | "sentence"> {
  const size = stage.settings["cell-size"];
  const rough = Math.round(roughTests(balls.count, size));
  const mean = Math.round(meanTests(balls.count, size));
  const ballMean = Math.round(meanTests(balls.count, size, balls.room));
  return {
    counts: [
      { label: WORDS.rough, value: rough },
      { label: WORDS.mean, value: mean },
      { label: WORDS.measured, value: tests, color: "blue" },
    ],
    sentence: stage.say(WORDS.answer, { rough, mean, ballMean }),
  };
}

export function reportFrame(stage: GridStage, frame: Frame): Report {
  const { grid, balls, tests, bruteForceTests } = frame;
  const readout = readoutOf(frame);
  const common = { readout, sentence: explain(stage, frame, readout) };
  if (!grid) {
    return {
      ...common,
      counts: [{ label: TERMS.pairTests, value: tests, color: "red" }],
      details: [{ label: WORDS.pairs, value: readout.pairs }],
      legend: [LEGEND.apart, LEGEND.touching],
      question: stage.say(WORDS.bruteQuestion, { balls: balls.count }),
    };
  }
  const showsAnswer = stage.guess === "revealed" && stage.scene === "scattered" && grid.step === undefined;
  return {
    ...common,
    counts: besideBruteForce(stage, TERMS.pairTests, tests, bruteForceTests),
    details: [
      { label: WORDS.occupiedCells, value: readout.occupiedCells },
      { label: WORDS.fullestCell, value: readout.fullestCell },
      { label: WORDS.candidates, value: readout.candidates, color: "amber" },
    ],
    legend: [LEGEND.apart, LEGEND.touching, LEGEND.candidate, ...(stage.scene === "big-balls" ? [LEGEND.missed] : [])],
    question: stage.say(WORDS.question, { balls: balls.count, size: stage.settings["cell-size"] }),
    ...(showsAnswer && answer(stage, frame)),
  };
}
