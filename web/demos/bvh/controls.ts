import { CANVAS, point, range, type Stage } from "../../player/index.ts";
import { treeControls } from "../shared/tree-controls.ts";

export const controls = {
  objects: range({ en: "Objects", tr: "Nesne sayısı" }, { min: 8, max: 60, value: 36 }),
  depth: range({ en: "Shown depth", tr: "Gösterilen derinlik" }, { min: 0, max: 5, value: 3, live: true }),
  ...treeControls,
  shooter: point({ x: 36, y: 80 }, { within: CANVAS }),
};

export type BvhStage = Stage<typeof controls>;
