// Copies what an sp_answer points to out of WASM memory, so that it is the caller's.

import type { Box } from "../box.ts";
import { SP_MAX_LISTED_NODES, sp_answer, sp_hit, sp_node, sp_stats, sp_status } from "../wasm/bindings.ts";
import { readIds } from "../wasm/id-lists.ts";
import { float64s, int32s, type Pointer, readBool, readInt32, succeed } from "../wasm/instance.ts";

export interface Hit {
  id: number;
  /** From 0 at the ray's start to 1 at its end. */
  t: number;
  x: number;
  y: number;
  /** A unit vector out of the shape, or (0, 0) when the ray starts in or on it. */
  normalX: number;
  normalY: number;
}

export interface Stats {
  nodesEntered: number;
  nodesPruned: number;
  itemsTested: number;
}

export interface IndexNode extends Box {
  depth: number;
  /** A position in the list of nodes, or -1. */
  parent: number;
  leaf: boolean;
  ids: number[];
}

/** Uint32Array<ArrayBuffer>, in a form that TypeScript before 5.7 reads too. */
export type NewIds = ReturnType<Uint32Array["slice"]>;

/** Up to this many, a loop is quicker than making a view to copy from. */
const FEW_IDS = 128;

export function readPairs<Out extends Uint32Array>(pointer: Pointer, count: number, out?: Out): Out | NewIds {
  const length = 2 * count;
  const fits = out !== undefined && out.length >= length;
  if (length > FEW_IDS) {
    const ids = new Uint32Array(int32s().buffer, pointer, length);
    if (!fits) return ids.slice();
    out.set(ids);
    return out.subarray(0, length) as Out;
  }
  const pairs = fits ? (out.subarray(0, length) as Out) : new Uint32Array(length);
  const words = int32s();
  for (let i = 0, at = pointer >> 2; i < length; i += 2, at += 2) {
    pairs[i] = words[at];
    pairs[i + 1] = words[at + 1];
  }
  return pairs;
}

export const idsOf = (answer: Pointer): Pointer => readInt32(answer + sp_answer.ids);

export const readFound = (answer: Pointer, count: number, out?: number[]): number[] =>
  readIds(idsOf(answer), count, out);

export const hitAt = (answer: Pointer, position: number): Pointer =>
  readInt32(answer + sp_answer.hits) + position * sp_hit.SIZE;

export function readHits(answer: Pointer, count: number): Hit[] {
  const hits = new Array<Hit>(count);
  for (let i = 0; i < count; i++) hits[i] = readHit(answer, i);
  return hits;
}

export function readHit(answer: Pointer, position = 0): Hit {
  const pointer = hitAt(answer, position);
  const memory = float64s();
  return {
    id: readInt32(pointer + sp_hit.id),
    t: memory[(pointer + sp_hit.t) >> 3] as number,
    x: memory[(pointer + sp_hit.x) >> 3] as number,
    y: memory[(pointer + sp_hit.y) >> 3] as number,
    normalX: memory[(pointer + sp_hit.normal_x) >> 3] as number,
    normalY: memory[(pointer + sp_hit.normal_y) >> 3] as number,
  };
}

const readCount = (pointer: Pointer): number => (readInt32(pointer) >>> 0) + readInt32(pointer + 4) * 2 ** 32;

export function readStats(answer: Pointer): Stats {
  const pointer = readInt32(answer + sp_answer.stats);
  return {
    nodesEntered: readCount(pointer + sp_stats.nodes_entered),
    nodesPruned: readCount(pointer + sp_stats.nodes_pruned),
    itemsTested: readCount(pointer + sp_stats.items_tested),
  };
}

/** Passes on the count of listed nodes, or throws. `advice` says how to get fewer. */
export function countOfNodes(status: number, advice: string): number {
  if (status !== sp_status.SP_TOO_MANY_NODES) return succeed(status);
  throw new RangeError(
    `There are over ${SP_MAX_LISTED_NODES / 1e6} million nodes, which is too many to list. ${advice}`,
  );
}

/** @internal The nodes of an index or of an octree. */
export function readNodes<Region extends Box>(
  answer: Pointer,
  count: number,
  readRegion: (pointer: Pointer) => Region,
): (Region & IndexNode)[] {
  const [nodes, ids] = [readInt32(answer + sp_answer.nodes), idsOf(answer)];
  return Array.from({ length: count }, (_, position) => {
    const at = nodes + position * sp_node.SIZE;
    const node = readRegion(at + sp_node.box) as Region & IndexNode;
    node.depth = readInt32(at + sp_node.depth);
    node.parent = readInt32(at + sp_node.parent);
    node.leaf = readBool(at + sp_node.leaf);
    node.ids = readIds(ids + 4 * readInt32(at + sp_node.first_id), readInt32(at + sp_node.id_count));
    node.ids.sort((a, b) => a - b);
    return node;
  });
}
