// A picture for decks that cannot run scripts: the canvas with its counts, legend and sentence.

import type { Count, Report, Stage } from "../demo.ts";
import type { Palette } from "../draw/palette.ts";
import { type LabelStyle, Pen } from "../draw/pen.ts";
import { PRINT_DENSITY, type Surface } from "../draw/surface.ts";
import { HEIGHT } from "../geometry.ts";
import type { State } from "../state/state.ts";
import { download, h } from "./dom.ts";
import { labelText, sentenceText, valueText } from "./figures.ts";
import type { Picture } from "./picture.ts";

const MARGIN = 16;
const LINE = 21;
const TALLEST = 800;

/** Writes left to right, and moves to a new line when the next run of words does not fit. */
class Typesetter {
  x = MARGIN;
  y = MARGIN + 10;

  constructor(
    readonly pen: Pen,
    private readonly width: number,
  ) {}

  newLine(): void {
    if (this.x > MARGIN) this.y += LINE;
    this.x = MARGIN;
  }

  write(...runs: [text: string, style: LabelStyle, gap: number][]): void {
    const widths = runs.map(([text, style, gap]) => this.pen.measure(text, style) + gap);
    if (this.x + widths.reduce((sum, width) => sum + width) > this.width) this.newLine();
    for (const [at, [text, style]] of runs.entries()) {
      this.pen.label(text, this.x, this.y, { ...style, align: "left" });
      this.x += widths[at] as number;
    }
  }

  counts(stage: Stage, counts: Count[], size: number): void {
    for (const count of counts) {
      const value = { size, bold: true, color: count.color ?? "ink" };
      this.write([valueText(stage, count), value, 5], [labelText(stage, count), { color: "muted" }, 18]);
    }
  }

  footer(stage: Stage, report: Report): void {
    this.counts(stage, report.details ?? [], 13);
    for (const { label, mark, color } of report.legend ?? []) {
      const text = stage.say(label);
      this.write(["", {}, 15], [text, { color: "muted" }, 12]);
      this.pen.mark(this.x - this.pen.measure(text) - 22, this.y, mark, color, 4.5);
    }
    this.newLine();
    for (const word of sentenceText(stage, report).split(" ")) this.write([word, { size: 15 }, 4.2]);
  }
}

function sheet(width: number, height: number): CanvasRenderingContext2D {
  const canvas = Object.assign(h("canvas"), { width: width * PRINT_DENSITY, height: height * PRINT_DENSITY });
  const context = canvas.getContext("2d") as CanvasRenderingContext2D;
  context.scale(PRINT_DENSITY, PRINT_DENSITY);
  return context;
}

function compose({ surface, diagram }: Picture, palette: Palette, stage: Stage, report: Report): HTMLCanvasElement {
  const width = 2 * MARGIN + surface.width + (report.tree && !report.tree.inset ? diagram.width : 0);
  const context = sheet(width, TALLEST);
  const pen = new Pen(context, palette);
  const type = new Typesetter(pen, width);
  pen.box({ minX: 0, minY: 0, maxX: width, maxY: TALLEST }, { fill: "paper" });
  type.counts(stage, report.counts, 20);

  const top = type.y + LINE;
  const paste = (part: Surface, left: number) => {
    const area = { minX: left, minY: top, maxX: left + part.width, maxY: top + HEIGHT };
    pen.box(area, { stroke: "line", width: 2 });
    pen.box(area, { fill: "paper" });
    context.drawImage(part.canvas, left, top, part.width, HEIGHT);
  };
  paste(surface, MARGIN);
  if (report.tree) paste(diagram, width - MARGIN - diagram.width);
  Object.assign(type, { x: MARGIN, y: top + HEIGHT + LINE });
  type.footer(stage, report);

  const cropped = sheet(width, type.y + LINE);
  cropped.drawImage(context.canvas, 0, 0, width, TALLEST);
  return cropped.canvas;
}

/** The picture has just been drawn for print. */
export function savePng({ playback: { current, report }, demo }: State, picture: Picture, palette: Palette): void {
  if (report)
    compose(picture, palette, current.stage, report).toBlob((png) => png && download(`${demo.name}.png`, png));
}
