// An example that can be worked by hand, as data: named items and a query, in small units.

import { type Box, cornersOf, type Point, type Stage } from "../../player/index.ts";
import { grown } from "../shapes.ts";
import { type Item, itemAt, named, type Shape } from "./attributes.ts";
import { WORDS } from "./words.ts";

export interface Example {
  shape: Shape;
  items: Item[];
  /** Among points a circle, x, y and radius. Among boxes a ray, x0, y0, x1 and y1. */
  query: number[];
  world: Box;
  /** In a grid. */
  cellSize?: number | undefined;
}

/** From x, y pairs. The names are letters unless given. */
export const pointItems = (xy: number[], nameOf = (_: number) => ""): Item[] =>
  named(Array.from({ length: xy.length / 2 }, (_, id) => itemAt(nameOf(id), xy.slice(2 * id, 2 * id + 2))));

export const pairsOf = (items: Box[]): number[] => items.flatMap(({ minX, minY }) => [minX, minY]);

export const circleOf = ([x, y, radius]: number[]): { at: Point; radius: number } => ({ at: { x, y }, radius });

/** A circle's centre, or the two ends of a ray. */
export const anchorsOf = (query: number[]): Item[] =>
  (query.length === 3 ? [0] : [0, 2]).map((at) => itemAt("", query.slice(at, at + 2)));

export const boundsOf = (boxes: Box[]): Box => ({
  minX: Math.min(...boxes.map(({ minX }) => minX)),
  minY: Math.min(...boxes.map(({ minY }) => minY)),
  maxX: Math.max(...boxes.map(({ maxX }) => maxX)),
  maxY: Math.max(...boxes.map(({ maxY }) => maxY)),
});

export const boundsOfQuery = (query: number[]): Box =>
  grown(boundsOf(anchorsOf(query)), query.length === 3 ? query[2] : 0);

export const holds = (outer: Box, inner: Box): boolean =>
  inner.minX >= outer.minX && inner.minY >= outer.minY && inner.maxX <= outer.maxX && inner.maxY <= outer.maxY;

export const givenItem = ({ say }: Stage, shape: Shape, item: Item): string =>
  say(WORDS[shape], { name: item.name, ...cornersOf(item) });

export function givenQuery({ say }: Stage, query: number[]): string {
  if (query.length === 3) return say(WORDS.circle, circleOf(query));
  const [from, to] = anchorsOf(query).map((end) => cornersOf(end).from);
  return say(WORDS.ray, { from, to });
}

/** For a report's `given`. A build has no query. */
export function givenOf(stage: Stage, example: Pick<Example, "shape" | "items"> & Partial<Example>): string[] {
  const { shape, items, query, cellSize } = example;
  return [
    ...items.map((item) => givenItem(stage, shape, item)),
    ...(cellSize ? [stage.say(WORDS.cellSize, { size: cellSize })] : []),
    ...(query ? [givenQuery(stage, query)] : []),
  ];
}
