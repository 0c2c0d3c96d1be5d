// A circle round the pointer or, among the stars, a dragged box.

import type { BruteForce } from "../../lib/index.ts";
import { centerOf, cornersOf, type NodeStep, type Pen, type Replay, type Report, TERMS } from "../../player/index.ts";
import { SEARCH_AREA } from "../shared/cell-search.ts";
import { boxFrom } from "../shared/shapes.ts";
import type { Field } from "./field.ts";
import { LEGEND, WORDS } from "./words.ts";

export interface Query {
  search(index: Pick<BruteForce, "searchBox" | "searchCircle">): number[];
  draw(pen: Pen): void;
  explainPruning(step: NodeStep): string;
}

export function circleQuery({ stage }: Field): Query {
  const { x, y } = stage.pointer;
  const { radius } = stage.settings;
  return {
    search: (index) => index.searchCircle(x, y, radius),
    draw: (pen) => pen.circle(x, y, radius, SEARCH_AREA),
    explainPruning: ({ box, key, limit }) =>
      stage.say(WORDS.pruneFar, { ...cornersOf(box), distance: key, radius: limit }),
  };
}

export function boxQuery({ stage }: Field): Query {
  const box = boxFrom(stage.settings.selection);
  return {
    search: (index) => index.searchBox(box.minX, box.minY, box.maxX, box.maxY),
    draw: (pen) => pen.box(box, SEARCH_AREA),
    explainPruning: ({ box }) => stage.say(WORDS.pruneApart, cornersOf(box)),
  };
}

function caption(field: Field, query: Query, { current }: Replay): string {
  const { stage } = field;
  if (!current) return stage.say(WORDS.stepStart, { points: field.count });
  if (current.type === "test") {
    return stage.say(current.hit ? WORDS.inside : WORDS.outside, {
      name: field.nameOf(current.id),
      at: field.pointOf(current.id),
    });
  }
  if (current.type === "prune") return query.explainPruning(current);
  const node = field.nodes[current.node];
  return stage.say(node.leaf ? WORDS.enterLeaf : WORDS.enterBranch, {
    ...cornersOf(current.box),
    count: node.ids.length,
  });
}

function summary({ stage, count, nodes }: Field, seen: Replay, found: number): string {
  if (count === 0) return stage.say(WORDS.empty);
  const fullest = nodes.reduce((most, node) => Math.max(most, node.ids.length), 0);
  if (stage.scene === "heap" && fullest > stage.settings.capacity) return stage.say(WORDS.heap, { fullest });
  return stage.say(WORDS.query, { pruned: seen.pruned.length, examined: seen.tested.length, points: count, found });
}

function drawSearch(pen: Pen, field: Field, query: Query, seen: Replay, found: number[]): void {
  const opened = field.nodes.filter((node, at) => node.leaf && seen.stateOf(at) === "entered");
  pen.boxes(opened, { fill: "amber", alpha: 0.17 });
  if (seen.stepping || field.isExample) {
    const pruned = seen.pruned.map((step) => step.box);
    pen.boxes(pruned, { fill: "grey", alpha: 0.13 });
    for (const box of pruned) {
      const { x, y } = centerOf(box);
      pen.mark(
        field.isExample ? box.maxX - 0.4 : x,
        field.isExample ? box.maxY - 0.4 : y,
        "cross",
        "muted",
        Math.min(5, ((box.maxY - box.minY) * pen.lens.scale) / 4),
      );
    }
  }
  field.drawSquares(pen);
  query.draw(pen);
  field.drawPoints(pen, [
    { ...LEGEND.examined, ids: seen.tested },
    { ...LEGEND.found, ids: found },
  ]);
  const { current } = seen;
  if (current?.type === "test") {
    const { x, y } = field.pointOf(current.id);
    pen.mark(x, y, "ring", "ink", field.markSize(pen) * 1.7 + 4);
  } else if (current) {
    pen.box(current.box, { stroke: "ink", width: 2.5, dashed: current.type === "prune" });
  }
}

export function showQuery(pen: Pen, field: Field, query: Query, bruteForce: BruteForce): Report {
  const { stage, tree, count, diagram } = field;
  const { result, steps } = tree.trace(() => query.search(tree));
  const seen = stage.replay(steps);
  const found = seen.finished ? result : seen.passed;
  query.search(bruteForce);
  drawSearch(pen, field, query, seen, found);

  const [nodesEntered, nodesPruned, pointsExamined] = [seen.entered.length, seen.pruned.length, seen.tested.length];
  const crossesOut = seen.stepping || field.isExample;
  return {
    readout: { points: count, nodesEntered, nodesPruned, pointsExamined, found: found.length },
    counts: [
      { label: WORDS.examined, value: pointsExamined, color: "amber" },
      { label: TERMS.bruteForce, value: bruteForce.stats.itemsTested },
      { label: WORDS.found, value: found.length, color: "green" },
    ],
    details: [
      { label: WORDS.neverOpened, value: nodesPruned },
      { label: TERMS.nodesEntered, value: nodesEntered },
    ],
    legend: [crossesOut ? LEGEND.pruned : LEGEND.skipped, LEGEND.opened, LEGEND.examined, LEGEND.found],
    sentence: seen.stepping ? caption(field, query, seen) : summary(field, seen, found.length),
    question: stage.say(WORDS.question, { points: count }),
    tree: diagram && { ...diagram, replay: seen },
  };
}
