// What a search has ruled out by pruning. It is drawn paler, so that a subtree fades in the step that prunes it.

import type { IndexNode } from "../lib/index.ts";
import type { Replay } from "../player/index.ts";

/** The pruned nodes with all that lies below them. Only steps show this: a whole query would be pale almost everywhere. */
export function ruledOut(all: IndexNode[], seen: Replay): { nodes: Set<IndexNode>; ids: Set<number> } {
  const isOut = (at: number): boolean => at >= 0 && (seen.stateOf(at) === "pruned" || isOut(all[at].parent));
  const nodes = seen.stepping ? all.filter((_, at) => isOut(at)) : [];
  return { nodes: new Set(nodes), ids: new Set(nodes.flatMap(({ ids }) => ids)) };
}
