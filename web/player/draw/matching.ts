// Decides which shape of one step becomes which shape of the next, and so how each of them moves.

import { type Box, boxBetween, centerOf, keepInside, type Point } from "../geometry.ts";
import type { Shape } from "./recording.ts";

export interface Pose {
  at: number[];
  opacity: number;
}

/** A shape as it is on screen, which may be on the way to its place. */
export interface Sprite extends Pose {
  shape: Shape;
  /** Where it is heading, if it is no part of the latest picture. */
  exit?: number[] | undefined;
}

export interface Move {
  shape: Shape;
  from: Pose;
  to: Pose;
  /** A shape that grows or shrinks is solid for most of its way. */
  grows?: boolean;
}

export const atRest = (shape: Shape): Sprite => ({ shape, at: shape.at, opacity: shape.opacity });

const rounded = (numbers: number[]): string => numbers.map((value) => Math.round(100 * value)).join();

const middleOf = (at: number[]) =>
  centerOf({ minX: at[0], minY: at[1], maxX: at[at.length - 2], maxY: at[at.length - 1] });

/** A mark that changes its size is still in the same place. */
function placeOf({ look, at }: Shape): string {
  const { x, y } = middleOf(at);
  return `${look.kind} ${rounded(look.kind === "mark" ? [x, y] : at)}`;
}

const looks = new WeakMap<Shape, string>();

function lookOf(shape: Shape): string {
  const text = looks.get(shape) ?? JSON.stringify([shape.look, shape.clip, shape.at.length]);
  looks.set(shape, text);
  return text;
}

interface Rule {
  /** Shapes with one key are paired in the order in which they were drawn. */
  keyOf(shape: Shape): string | undefined;
  /** It pairs only if as many such shapes have gone as have come. */
  isGuess?: boolean;
}

const unnamed = (keyOf: Rule["keyOf"]) => (shape: Shape) => (shape.name === undefined ? keyOf(shape) : undefined);

/** Each rule pairs the shapes that those before it have left over. */
const RULES: Rule[] = [
  // A named shape travels, and may change its look on the way.
  { keyOf: (shape) => shape.name && `${shape.name} ${lookOf(shape)}` },
  { keyOf: ({ name, at }) => name && `${name} ${at.length}` },
  // Any other stays as it is, or changes its look where it stands.
  { keyOf: unnamed((shape) => `${placeOf(shape)} ${lookOf(shape)}`) },
  { keyOf: unnamed(placeOf) },
  // A look that has gone from one place and come to another has moved, as a highlight or a sweep line does.
  { keyOf: unnamed((shape) => (shape.origin ? undefined : lookOf(shape))), isGuess: true },
];

function grouped<T>(all: T[], keyOf: (one: T) => string | undefined): Map<string, T[]> {
  const groups = new Map<string, T[]>();
  for (const one of all) {
    const key = keyOf(one);
    if (key !== undefined && !groups.get(key)?.push(one)) groups.set(key, [one]);
  }
  return groups;
}

function pairUp(before: Sprite[], after: Shape[]): Map<Sprite, Shape> {
  const [pairs, taken] = [new Map<Sprite, Shape>(), new Set<Shape>()];
  for (const { keyOf, isGuess } of RULES) {
    const gone = grouped(before, (one) => (pairs.has(one) || (isGuess && one.exit) ? undefined : keyOf(one.shape)));
    for (const [key, come] of grouped(after, (shape) => (taken.has(shape) ? undefined : keyOf(shape)))) {
      // What is still fading from an earlier step has the last claim.
      const sprites = (gone.get(key) ?? []).sort((a, b) => Number(Boolean(a.exit)) - Number(Boolean(b.exit)));
      if (isGuess && sprites.length !== come.length) continue;
      for (const [at, sprite] of sprites.slice(0, come.length).entries()) {
        pairs.set(sprite, come[at]);
        taken.add(come[at]);
      }
    }
  }
  return pairs;
}

const boxAt = (point: Point): Box => boxBetween(point, point);

