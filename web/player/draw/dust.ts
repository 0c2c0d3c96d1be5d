// Very many points, written as pixels: a hundred thousand canvas calls would not fit in a frame.

import { HEIGHT, WIDTH } from "../geometry.ts";
import type { Color } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** Shared by all demos, and made at first use. */
let layer: { context: OffscreenCanvasRenderingContext2D; image: ImageData } | undefined;

function makeLayer() {
  const context = new OffscreenCanvas(WIDTH, HEIGHT).getContext("2d") as OffscreenCanvasRenderingContext2D;
  return { context, image: new ImageData(WIDTH, HEIGHT) };
}

interface DustStyle {
  /** What each point adds to the pixels that it covers (1). */
  opacity?: number;
  /** Of each point's square, in whole canvas units (1). */
  side?: number;
}

/** From x, y pairs: all, or only those in `ids`. */
export function drawDust(
  pen: Pen,
  xy: ArrayLike<number>,
  color: Color,
  style: DustStyle,
  ids?: ArrayLike<number>,
): void {
  pen.direct((context) => {
    context.save();
    context.globalAlpha = 1;
    context.imageSmoothingEnabled = false;
    context.drawImage(dustLayer(pen, xy, color, style, ids), 0, 0);
    context.restore();
  });
}

function dustLayer(
  { lens, palette }: Pen,
  xy: ArrayLike<number>,
  color: Color,
  { opacity = 1, side = 1 }: DustStyle,
  ids: ArrayLike<number> | undefined,
): OffscreenCanvas {
  layer ??= makeLayer();
  const { context, image } = layer;
  const pixels = image.data.fill(0);
  const [count, added] = [ids ? ids.length : xy.length / 2, Math.round(255 * opacity)];
  for (let at = 0; at < count; at++) {
    const id = ids ? ids[at] : at;
    const left = Math.round(lens.x(xy[2 * id]) - side / 2);
    const top = Math.round(lens.y(xy[2 * id + 1]) - side / 2);
    for (let y = Math.max(0, top); y < Math.min(HEIGHT, top + side); y++) {
      for (let x = Math.max(0, left); x < Math.min(WIDTH, left + side); x++) pixels[4 * (y * WIDTH + x) + 3] += added;
    }
  }
  context.putImageData(image, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = palette[color];
  context.fillRect(0, 0, WIDTH, HEIGHT);
  return context.canvas;
}
