// All that a demo imports from the player.

export type { Action, Count, Demo, Drag, LegendEntry, Preset, Report, Run, Scene, Stage } from "./demo.ts";
export { defineDemo } from "./demo.ts";
export { drawDust } from "./draw/dust.ts";
export { type Color, depthColor } from "./draw/palette.ts";
export type { Pen, Style } from "./draw/pen.ts";
export { drawPlot } from "./draw/plot.ts";
export type { Box, Point } from "./geometry.ts";
export {
  boxBetween,
  CANVAS,
  centerOf,
  clamp,
  contains,
  distanceBetween,
  HEIGHT,
  keepInside,
  WIDTH,
} from "./geometry.ts";
export {
  LESSON_REFERENCE,
  LESSON_WIDGETS,
  type Lesson,
  type Line,
  lessonControls,
  type Option,
  type Question,
  type Working,
} from "./lesson.ts";
export { TERMS } from "./player-words.ts";
export { type Random, seededRandom } from "./random.ts";
export { cornersOf, type NodeState, type Replay, replay, type TraceStep } from "./replay.ts";
export type { Control } from "./state/controls.ts";
export {
  choice,
  number,
  numbers,
  oneOf,
  point,
  range,
  toggle,
} from "./state/controls.ts";
export { button, download, h, type Part, setAttribute, setText } from "./ui/dom.ts";
export { list } from "./ui/widgets.ts";
export { digitsToTellApart, type Text } from "./words.ts";