/** Returns where each shape of the later step grows from. A named origin may have moved, or be new itself. */
function originsIn(
  later: Shape[],
  earlier: { name?: string | undefined; at: number[] }[],
): (shape: Shape) => Box | undefined {
  const [then, now] = [grouped(earlier, ({ name }) => name), grouped(later, ({ name }) => name)];
  return function originOf({ at, origin }): Box | undefined {
    if (origin === "middle") return boxAt(middleOf(at));
    if (!origin || !("name" in origin)) return origin;
    const [old, added] = [then.get(origin.name)?.[0], now.get(origin.name)?.[0]];
    return old ? boxAt(middleOf(old.at)) : added && originOf(added);
  };
}

/** The shape before it has grown out of `box`. */
function seedOf({ look, at }: Shape, box: Box | undefined): number[] | undefined {
  if (!box) return undefined;
  if (look.kind === "label") return [centerOf(box).x, centerOf(box).y];
  if (look.kind !== "path") return [box.minX, box.minY, box.maxX, box.maxY];
  return at.map((value, k) => keepInside(box, { x: value, y: value })[k % 2 ? "y" : "x"]);
}

/**
 * The moves from what is on screen to the next picture, in the order in which to paint them. A step back is the step
 * forwards in reverse, so there shapes shrink into their origins.
 */
export function match(before: Sprite[], after: Shape[], isBackwards: boolean): Move[] {
  const pairs = pairUp(before, after);
  const sources = new Map([...pairs].map(([sprite, shape]) => [shape, sprite]));
  const named = new Map(after.flatMap((shape) => (shape.name ? [[`${shape.name} ${shape.at.length}`, shape.at]] : [])));
  const onScreen = before.map(({ shape, at }) => ({ ...shape, at }));
  const originOf = isBackwards ? originsIn(onScreen, after) : originsIn(after, onScreen);

  // A shape that leaves keeps its place among the layers: just above the last one under it that stays.
  const leaving = new Map<Shape | undefined, Move[]>();
  let under: Shape | undefined;
  for (const sprite of before) {
    const [{ shape, exit }, heir] = [sprite, pairs.get(sprite)];
    under = heir ?? under;
    if (shape.look.kind === "direct" || (heir && lookOf(heir) === lookOf(shape))) continue;
    const goal = heir?.at ?? named.get(`${shape.name} ${shape.at.length}`) ?? exit;
    const seed = !goal && isBackwards ? seedOf(shape, originOf(shape)) : undefined;
    const move = { shape, from: sprite, to: { at: goal ?? seed ?? shape.at, opacity: 0 }, grows: Boolean(seed) };
    if (!leaving.get(under)?.push(move)) leaving.set(under, [move]);
  }

  function arrival(shape: Shape): Move {
    const source = sources.get(shape);
    if (source && lookOf(source.shape) === lookOf(shape)) return { shape, from: source, to: shape };
    const seed = source || isBackwards ? undefined : seedOf(shape, originOf(shape));
    return { shape, from: { at: source?.at ?? seed ?? shape.at, opacity: 0 }, to: shape, grows: Boolean(seed) };
  }
  return [
    ...(leaving.get(undefined) ?? []),
    ...after.flatMap((shape) => [arrival(shape), ...(leaving.get(shape) ?? [])]),
  ];
}

/** A growing shape has faded in after this part of its way. */
const FADING_PART = 0.3;

/** The picture when the moves are `done` of the way, from 0 to 1. */
export function between(moves: Move[], done: number): Sprite[] {
  const mix = (from: number, to: number, part: number) => from + (to - from) * part;
  return moves.map(({ shape, from, to, grows }) => {
    const isLeaving = to !== shape;
    const quickly = isLeaving ? Math.max(0, 1 - (1 - done) / FADING_PART) : Math.min(1, done / FADING_PART);
    return {
      shape,
      at: from.at.map((value, k) => mix(value, to.at[k], done)),
      opacity: mix(from.opacity, to.opacity, grows ? quickly : done),
      exit: isLeaving ? to.at : undefined,
    };
  });
}
