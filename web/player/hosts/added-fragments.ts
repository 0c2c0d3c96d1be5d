// What the clicker needs from a deck: invisible fragments after the author's, and a count of those that are shown.

import type { Slide } from "./decks.ts";

/** A run with more clicks than this on one side of its anchor is cut short there. */
export const LONG_RUN = 30;

export interface Wish {
  slide: Slide;
  /** How many fragments there should be. */
  total: number;
  /** How many of them should be shown, if that is not for the deck to say. */
  chosen: number | undefined;
  /** Whether the user has just changed a demo in this window. */
  isByUser: boolean;
}

export interface AddedFragments {
  /** Grants the wish as far as the deck allows, and returns how many of the fragments are shown. */
  settle(wish: Wish): number;
}
