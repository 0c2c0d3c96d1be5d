import { type Box, readBox, writeBox } from "../box.ts";
import {
  checkBox,
  checkChoice,
  checkCoordinate,
  checkCorners,
  checkEnds,
  checkInteger,
  checkOptions,
  checkPoint,
  checkRange,
  show,
} from "../checks.ts";
import { sp_box, sp_hit, sp_push, sp_slabs } from "../wasm/bindings.ts";
import { allocate, float64s, type Pointer, readFloat64, scratch, succeed, wasm } from "../wasm/instance.ts";
import { checkWallCount } from "./move.ts";

export interface SeparateOptions {
  /** `"least"`, the default, is the axis with the shorter move, and y on a tie. */
  axis?: "least" | "x" | "y";
  /** The part of the move that `a` makes, from 0 to 1. The default is 1. */
  share?: number;
}

export interface Separation {
  a: Box;
  b: Box;
  /** The way out for `a`. */
  normalX: number;
  normalY: number;
  depth: number;
}

export interface SettleOptions {
  /** Boxes that push but never move. */
  fixed?: readonly Box[];
  /** The most passes to make. The default is 64. */
  iterations?: number;
}

export interface Slabs {
  hit: boolean;
  /** The latest entry, or 0. */
  enter: number;
  /** The earliest exit, or 1. */
  exit: number;
  slabX: [number, number];
  slabY: [number, number];
}

/** In the order of sp_push_axis. */
const PUSH_AXES = ["x", "y", "least"];

// The scratch memory holds two boxes and then a result.
const first = (box: Box) => writeBox(scratch(), box);
const second = (box: Box) => writeBox(scratch() + sp_box.SIZE, box);
const output = () => scratch() + 2 * sp_box.SIZE;
const result = (offset: number) => readFloat64(output() + offset);

// V8 inlines only so much into one function, so these two are apart from the checks and the call.
function readSeparation(a: Pointer, b: Pointer, push: Pointer): Separation {
  const numbers = float64s();
  return {
    a: readBox(a),
    b: readBox(b),
    normalX: numbers[(push + sp_push.normal_x) >> 3],
    normalY: numbers[(push + sp_push.normal_y) >> 3],
    depth: numbers[(push + sp_push.depth) >> 3],
  };
}

function readSlabs(slabs: Pointer, hit: boolean): Slabs {
  const numbers = float64s();
  return {
    hit,
    enter: numbers[(slabs + sp_slabs.enter) >> 3],
    exit: numbers[(slabs + sp_slabs.exit) >> 3],
    slabX: [numbers[(slabs + sp_slabs.x_enter) >> 3], numbers[(slabs + sp_slabs.x_exit) >> 3]],
    slabY: [numbers[(slabs + sp_slabs.y_enter) >> 3], numbers[(slabs + sp_slabs.y_exit) >> 3]],
  };
}

function checkPush(options: SeparateOptions): { axis: number; share: number } {
  checkOptions("aabb.separate", options, ["axis", "share"]);
  const { axis = "least", share = 1 } = options;
  const pushAxis = checkChoice("axis", axis, PUSH_AXES);
  checkRange("share", share, 0, 1);
  return { axis: pushAxis, share };
}

const USUAL_PUSH = /* @__PURE__ */ checkPush({});

function madeBox(status: number): Box {
  if (status < 0) throw new RangeError("The box would reach beyond ±1e100. Use smaller numbers.");
  return readBox(scratch());
}

function checkBoxes(name: string, boxes: readonly Box[]): Box[] {
  if (!Array.isArray(boxes)) throw new TypeError(`${name} must be an array of boxes, but is ${show(boxes)}.`);
  return Array.from(boxes, (box, i) => checkBox(`${name}[${i}]`, box));
}

