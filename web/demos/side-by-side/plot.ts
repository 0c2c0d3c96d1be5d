// Tests against N. It is not on the canvas, so that on a phone it can go under the three panels at full width.

import { type Color, h, type Part, type Stage, setAttribute } from "../../player/index.ts";
import { ITEM_STOPS } from "./contest.ts";
import { CONTENDERS, WORDS } from "./words.ts";

export const PLOT_CSS = `
.frame { --aside-padding: 0.6em var(--aside, 30cqw); --aside-inset: auto 0 }
.aside { order: 1 }
.aside svg { flex: none; max-height: 340px; overflow: visible; font-size: 14px; fill: currentColor }
.aside p + * + p { color: var(--muted); font-size: 0.88em }
.slider > input { width: 6em }
.sentence { min-height: 3lh }
@container (width < 560px) { .sentence { min-height: 6lh } }`;

const [LEFT, RIGHT, TOP, BOTTOM] = [42, 216, 8, 260];
const LINE_HEIGHT = 16;
const DASHES = ["none", "7 3", "none", "2 3"];

function shape(tag: string, color: Color, attributes: Record<string, string | number>, text = ""): SVGElement {
  const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
  element.style.color = `var(--${color})`;
  element.append(text);
  return element;
}

const line = (points: number[], color: Color, more = {}) =>
  shape("polyline", color, { points: points.join(), fill: "none", stroke: "currentColor", ...more });

const label = (text: string, x: number, y: number, anchor: string, color: Color = "muted") =>
  shape("text", color, { x, y: y + 5, "text-anchor": anchor }, text);

/** Both axes are logarithmic: on a plain one, brute force would flatten the other three. */
const along = (value: number, least: number, most: number) => Math.log(value / least) / Math.log(most / least);

/** Each row of `curve` is N, and then each contender's mean tests. */
export function plotPanel(stage: Stage, curve: number[][], count: number): Part {
  const { say, number } = stage;
  const [fewest, most] = [ITEM_STOPS[0], Math.max(...ITEM_STOPS)];
  const ticks = [1, 10, 100, 1000].slice(curve.flat().some((tests) => tests < 10) ? 0 : 1);
  const xOf = (n: number) => LEFT + (RIGHT - LEFT) * along(n, fewest, most);
  const yOf = (tests: number) => BOTTOM - (BOTTOM - TOP) * along(tests, ticks[0], most);
  const [now, last] = [curve.find(([n]) => n === count), curve.at(-1)].map((row) => row?.slice(1) ?? []);

  const spoken = CONTENDERS.map(({ title }, at) => {
    const means = curve.map((row) => number(row[at + 1], 0));
    return `${say(title)}: ${means.join("; ")}.`;
  });
  const description = `N: ${curve.map(([n]) => number(n)).join("; ")}. ${spoken.join(" ")}`;
  const svg = shape("svg", "ink", { viewBox: "0 0 304 300", role: "img", "aria-label": description });
  svg.append(
    ...ticks.flatMap((tests) => [
      line([LEFT, yOf(tests), RIGHT, yOf(tests)], "line"),
      label(number(tests), LEFT - 6, yOf(tests), "end"),
    ]),
    line([LEFT, TOP, LEFT, BOTTOM, RIGHT, BOTTOM], "grey"),
    line([xOf(count), TOP, xOf(count), BOTTOM], "grey"),
    ...[fewest, 200, most].map((n) => label(number(n), xOf(n), BOTTOM + 14, "middle")),
    label(say(WORDS.xAxis, { count }), (LEFT + RIGHT) / 2, BOTTOM + 32, "middle"),
  );
  // From the top down, so that each name can make way for the one above it.
  let nameY = -LINE_HEIGHT;
  for (const at of [...last.keys()].sort((a, b) => last[b] - last[a])) {
    const { title, color } = CONTENDERS[at];
    const points = curve.flatMap((row) => [xOf(row[0]), yOf(row[at + 1])]);
    nameY = Math.max(yOf(last[at]), nameY + LINE_HEIGHT);
    svg.append(
      line(points, color, { "stroke-width": 2.5, "stroke-dasharray": DASHES[at] }),
      shape("circle", color, { cx: xOf(count), cy: yOf(now[at]), r: 4 }),
      label(say(title), RIGHT + 7, nameY, "start", color),
    );
  }

  const plot = h("div", { class: "aside" }, h("p", {}, h("b", {}, say(WORDS.plot))), svg, h("p", {}, say(WORDS.test)));
  return { element: h("div", {}, plot), refresh: () => setAttribute(plot, "hidden", stage.guess === "asking") };
}
