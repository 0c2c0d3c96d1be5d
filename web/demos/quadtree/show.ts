// Draws a quadtree's search or its build, whatever scene the points come from.

import { SEARCH_AREA } from "../../kit/cell-search.ts";
import { shapeCounts } from "../../kit/counts.ts";
import type { Item } from "../../kit/example/attributes.ts";
import { circleOf, givenOf } from "../../kit/example/example.ts";
import { unlessAsking } from "../../kit/guessing.ts";
import { reportSearch, SEARCH_LEGEND } from "../../kit/point-search.ts";
import { pointAt } from "../../kit/shapes.ts";
import { BruteForce, Quadtree } from "../../lib/index.ts";
import { type Box, contains, cornersOf, type Lesson, type Pen, type Report, type Stage } from "../../player/index.ts";
import { drawPoints, drawReach, drawRegions, drawSearch, type Field, pathTo } from "./draw.ts";
import { Growth } from "./growth.ts";
import { buildLesson, moveCaption, searchLesson, sidesOf } from "./lesson.ts";
import { insertCaption, LEGEND, searchCaption, WORDS } from "./words.ts";

interface Settings {
  capacity: number;
  phase: "query" | "build";
  tree: boolean;
  practice: boolean;
}

export interface Points {
  xy: number[];
  bounds: Box;
  /** In an example to work by hand. */
  items?: Item[] | undefined;
  /** Whether the right of the canvas is free for the diagram. */
  leavesRoom?(): boolean;
  /** As it is now: a circle's x, y and radius, or a box. */
  query(): number[] | Box;
  another: Lesson["another"];
  /** The scene's own. */
  usualCapacity: number;
}

/** The tree after `step` steps of `last`, and the point and the node of the latest. */
interface Building extends Field {
  step: number | undefined;
  last: number;
  latest?: { id: number; node: number; caption: string };
}

