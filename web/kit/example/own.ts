// The scene "own": the author's example, which can also be placed and dragged.

import {
  type Box,
  centerOf,
  contains,
  cornersOf,
  type Drag,
  distanceBetween,
  keepInside,
  type Pen,
  type Point,
  type Report,
  type Run,
  type Scene,
  type Stage,
} from "../../player/index.ts";
import { boxAt } from "../shapes.ts";
import {
  AUTO,
  DECIMALS,
  type Item,
  itemAt,
  MOST_ITEMS,
  named,
  numbersOf,
  type OrAuto,
  type Shape,
} from "./attributes.ts";
import { drawAxes, extentOf, LEFT, leavesRoom, WHOLE } from "./axes.ts";
import { anchorsOf, circleOf, type Example, givenItem, holds } from "./example.ts";
import { snap, snapPoint, tidy, unitIn } from "./rounding.ts";
import { completed, type Recipe, type Written } from "./seeded.ts";
import { WORDS } from "./words.ts";

/** In canvas units. */
const GRAB_RADIUS = 14;
const ATTRIBUTES = ["items", "query", "world"];

/** For the other scenes of the demo. */
export const NOT_OWN = { unused: ATTRIBUTES };

/** `replaced` are the demo's attributes that an example stands in for. */
export const ownScene = (shape: Shape, replaced: string[]) =>
  ({
    label: WORDS.scene,
    description: WORDS.description,
    hint: shape === "point" ? WORDS.pointHint : WORDS.boxHint,
    decimals: DECIMALS,
    unused: [...replaced, "aim", "pointer"],
  }) satisfies Scene;

/** For a lesson's `another`: the example of the next seed. */
export const anotherExample = () => ({ scene: "own", values: { items: AUTO, query: AUTO, world: AUTO } });

function writtenIn({ settings }: Stage, recipe: Recipe): Written {
  const read = <T>(name: string) => (settings[name] === AUTO ? undefined : (settings[name] as T));
  const corners = read<number[]>("world");
  return {
    items: read("items"),
    query: read("query"),
    world: corners && boxAt(corners, 0),
    cellSize: recipe.cellSize && read<number>("cell-size"),
  };
}

const attributesOf = ({ items, query, world, cellSize }: Example) => ({
  items,
  query,
  world: numbersOf(world),
  ...(cellSize && { "cell-size": cellSize }),
});

type Change = { items: OrAuto<Item[]> } | { query: number[] };

/** Something to drag: its place nearest to a press, and what the example becomes when that moves. */
interface Handle {
  near(at: Point): Point;
  movedTo(to: Point, from: Point): Change;
}

function queryHandles({ query }: Example, unit: number): Handle[] {
  const ends = anchorsOf(query).map(
    (end, nth): Handle => ({
      near: () => cornersOf(end).from,
      movedTo: (to) => ({ query: query.toSpliced(2 * nth, 2, snap(to.x, unit), snap(to.y, unit)) }),
    }),
  );
  if (query.length > 3) return ends;
  const { at: center, radius } = circleOf(query);
  const edge: Handle = {
    near({ x, y }) {
      const angle = Math.atan2(y - center.y, x - center.x);
      return { x: center.x + radius * Math.cos(angle), y: center.y + radius * Math.sin(angle) };
    },
    movedTo: (to) => ({ query: query.with(2, snap(distanceBetween(to, center), unit / 2)) }),
  };
  return [...ends, edge];
}

/** The item with its first corner at the round place nearest to `corner` that keeps it within the axes. */
function placed(item: Item, corner: Point, extent: Box, unit: number): Item {
  const [width, height] = [item.maxX - item.minX, item.maxY - item.minY];
  const room = { ...extent, maxX: extent.maxX - width, maxY: extent.maxY - height };
  const { x, y } = keepInside(room, snapPoint(corner, unit));
  return itemAt(item.name, [x, y, x + width, y + height].map(tidy));
}

