// The colours are set in ui/theme.css, where a deck's custom properties can replace them.

const COLORS = ["paper", "ink", "muted", "line", "grey", "blue", "amber", "red", "green", "purple", "teal"] as const;

export type Color = (typeof COLORS)[number];
export type Palette = Record<Color | "font", string>;

export function readPalette(element: Element): Palette {
  const style = getComputedStyle(element);
  const colors = COLORS.map((name) => [name, style.getPropertyValue(`--${name}`).trim()]);
  return { ...Object.fromEntries(colors), font: style.fontFamily };
}

/** Amber and red are left out, since they mean tested and hit. */
const BY_DEPTH: Color[] = ["muted", "blue", "green", "purple", "teal", "ink"];

export const depthColor = (depth: number): Color => BY_DEPTH[depth % BY_DEPTH.length] ?? "muted";

/** The canvas's grey and amber are too pale for text on white. */
const AS_TEXT: Partial<Palette> = { grey: "var(--muted)", amber: "color-mix(in srgb, var(--amber) 66%, var(--ink))" };

/** As a CSS value. */
export const textColor = (color: Color): string => AS_TEXT[color] ?? `var(--${color})`;
