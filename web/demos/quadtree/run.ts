import { BruteForce } from "../../lib/index.ts";
import { CANVAS, contains, type Run } from "../../player/index.ts";
import { showBuild } from "./build.ts";
import type { Addition, QuadtreeStage } from "./controls.ts";
import { Field } from "./field.ts";
import { EXAMPLE_VIEW, makePoints } from "./points.ts";
import { boxQuery, circleQuery, showQuery } from "./query.ts";
import { WORDS } from "./words.ts";

const toTenths = (value: number): number => Math.round(value * 10) / 10;

export function start(stage: QuadtreeStage): Run {
  const field = stage.own(new Field(stage, makePoints(stage)));
  const bruteForce = stage.own(new BruteForce()).loadPoints(field.xy);

  if (stage.scene === "stars") {
    stage.look(CANVAS, { maxZoom: 64 });
    return {
      draw: (pen) => showQuery(pen, field, boxQuery(field), bruteForce),
      grab: (from) => (to) => stage.set("selection", [from.x, from.y, to.x, to.y]),
    };
  }

  if (field.isExample) stage.look(EXAMPLE_VIEW);
  const add = (addition: Addition) => stage.set("add", [...stage.settings.add, addition]);
  const actions = [
    { label: WORDS.addScattered, run: () => add("scattered") },
    { label: WORDS.addClustered, run: () => add("clustered") },
    { label: WORDS.clear, run: () => stage.set("add", ["clear"]) },
  ];
  return {
    draw: (pen) =>
      stage.settings.phase === "build" ? showBuild(pen, field) : showQuery(pen, field, circleQuery(field), bruteForce),
    click({ x, y }) {
      if (contains(field.bounds, { x, y })) add({ x: toTenths(x), y: toTenths(y) });
    },
    actions: field.isExample ? [] : actions,
  };
}
