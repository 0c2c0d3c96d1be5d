// What the sweep did in one frame, up to the current step.

import type { SweepAndPrune } from "../../lib/index.ts";
import { type Box, keepInside } from "../../player/index.ts";
import type { MovingBoxes } from "../shared/movers.ts";
import { FIELD } from "./boxes.ts";
import type { SweepStage } from "./controls.ts";

export type Axis = "x" | "y";

export interface Frame {
  boxes: Box[];
  /** The ids by where their intervals start. */
  order: Record<Axis, number[]>;
  /** Where the sweep line is. */
  line: number;
  active: number[];
  tests: { id: number; other?: number; hit: boolean }[];
  stepping: boolean;
  /** The box whose start the line has just reached. */
  arriving: number | undefined;
}

export const spanOf = (box: Box, axis: Axis): [number, number] =>
  axis === "x" ? [box.minX, box.maxX] : [box.minY, box.maxY];

const testsOf = (index: SweepAndPrune, query: () => unknown) =>
  index.trace(query).steps.filter((step) => step.type === "test");

/** A search of the whole plane goes down the sorted list from its start. */
const orderIn = (index: SweepAndPrune): number[] =>
  testsOf(index, () => index.searchBox(-Infinity, -Infinity, Infinity, Infinity)).map((test) => test.id);

export function sweepFrame(stage: SweepStage, sweeps: Record<Axis, SweepAndPrune>, movers: MovingBoxes): Frame {
  const { axis } = stage.settings;
  const { boxes, flat } = movers;
  const order = { x: orderIn(sweeps.x.loadBoxes(flat)), y: orderIn(sweeps.y.loadBoxes(flat)) };
  const index = sweeps[axis];
  const tests = testsOf(index, () => index.pairs());
  const step = stage.step(boxes.length);
  if (step === undefined) {
    const line = keepInside(FIELD, stage.pointer)[axis];
    const active =
      axis === "x"
        ? index.searchBox(line, -Infinity, line, Infinity)
        : index.searchBox(-Infinity, line, Infinity, line);
    return { boxes, order, line, active, tests, stepping: false, arriving: undefined };
  }
  // A test's `other` is the box that starts later, so its tests are those with the active set that it finds.
  const reached = order[axis].slice(0, step);
  const arriving = reached.at(-1);
  return {
    boxes,
    order,
    line: arriving === undefined ? 2 : spanOf(boxes[arriving], axis)[0],
    active: tests.filter((test) => test.other === arriving).map((test) => test.id),
    tests: tests.filter((test) => reached.includes(test.other ?? -1)),
    stepping: true,
    arriving,
  };
}

export const touchingIn = ({ tests }: Frame): Set<number | undefined> =>
  new Set(tests.filter((test) => test.hit).flatMap((test) => [test.id, test.other]));
