// Small shapes that tell things apart without colour, on the canvas and in the legend.

type Stamp = (context: CanvasRenderingContext2D, x: number, y: number, size: number) => void;

const round: Stamp = (context, x, y, size) => {
  context.beginPath();
  context.arc(x, y, size, 0, 2 * Math.PI);
};

const dot: Stamp = (context, x, y, size) => {
  round(context, x, y, size);
  context.fill();
};

const ring: Stamp = (context, x, y, size) => {
  round(context, x, y, size);
  context.stroke();
};

const square: Stamp = (context, x, y, size) => context.fillRect(x - size, y - size, 2 * size, 2 * size);

const frame: Stamp = (context, x, y, size) => context.strokeRect(x - size, y - size, 2 * size, 2 * size);

export const MARKS = {
  dot,
  ring,
  square,
  frame,
  dashed: frame,
  target(context, x, y, size) {
    dot(context, x, y, size * 0.55);
    ring(context, x, y, size);
  },
  tint(context, x, y, size) {
    context.globalAlpha = 0.35;
    square(context, x, y, size);
  },
  diamond(context, x, y, size) {
    const reach = size * 1.25;
    context.beginPath();
    context.moveTo(x, y - reach);
    context.lineTo(x + reach, y);
    context.lineTo(x, y + reach);
    context.lineTo(x - reach, y);
    context.fill();
  },
  cross(context, x, y, size) {
    context.beginPath();
    for (const side of [size, -size]) {
      context.moveTo(x - size, y - side);
      context.lineTo(x + size, y + side);
    }
    context.stroke();
  },
  line: (context, x, y, size) => context.fillRect(x - size * 1.25, y - 1, size * 2.5, 2),
} satisfies Record<string, Stamp>;

export type Mark = keyof typeof MARKS;
