import { map } from "./map/view.ts";
import { platformer } from "./platformer/view.ts";
import { survivors } from "./survivors/view.ts";

export const EXAMPLES = [survivors, platformer, map];
