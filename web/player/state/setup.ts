// What the parts of a demo's state know of the whole: the attributes as they were read, and how to change them.

import type { Language } from "../words.ts";
import type { Camera } from "./camera.ts";
import type { Changes, Config } from "./config.ts";
import type { Shared } from "./shared.ts";
import type { Steps } from "./steps.ts";
import type { Study } from "./study.ts";

/** What a demo takes from the page around it. */
export interface Surroundings {
  language: Language;
  reducedMotion: boolean;
}

/** A "user" change is worth passing on; a "picture" needs only drawing again. */
export type News = "user" | "other" | "picture";

export interface Setup {
  readonly config: Config;
  readonly surroundings: Surroundings;
  readonly steps: Steps;
  readonly study: Study;
  readonly camera: Camera;
  readonly shared: Shared;
  change(changes: Changes): void;
  tell(news: News): void;
}
