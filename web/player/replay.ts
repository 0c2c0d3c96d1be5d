// Plays a trace from the library up to a step. Nothing is recomputed: these are the C code's steps.

import type { Box } from "./geometry.ts";

export interface NodeStep {
  type: "enter" | "prune";
  box: Box;
  depth: number;
  /** Its position in `index.nodes()`, or -1 for an empty cell. */
  node: number;
  /** The node is entered unless its key, such as a distance, is greater than the limit. */
  key: number;
  limit: number;
}

export interface TestStep {
  type: "test";
  id: number;
  other?: number;
  hit: boolean;
}

export type TraceStep = NodeStep | TestStep;
export type NodeState = "entered" | "pruned" | "unvisited";

export interface Replay {
  /** False when the whole query is shown at once. */
  stepping: boolean;
  /** True once every step has been taken, and when not stepping. */
  finished: boolean;
  entered: NodeStep[];
  pruned: NodeStep[];
  /** Ids in the order tested, and those of them that passed. */
  tested: number[];
  passed: number[];
  /** The step just taken. */
  current: TraceStep | undefined;
  /** These take a position in `index.nodes()`. */
  stateOf(node: number): NodeState;
  isCurrent(node: number): boolean;
}

/** A box's corners, to fill `{from}` and `{to}` in a caption. */
export const cornersOf = (box: Box) => ({
  from: { x: box.minX, y: box.minY },
  to: { x: box.maxX, y: box.maxY },
});

/** Without `taken`, the whole query at once. */
export function replay(steps: readonly TraceStep[], taken?: number): Replay {
  const past = steps.slice(0, taken);
  const tests = past.filter((step): step is TestStep => step.type === "test");
  const entered = past.filter((step): step is NodeStep => step.type === "enter");
  const pruned = past.filter((step): step is NodeStep => step.type === "prune");
  const current = taken === undefined ? undefined : past.at(-1);
  const states = new Map<number, NodeState>();
  for (const { node } of entered) states.set(node, "entered");
  for (const { node } of pruned) states.set(node, "pruned");
  return {
    stepping: taken !== undefined,
    finished: past.length === steps.length,
    entered,
    pruned,
    tested: tests.map((step) => step.id),
    passed: tests.filter((step) => step.hit).map((step) => step.id),
    current,
    stateOf: (node) => states.get(node) ?? "unvisited",
    isCurrent: (node) => current !== undefined && current.type !== "test" && current.node === node,
  };
}