/** Axis-aligned boxes. No function changes its arguments, and boxes that only touch do not overlap. */
export const aabb = {
  /** From the top left corner and the size. */
  fromRect(x: number, y: number, width: number, height: number): Box {
    checkPoint(x, y);
    checkRange("width", width, 0);
    checkRange("height", height, 0);
    return madeBox(wasm().sp_aabb_from_rect(scratch(), x, y, width, height));
  },

  fromCenter(x: number, y: number, halfWidth: number, halfHeight: number): Box {
    checkPoint(x, y);
    checkRange("halfWidth", halfWidth, 0);
    checkRange("halfHeight", halfHeight, 0);
    return madeBox(wasm().sp_aabb_from_center(scratch(), x, y, halfWidth, halfHeight));
  },

  toRect(box: Box): { x: number; y: number; width: number; height: number } {
    wasm().sp_aabb_to_rect(first(checkBox("box", box)), output());
    return { x: result(0), y: result(8), width: result(16), height: result(24) };
  },

  toCenter(box: Box): { x: number; y: number; halfWidth: number; halfHeight: number } {
    wasm().sp_aabb_to_center(first(checkBox("box", box)), output());
    return { x: result(0), y: result(8), halfWidth: result(16), halfHeight: result(24) };
  },

  /** The box between two corners that may be in any order. */
  normalize(box: Box): Box {
    wasm().sp_aabb_normalize(first(checkCorners("box", box)));
    return readBox(scratch());
  },

  /** The box round a box that is turned about its centre. */
  rotated(box: Box, radians: number): Box {
    checkCoordinate("radians", radians);
    return madeBox(wasm().sp_aabb_rotate(first(checkBox("box", box)), Math.cos(radians), Math.sin(radians)));
  },

  overlaps(a: Box, b: Box): boolean {
    const boxA = checkBox("a", a);
    const boxB = checkBox("b", b);
    return wasm().sp_aabb_overlaps(first(boxA), second(boxB)) !== 0;
  },

  /** The boxes moved apart until they only touch, or null if they do not overlap. */
  separate(a: Box, b: Box, options?: SeparateOptions): Separation | null {
    const boxA = checkBox("a", a);
    const boxB = checkBox("b", b);
    const { axis, share } = options === undefined ? USUAL_PUSH : checkPush(options);
    const atA = first(boxA);
    const atB = second(boxB);
    const push = output();
    return succeed(wasm().sp_aabb_separate(atA, atB, axis, share, push)) ? readSeparation(atA, atB, push) : null;
  },

  /** Pushes the boxes out of each other and out of the fixed ones. `settled` says that no overlap is left. */
  settle(boxes: readonly Box[], options: SettleOptions = {}): { boxes: Box[]; settled: boolean } {
    checkOptions("aabb.settle", options, ["fixed", "iterations"]);
    const { fixed = [], iterations = 64 } = options;
    checkInteger("iterations", iterations, 0);
    const moving = checkBoxes("boxes", boxes);
    const all = moving.concat(checkBoxes("fixed", fixed));
    const memory = allocate(sp_box.SIZE * all.length);
    const at = (position: number) => memory + sp_box.SIZE * position;
    try {
      for (const [i, box] of all.entries()) writeBox(at(i), box);
      const count = moving.length;
      const status = wasm().sp_aabb_settle(memory, count, at(count), all.length - count, iterations);
      return { settled: succeed(checkWallCount(status)) === 1, boxes: moving.map((_, i) => readBox(at(i))) };
    } finally {
      wasm().sp_free(memory);
    }
  },

  /** When the moving box runs into the obstacle. If it starts in it, `t` and the normal are 0. */
  sweep(box: Box, dx: number, dy: number, obstacle: Box): { t: number; normalX: number; normalY: number } | null {
    const moving = checkBox("box", box);
    checkCoordinate("dx", dx);
    checkCoordinate("dy", dy);
    const wall = checkBox("obstacle", obstacle);
    if (!succeed(wasm().sp_aabb_sweep(first(moving), dx, dy, second(wall), output()))) return null;
    return { t: result(sp_hit.t), normalX: result(sp_hit.normal_x), normalY: result(sp_hit.normal_y) };
  },

  /** The slab test with its working shown. As in an index, a ray that touches the box hits it. */
  raycast(box: Box, x0: number, y0: number, x1: number, y1: number): Slabs {
    checkEnds(x0, y0, x1, y1);
    const slabs = output();
    return readSlabs(slabs, succeed(wasm().sp_aabb_raycast(first(checkBox("box", box)), x0, y0, x1, y1, slabs)) === 1);
  },
};
