// Copies answers out of WASM memory, so that they are the caller's.

import type { Box } from "../box.ts";
import {
  SP_MAX_LISTED_NODES,
  sp_hit,
  type sp_node,
  type sp_octree_node,
  sp_stats,
  sp_status,
} from "../wasm/bindings.ts";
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

export function readPairs<Out extends Uint32Array>(pointer: Pointer, count: number, out?: Out): Out | NewIds {
  const ids = new Uint32Array(int32s().buffer, pointer, 2 * count);
  if (out === undefined || out.length < ids.length) return ids.slice();
  out.set(ids);
  return out.subarray(0, ids.length) as Out;
}

export function readHits(pointer: Pointer, count: number): Hit[] {
  const hits = new Array<Hit>(count);
  for (let i = 0; i < count; i++) hits[i] = readHit(pointer + i * sp_hit.SIZE);
  return hits;
}

export function readHit(pointer: Pointer): Hit {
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

export function readStats(pointer: Pointer): Stats {
  return {
    nodesEntered: readCount(pointer + sp_stats.nodes_entered),
    nodesPruned: readCount(pointer + sp_stats.nodes_pruned),
    itemsTested: readCount(pointer + sp_stats.items_tested),
  };
}

/** Passes on the count of listed nodes, or throws. `advice` says how to get fewer. */
export function countOfNodes(status: number, advice: string): number {
  if (status !== sp_status.SP_TOO_MANY_NODES) return succeed(status);
  throw new RangeError(`There are over ${SP_MAX_LISTED_NODES / 1e6} million nodes, the limit for a list. ${advice}`);
}

/** @internal The nodes of an index or of an octree. */
export function readNodes<Region extends Box>(
  layout: typeof sp_node | typeof sp_octree_node,
  readRegion: (pointer: Pointer) => Region,
  list: { nodes: Pointer; ids: Pointer; count: number },
): (Region & IndexNode)[] {
  return Array.from({ length: list.count }, (_, position) => {
    const at = list.nodes + position * layout.SIZE;
    const node = readRegion(at + layout.box) as Region & IndexNode;
    node.depth = readInt32(at + layout.depth);
    node.parent = readInt32(at + layout.parent);
    node.leaf = readBool(at + layout.leaf);
    node.ids = readIds(list.ids + 4 * readInt32(at + layout.first_id), readInt32(at + layout.id_count));
    node.ids.sort((a, b) => a - b);
    return node;
  });
}
