// Every live demo that the page can show, and the anchor that it stands under.

import { DEMOS } from "../../demos/list.ts";
import { EXAMPLES } from "../../examples/list.ts";
import type { Demo } from "../../player/demo.ts";
import type { Attributes } from "../../player/state/config.ts";
import { CHAPTERS } from "./chapters/path.ts";

/** The anchors of the first screen and of the gallery. */
export const [HOME, GALLERY] = ["home", "contents"];

export interface Place {
  id: string;
  demo: Demo;
  /** What the page sets. Under a demo's own name that is nothing, since links give only what differs from its defaults. */
  setUp: Attributes;
}

/** The examples are on this page alone, and not in the script that decks load. */
export const GALLERY_DEMOS: readonly Demo[] = [...DEMOS, ...EXAMPLES];

export const PLACES: readonly Place[] = GALLERY_DEMOS.flatMap((demo) => [
  { id: demo.name, demo, setUp: {} },
  ...CHAPTERS.flatMap(({ id, shows, setUp }) => (shows === demo.name && setUp ? { id, demo, setUp } : [])),
]);

export const placeAt = (id: string | undefined): Place | undefined => PLACES.find((place) => place.id === id);
