// Positions on the canvas and the mapping to them. The geometry being taught lives in the library.

export interface Point {
  x: number;
  y: number;
}

export interface Box {
  minX: number;
  minY: number;
  maxX: number;
  maxY: number;
}

export const WIDTH = 720;
export const HEIGHT = 340;
export const CANVAS: Readonly<Box> = { minX: 0, minY: 0, maxX: WIDTH, maxY: HEIGHT };

export const clamp = (value: number, min: number, max: number): number => Math.min(max, Math.max(min, value));

export const centerOf = (box: Box): Point => ({
  x: (box.minX + box.maxX) / 2,
  y: (box.minY + box.maxY) / 2,
});

export const distanceBetween = (a: Point, b: Point): number => Math.hypot(a.x - b.x, a.y - b.y);

export const boxBetween = (a: Point, b: Point): Box => ({
  minX: Math.min(a.x, b.x),
  minY: Math.min(a.y, b.y),
  maxX: Math.max(a.x, b.x),
  maxY: Math.max(a.y, b.y),
});

export const contains = (box: Box, { x, y }: Point): boolean =>
  x >= box.minX && x <= box.maxX && y >= box.minY && y <= box.maxY;

/** The nearest point of the box: `at` itself if that is inside. */
export const keepInside = (box: Box, at: Point): Point =>
  contains(box, at) ? at : { x: clamp(at.x, box.minX, box.maxX), y: clamp(at.y, box.minY, box.maxY) };

/** Maps world units to canvas units in float64, which a canvas transform would not keep. */
export class Lens {
  scale = 1;
  private scaleY = 1;
  private from: Point = { x: 0, y: 0 };
  private to: Point = { x: 0, y: 0 };

  /** Centres `world` in `area`, as large as fits. */
  fit(world: Box, area: Box, flipY = false): this {
    const scale = Math.min(
      (area.maxX - area.minX) / (world.maxX - world.minX),
      (area.maxY - area.minY) / (world.maxY - world.minY),
    );
    this.scale = Number.isFinite(scale) ? scale : 1;
    this.scaleY = flipY ? -this.scale : this.scale;
    this.from = centerOf(world);
    this.to = centerOf(area);
    return this;
  }

  /** Magnifies the picture, bringing the canvas point `focus` to the centre. */
  magnify(focus: Point, zoom: number): void {
    this.from = this.toWorld(focus);
    this.scale *= zoom;
    this.scaleY *= zoom;
  }

  x(worldX: number): number {
    return (worldX - this.from.x) * this.scale + this.to.x;
  }

  y(worldY: number): number {
    return (worldY - this.from.y) * this.scaleY + this.to.y;
  }

  toWorld({ x, y }: Point): Point {
    return {
      x: (x - this.to.x) / this.scale + this.from.x,
      y: (y - this.to.y) / this.scaleY + this.from.y,
    };
  }
}
