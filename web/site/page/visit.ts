// What a reload or Back brings back, besides the address.

import type { Attributes } from "../../player/state/config.ts";

/** Keyed by the anchor that a demo stands under. */
export type ByPlace = Record<string, Attributes>;

export interface Visit {
  /** The parameters that the link had when it was followed, which Reset returns to. */
  written?: ByPlace;
  /** Whether the address is the page's own by now, and no longer the link's. */
  isChanged: boolean;
  scrollY: number;
}

/** Null the first time. */
export const earlierVisit: Visit | null = history.state;

/** Safari throws at the hundredth change of address in 30 seconds. */
const [BURST, MILLISECONDS_EACH] = [20, 400];
let allowedAt = 0;
let waiting: ReturnType<typeof setTimeout> | undefined;

/** At once as a rule, and a little later during a drag or a scroll. */
export function replaceHistoryEntry(read: () => [Visit, query: string, hash: string]): void {
  // A sandboxed iframe may not change its address, and loses nothing by it.
  if (window.origin === "null" && window.parent !== window) return;
  clearTimeout(waiting);
  const now = performance.now();
  allowedAt = Math.max(allowedAt, now - BURST * MILLISECONDS_EACH);
  if (allowedAt > now) {
    waiting = setTimeout(() => replaceHistoryEntry(read), allowedAt - now);
    return;
  }
  allowedAt += MILLISECONDS_EACH;
  const [visit, query, hash] = read();
  history.replaceState(visit, "", (query === "?" ? location.pathname : query) + hash);
}

/** What was chosen last in this tab, perhaps on a page after this one. Stores `chosen` first, if that is given. */
export function inTab<T extends object>(name: "appearance" | "settings", chosen?: T): T {
  try {
    if (chosen) sessionStorage.setItem(`spacepart-${name}`, JSON.stringify(chosen));
    return JSON.parse(sessionStorage.getItem(`spacepart-${name}`) ?? "{}");
  } catch {
    // A browser may refuse storage, and then the address alone says it.
    return chosen ?? ({} as T);
  }
}
