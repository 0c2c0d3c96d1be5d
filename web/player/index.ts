// All that a demo imports from the player.

export * from "./demo.ts";
export { drawDust } from "./draw/dust.ts";
export { type Color, depthColor, textColor } from "./draw/palette.ts";
export type { Pen, Style } from "./draw/pen.ts";
export { drawPlot } from "./draw/plot.ts";
export * from "./geometry.ts";
export { heldButtons } from "./held-buttons.ts";
export * from "./lesson.ts";
export { TERMS } from "./player-words.ts";
export * from "./random.ts";
export * from "./replay.ts";
export { sheetControls } from "./sheet.ts";
export { shortened } from "./state/config.ts";
export * from "./state/controls.ts";
export { button, download, h, type Part, setAttribute, setText } from "./ui/dom.ts";
export { bringIntoView, partBeside } from "./ui/in-view.ts";
export { list } from "./ui/widgets.ts";
export { digitsToTellApart, say, type Text } from "./words.ts";
