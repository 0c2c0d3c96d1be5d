// One example on paper.

import { oneOf } from "./state/controls.ts";

/** For the `controls` of a demo whose reports have a `task`. */
export const sheetControls = { sheet: { ...oneOf(["off", "question", "key"], "off"), live: true } };