function itemHandles({ shape, items }: Example, extent: Box, unit: number): Handle[] {
  return items.flatMap((item, id) => {
    const { from: first, to: last } = cornersOf(item);
    const body: Handle = {
      near: (at) => (contains(item, at) ? at : centerOf(item)),
      movedTo(to, from) {
        const corner = { x: first.x + to.x - from.x, y: first.y + to.y - from.y };
        return { items: items.with(id, placed(item, corner, extent, unit)) };
      },
    };
    const corner: Handle = {
      near: () => last,
      movedTo(to) {
        const room = { ...extent, minX: tidy(first.x + unit), minY: tidy(first.y + unit) };
        const { x, y } = keepInside(room, snapPoint(to, unit));
        return { items: items.with(id, { ...item, maxX: x, maxY: y }) };
      },
    };
    return shape === "point" ? [body] : [corner, body];
  });
}

/** `start` gives what draws the example on the axes. */
export function startOwn(stage: Stage, recipe: Recipe, start: (example: Example) => (pen: Pen) => Report): Run {
  const example = completed(writtenIn(stage, recipe), recipe, stage.random);
  const { shape, items, world, cellSize } = example;
  const extent = extentOf(example);
  const drawEmpty = (): Report => ({ readout: recipe.emptyReadout, counts: [], sentence: stage.say(WORDS.empty) });
  const draw = items.length > 0 ? start(example) : drawEmpty;
  const unit = unitIn(extent, cellSize);
  let scale = 1;

  function change(changes: Change): void {
    stage.notify("");
    for (const [name, value] of Object.entries(changes)) stage.set(name, value);
  }
  function clear(): void {
    // A list of items is written around the mistakes in its field, so they go first.
    change({ items: AUTO });
    change({ items: [] });
  }
  const handles = () => [
    ...(stage.settings.phase === "build" ? [] : queryHandles(example, unit)),
    ...itemHandles(example, extent, unit),
  ];

  function grab(at: Point): Drag | undefined {
    // Inside a box, a corner or the end of a ray that is near comes first.
    const distance = ({ near }: Handle) => (near(at) === at ? GRAB_RADIUS / 2 : distanceBetween(near(at), at) * scale);
    const [nearest] = handles().sort((a, b) => distance(a) - distance(b));
    if (!nearest || distance(nearest) > GRAB_RADIUS) return undefined;
    return (to) => change(nearest.movedTo(keepInside(extent, to), at));
  }

  /** The inside of the circle, where a click still adds a point. */
  function drag(from: Point): Drag | undefined {
    const { at, radius } = circleOf(example.query);
    if (shape !== "point" || stage.settings.phase === "build" || distanceBetween(from, at) > radius) return undefined;
    const [center] = queryHandles(example, unit);
    return (to) => change(center.movedTo(keepInside(extent, { x: at.x + to.x - from.x, y: at.y + to.y - from.y }), at));
  }

  function click(at: Point): void {
    const size = shape === "point" ? 0 : 2 * unit;
    const item = placed(itemAt("", [0, 0, size, size]), { x: at.x - size / 2, y: at.y - size / 2 }, extent, unit);
    if (!contains(extent, at) || items.some((other) => holds(other, item))) return;
    if (items.length === MOST_ITEMS) stage.notify(stage.say(WORDS.full, { most: MOST_ITEMS }));
    else change({ items: named([...items, item]) });
    // An earlier step of a build would hide it.
    if (stage.settings.phase === "build") stage.finishSteps();
  }

  function problems(): string[] {
    const outside = items.filter((item) => !holds(world, item)).map((item) => givenItem(stage, shape, item));
    return outside.length > 0
      ? [stage.say(WORDS.outside, { world: numbersOf(world).join(), items: outside.join(", ") })]
      : [];
  }

  return {
    draw(pen) {
      stage.look(extent, { area: recipe.area ?? (leavesRoom(stage, extent) ? LEFT : WHOLE) });
      scale = pen.lens.scale;
      drawAxes(pen, stage, extent, cellSize);
      return { ...draw(pen), problems: problems(), about: stage.ignoresClicks ? { hint: null } : undefined };
    },
    chosen: attributesOf(example),
    grab,
    drag,
    click,
    handles: () => handles().map(({ near }) => near({ x: Infinity, y: 0 })),
    actions: [
      { label: WORDS.newNumbers, run: () => stage.nextSeed(anotherExample().values) },
      { label: WORDS.removeLast, run: () => change({ items: items.slice(0, -1) }) },
      { label: WORDS.clear, run: clear },
    ],
  };
}
