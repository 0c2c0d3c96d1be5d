// Fills in what the author left out. Links and sheets name an example by its seed, so tests/released pins the results.

import { type Box, distanceBetween, keepInside, type Random, type Readout } from "../../player/index.ts";
import { boxAt, grown } from "../shapes.ts";
import { type Item, itemAt, named, numbersOf, type Shape } from "./attributes.ts";
import { anchorsOf, boundsOf, boundsOfQuery, circleOf, type Example, holds } from "./example.ts";
import { longerSide, roundBoxAround, roundDown, tidy, unitIn } from "./rounding.ts";

/** What makes a good example of one demo. */
export interface Recipe {
  shape: Shape;
  count: number;
  /** The world, unless the attributes call for another. In a grid it grows with the cells. */
  world: Box;
  cellSize?: number;
  /** Where the axes go on the canvas, if something other than a tree stands beside them. */
  area?: Box;
  emptyReadout: Readout;
  /** A quadtree's root, in place of any box of round numbers that holds the query too. */
  rootAround?(bounds: Box): Box;
  /** How many decisions are closer than `margin`, and how many things that an example should show are missing. */
  faults(example: Example, margin: number): { close: number; missing: number; finds: boolean };
}

export type Written = Partial<Omit<Example, "shape">>;

const MOST_TRIES = 1500;
/** As a part of the world's longer side, the narrowest gap that is plain to see. */
const MARGIN = 1 / 50;
/** What these count for, beside something missing. */
const [CLOSE, FINDS_NOTHING] = [4, 3];

function cellSizeFor({ items, query, world, cellSize }: Written, recipe: Recipe): number | undefined {
  if (cellSize || !recipe.cellSize) return cellSize;
  const side = longerSide(world ?? (items?.length ? boundsOf(items) : itemAt("", [0, 0])));
  const suited = 2 * (query?.[2] ?? 0) || side / 4;
  return suited >= 1e-6 ? roundDown(suited) : recipe.cellSize;
}

function worldFor({ items = [], query, world }: Written, recipe: Recipe, cellSize: number | undefined): Box {
  if (world) return world;
  const around = recipe.rootAround ?? ((bounds: Box) => roundBoxAround(bounds, cellSize));
  const reach = query ? (recipe.rootAround ? anchorsOf(query) : [boundsOfQuery(query)]) : [];
  if (items.length > 0) return around(boundsOf([...items, ...reach]));
  const scale = cellSize && recipe.cellSize ? cellSize / recipe.cellSize : 1;
  const usual = boxAt(
    numbersOf(recipe.world).map((one) => tidy(one * scale)),
    0,
  );
  if (!query || holds(usual, boundsOfQuery(query))) return usual;
  return around(grown(boundsOfQuery(query), longerSide(boundsOfQuery(query)) * (recipe.shape === "point" ? 1 : 0.1)));
}

/** Makes items and queries whose numbers are multiples of the world's unit. */
function makers(random: Random, { shape, world, cellSize }: Omit<Example, "items" | "query">) {
  const [unit, side] = [unitIn(world, cellSize), longerSide(world)];
  function between(min: number, max: number): number {
    const [first, last] = [Math.ceil(min / unit), Math.floor(max / unit)];
    return first > last ? tidy((min + max) / 2) : tidy(unit * Math.floor(random.between(first, last + 1)));
  }
  const inside = (box: Box) => [between(box.minX, box.maxX), between(box.minY, box.maxY)];
  const field = grown(world, -Math.min(unit, (world.maxX - world.minX) / 4, (world.maxY - world.minY) / 4));
  const length = (from: number, to: number) => between(Math.max(unit, from), Math.max(unit, to));

  function box(): number[] {
    const [width, height] = [field.maxX - field.minX, field.maxY - field.minY].map((room) =>
      Math.min(room, length(side / 12, side / 6)),
    );
    const [x, y] = inside({ ...field, maxX: field.maxX - width, maxY: field.maxY - height });
    return [x, y, tidy(x + width), tidy(y + height)];
  }
  function circle(): number[] {
    const reach = Math.max(cellSize ?? side / 4, side / 10);
    const radius = length(0.6 * reach, reach);
    return [
      ...inside(grown(world, -Math.min(radius, (world.maxX - world.minX) / 2, (world.maxY - world.minY) / 2))),
      radius,
    ];
  }
  function ray(): number[] {
    const [left, right] = [inside({ ...field, maxX: field.minX }), inside({ ...field, minX: field.maxX })];
    return random() < 0.5 ? [...left, ...right] : [...right, ...left];
  }
  return shape === "point" ? { item: () => inside(field), query: circle } : { item: box, query: ray };
}

/** Pairs of items with no room between them for their names. */
function crowding(items: Item[], gap: number): number {
  const near = (a: Box, b: Box) => Math.max(a.minX - b.maxX, b.minX - a.maxX, a.minY - b.maxY, b.minY - a.maxY) < gap;
  return items.flatMap((item, id) => items.slice(0, id).filter((other) => near(item, other))).length;
}

/** Starts at random, and then replaces one item or the query at a time, for as long as that mends a fault or adds none. */
export function completed(written: Written, recipe: Recipe, random: Random): Example {
  const cellSize = cellSizeFor(written, recipe);
  const setting = { shape: recipe.shape, world: worldFor(written, recipe, cellSize), cellSize };
  const [make, margin] = [makers(random, setting), MARGIN * longerSide(setting.world)];
  const items = written.items ?? named(Array.from({ length: recipe.count }, () => itemAt("", make.item())));
  let best: Example = { ...setting, items, query: written.query ?? make.query() };
  if (items.length === 0 || (written.items && written.query)) return best;

  function faultsOf(example: Example): number {
    const { close, missing, finds } = recipe.faults(example, margin);
    return (
      CLOSE * (close + crowding(example.items, (recipe.shape === "point" ? 3.5 : 1) * margin)) +
      missing +
      (finds ? 0 : FINDS_NOTHING)
    );
  }
  function varied(example: Example): Example {
    if (written.items || (!written.query && random() < 0.25)) return { ...example, query: make.query() };
    const id = Math.floor(random() * items.length);
    return { ...example, items: example.items.with(id, itemAt(items[id].name, make.item())) };
  }
  let fewest = faultsOf(best);
  // The author's items may have faults that no query mends.
  for (let tries = written.items ? MOST_TRIES / 10 : MOST_TRIES; tries > 0 && fewest > 0; tries--) {
    const other = varied(best);
    const faults = faultsOf(other);
    if (faults <= fewest) [best, fewest] = [other, faults];
  }
  return best;
}

/** How many of the conditions hold. */
export const countOf = (conditions: boolean[]): number => conditions.filter(Boolean).length;

/** How many points and regions a circle nearly touches, and points that its centre hides. */
export function closeToCircle(query: number[], points: Box[], regions: Box[], margin: number): number {
  const { at, radius } = circleOf(query);
  const distanceTo = (box: Box) => distanceBetween(at, keepInside(box, at));
  return countOf([
    ...[...points, ...regions].map((box) => Math.abs(distanceTo(box) - radius) < margin),
    ...points.map((point) => distanceTo(point) < margin),
  ]);
}