export function showTree(stage: Stage, settings: Settings, source: Points): (pen: Pen) => Report {
  const [{ say }, { capacity }, { xy, bounds, items, another }] = [stage, settings, source];
  const nameOf = (id: number) => items?.[id].name ?? `#${id}`;
  const tree = stage.own(new Quadtree({ bounds, capacity })).loadPoints(xy);
  const bruteForce = stage.own(new BruteForce()).loadPoints(xy);
  const whole: Field = { xy, nodes: tree.nodes(), items };
  const pointOf = (id: number) => ({ name: nameOf(id), at: pointAt(xy, id) });

  const diagram = ({ nodes }: Field, more: Partial<Report["tree"]>): Report["tree"] =>
    settings.tree ? { nodes, nameOf: items && nameOf, inset: source.leavesRoom?.(), ...more } : undefined;

  function given(query?: number[]): string[] | undefined {
    const settings = [say(WORDS.root, cornersOf(bounds)), say(WORDS.givenCapacity, { capacity })];
    return items && [...givenOf(stage, { shape: "point", items, query }), ...settings];
  }

  function showSearch(pen: Pen): Report {
    const query = source.query();
    const [circle, box] = Array.isArray(query) ? [query] : [undefined, query];
    const { at: center, radius } = circleOf(circle ?? []);
    const search = (index: Quadtree | BruteForce) =>
      box ? index.searchBox(box.minX, box.minY, box.maxX, box.maxY) : index.searchCircle(center.x, center.y, radius);
    const { steps } = tree.trace(() => search(tree));
    if (circle) stage.teach(searchLesson(stage, { pointOf, another, center, radius, nodes: whole.nodes, steps }));
    const seen = stage.replay(steps);
    search(bruteForce);
    drawSearch(pen, whole, unlessAsking(stage, seen), () => {
      if (box) pen.box(box, SEARCH_AREA);
      else pen.circle(center.x, center.y, radius, SEARCH_AREA);
      if (items) pen.mark(center.x, center.y, "cross", "green", 4);
    });
    if (circle && seen.current && seen.current.type !== "test") drawReach(pen, center, seen.current.box);
    const { skipped, opened, examined, found } = SEARCH_LEGEND;
    return {
      ...reportSearch(stage, {
        seen,
        nodes: whole.nodes,
        points: bruteForce.stats.itemsTested,
        capacity,
        usualCapacity: source.usualCapacity,
        caption: seen.current && searchCaption(stage, seen.current, whole.nodes, pointOf, circle && center),
      }),
      legend: [seen.stepping || items ? LEGEND.pruned : skipped, opened, examined, found],
      given: given(circle),
      task: items && say(WORDS.searchTask),
      tree: diagram(whole, stage.guess === "asking" ? {} : { replay: seen }),
    };
  }

  /** A real tree of the first points, and what the last of them did to it. */
  function treeOf(count: number): Omit<Building, "step" | "last"> {
    using part = new Quadtree({ bounds, capacity }).loadPoints(xy.slice(0, 2 * Math.max(0, count - 1)));
    const [id, at] = [count - 1, pointAt(xy, count - 1)];
    const { steps } = part.trace(() => count > 0 && part.setPoint(id, at.x, at.y), { changes: true });
    const nodes = part.nodes();
    const field = { items, xy: xy.slice(0, 2 * count), nodes };
    if (count === 0) return field;
    const node = nodes.findIndex((one) => one.ids.includes(id) && contains(one, at));
    const splits = steps.filter(({ type }) => type === "split").length;
    const sides = node > 0 ? sidesOf(stage, nodes, node, at).sentence : undefined;
    const caption = insertCaption(stage, nodes[node], { ...pointOf(id), capacity, splits }, sides);
    return { ...field, latest: { id, node, caption } };
  }

  /** A step for each point. */
  const inserted = stage.cached(
    () => `${stage.step(tree.size)} ${stage.language}`,
    (): Building => {
      const step = stage.step(tree.size);
      return { ...(step === undefined ? whole : treeOf(step)), step, last: tree.size };
    },
  );

  let growth: Growth | undefined;

  /** A step for each of the C's. */
  function moved(): Building {
    growth ??= new Growth(tree, xy);
    const build = { pointOf, another, growth, capacity };
    stage.teach(buildLesson(stage, build));
    const last = growth.moves.length;
    const step = stage.step(last);
    if (step === undefined) return { ...whole, step, last };
    if (stage.brief && growth.ends.includes(step)) return { ...treeOf(growth.ends.indexOf(step) + 1), step, last };
    const [move, after] = [growth.moves[step - 1], growth.after(step)];
    const hidden = settings.practice ? growth.moves[step]?.id : undefined;
    const latest =
      move && hidden === undefined
        ? { id: move.id, node: after.positionOf(move.node), caption: moveCaption(stage, build, move) }
        : undefined;
    return { ...whole, xy: xy.slice(0, 2 * after.points), nodes: after.nodes, step, last, latest, hidden };
  }

  function showBuild(pen: Pen): Report {
    const field = stage.studying ? moved() : inserted();
    const { nodes, step, last, latest } = field;
    const [count, leaf] = [field.xy.length / 2, latest?.node ?? -1];
    const shown = stage.guess === "asking" ? { ...field, nodes: [{ ...nodes[0], leaf: true }] } : field;
    if (leaf >= 0) pen.box(nodes[leaf], { fill: "blue", alpha: 0.16 });
    drawRegions(pen, shown);
    drawPoints(pen, shown, [[LEGEND.newest, latest ? [latest.id] : []]]);

    const shape = shapeCounts(nodes);
    const facts = { points: count, capacity, nodes: nodes.length, leaves: shape[1].value };
    const caption = latest?.caption ?? say(step === 0 ? WORDS.buildStart : WORDS.built, facts);
    return {
      readout: { points: count, nodesEntered: 0, nodesPruned: 0, pointsExamined: 0, found: 0 },
      counts: [{ label: WORDS.points, value: count }, ...shape],
      legend: latest ? [LEGEND.newest] : [],
      sentence: step === last && count === tree.size ? `${caption} ${say(WORDS.buildDone, facts)}` : caption,
      question: say(WORDS.buildQuestion, facts),
      given: given(),
      task: items && say(WORDS.buildTask),
      tree: diagram(shown, {
        isGrowing: true,
        colorOf: () => "blue",
        replay: leaf < 0 ? undefined : pathTo(leaf, nodes),
      }),
    };
  }

  return (pen) => (settings.phase === "build" && Array.isArray(source.query()) ? showBuild(pen) : showSearch(pen));
}
