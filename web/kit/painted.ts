import type { Replay, Stage } from "../player/index.ts";

/** As much of a query as may be painted: none of it while a guess is asked for. */
export function painted({ guess }: Pick<Stage, "guess">, seen: Replay): Replay {
  if (guess !== "asking") return seen;
  return { ...seen, entered: [], pruned: [], tested: [], passed: [], stateOf: () => "unvisited" };
}
