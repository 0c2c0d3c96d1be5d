// What a pen has drawn, as a list of shapes in canvas units, from which the picture can be painted again.

import type { Box } from "../geometry.ts";
import type { Mark } from "./marks.ts";
import type { Color } from "./palette.ts";

export interface Style {
  fill?: Color;
  stroke?: Color;
  /** Of the stroke (1). */
  width?: number;
  /** Keeps the stroke of a box or a circle within it, so that the shape looks no larger than it is. */
  inside?: boolean;
  dashed?: boolean;
  /** The opacity of both fill and stroke (1). */
  alpha?: number;
  /** The opacity of the fill alone. */
  tint?: number;
}

export interface LabelStyle {
  color?: Color;
  /** 13 unless given. */
  size?: number;
  bold?: boolean;
  align?: "left" | "center" | "right";
  /** An offset in canvas units. */
  dx?: number;
  dy?: number;
  /** A label wider than this, in canvas units, is set smaller. */
  room?: number;
}

export type Look =
  | { kind: "box" | "circle" | "path"; style: Style }
  | { kind: "mark"; mark: Mark; color: Color }
  | { kind: "label"; text: string; style: LabelStyle }
  | { kind: "direct"; draw(context: CanvasRenderingContext2D): void };

/** What a pen passes on to all that it draws. */
export interface Traits {
  opacity: number;
  clip?: Box;
  /** Shapes of one name in two steps are one thing that has moved. */
  name?: string;
  /** Where the shape grows from in the step that adds it: a place, its own middle, or a shape with a name. */
  origin?: Box | "middle" | { name: string };
}

export interface Shape extends Traits {
  look: Look;
  /** As x, y pairs. A circle or a mark has the two corners of its box, so that it can turn into a box and back. */
  at: number[];
}

/** More shapes than this could not be matched and painted within a frame, so such a picture jumps to its next step. */
export const MOST_SHAPES = 3000;

export class Recording {
  /** Undefined once there are too many. */
  shapes: Shape[] | undefined = [];
  private readonly uses = new Map<string, number>();

  add(look: Look, at: number[], traits: Traits): void {
    const shape = { look, at, ...traits };
    if (traits.name !== undefined) {
      // One name may cover several shapes, such as an arrow's shaft and head.
      const earlier = this.uses.get(traits.name) ?? 0;
      this.uses.set(traits.name, earlier + 1);
      if (earlier > 0) shape.name = `${traits.name} #${earlier}`;
    }
    if (this.shapes && this.shapes.push(shape) > MOST_SHAPES) this.shapes = undefined;
  }
}
