// What practice adds to a demo's picture.

import { type Box, CANVAS, distanceBetween, keepInside, type Point } from "../geometry.ts";
import type { Question } from "../lesson.ts";
import type { Marks } from "../state/practice.ts";
import type { Color } from "./palette.ts";
import type { Pen } from "./pen.ts";

/** In canvas units. */
const SIGN_RADIUS = 10;
const ROOM: Box = {
  minX: SIGN_RADIUS,
  minY: SIGN_RADIUS,
  maxX: CANVAS.maxX - SIGN_RADIUS,
  maxY: CANVAS.maxY - SIGN_RADIUS,
};

const verdictOf = (isRight: boolean): [sign: string, color: Color] => (isRight ? ["✓", "green"] : ["✗", "red"]);

/** On the canvas, just outside each corner of the box. Those that hide the least come first. */
function placesForSign({ lens }: Pen, { minX, minY, maxX, maxY }: Box, { clearance = () => 0 }: Question): Point[] {
  const middle = { x: lens.x((minX + maxX) / 2), y: lens.y((minY + maxY) / 2) };
  const outwards = (at: number, from: number) => at + Math.sign(at - from) * SIGN_RADIUS * Math.SQRT1_2;
  return [minY, maxY]
    .flatMap((y) => [minX, maxX].map((x) => ({ x: outwards(lens.x(x), middle.x), y: outwards(lens.y(y), middle.y) })))
    .map((at) => keepInside(ROOM, at))
    .sort((a, b) => clearance(lens.toWorld(b)) - clearance(lens.toWorld(a)));
}

function drawSign({ screen }: Pen, { x, y }: Point, sign: string, color: Color): void {
  screen.circle(x, y, SIGN_RADIUS, { fill: "paper", stroke: color, width: 2, inside: true });
  screen.label(sign, x, y, { color, size: 13, bold: true });
}

/** Frames the box that is asked about, and the one that the working of the latest answer speaks of. */
function drawSubjects(pen: Pen, { open, latest }: Marks): void {
  const about = open?.question.about;
  const asked = about && placesForSign(pen, about, open.question)[0];
  if (latest?.question.about && latest.question !== open?.question) {
    const { question, given } = latest;
    const [sign, color] = verdictOf([...given.values()].every(Boolean));
    const isFree = (at: Point) => !asked || distanceBetween(at, asked) >= 2 * SIGN_RADIUS;
    const places = placesForSign(pen, latest.question.about, question);
    // A verdict belongs to its box, and must not be seen to travel to the next.
    const verdict = pen.named(`verdict ${question.after}`);
    verdict.box(latest.question.about, { stroke: color, width: 2.5, inside: true });
    drawSign(verdict, places.find(isFree) ?? places[0], sign, color);
  }
  if (!about || !asked) return;
  const frame = pen.named("asked");
  frame.box(about, { stroke: "purple", width: 3.5, inside: true, fill: "purple", tint: 0.16 });
  drawSign(frame, asked, "?", "purple");
}

/** Also ticks or crosses what was picked, and at the end outlines what was left out. */
export function drawMarks(pen: Pen, marks: Marks): void {
  const { open, latest } = marks;
  drawSubjects(pen, marks);
  if (!latest || (open && open.question !== latest.question)) return;
  const { question, given } = latest;
  for (const { name, box } of question.options) {
    const isRight = given.get(name);
    const isLeftOut = !open && isRight === undefined && Array.isArray(question.right) && question.right.includes(name);
    if (box && isLeftOut) pen.box(box, { stroke: "red", width: 3, inside: true, dashed: true });
    if (!box || isRight === undefined) continue;
    const [sign, color] = verdictOf(isRight);
    const verdict = pen.named(`verdict ${question.after} ${name}`);
    verdict.box(box, { stroke: color, width: 1.5, inside: true, fill: color, tint: 0.14 });
    // In a corner, where it hides no name.
    verdict.label(sign, box.minX, box.minY, { color, size: 16, bold: true, dx: 8, dy: 10 });
  }
}
