import type { Replay, Stage } from "../player/index.ts";

/** What to paint of a query. While the audience is guessing, it has not begun. */
export function unlessAsking({ guess }: Pick<Stage, "guess">, seen: Replay): Replay {
  if (guess !== "asking") return seen;
  const nothing = { entered: [], pruned: [], tested: [], passed: [] };
  return { ...seen, ...nothing, stepping: true, finished: false, stateOf: () => "unvisited" };
}
