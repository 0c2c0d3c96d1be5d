// A ball moves, and the hash is not told.

import { keyOf } from "../../kit/cell-lesson.ts";
import { CELL_SEARCH, cellUnder, SEARCH_AREA } from "../../kit/cell-search.ts";
import { type Pen, type Point, type Report, replay, type Stage, type TraceStep } from "../../player/index.ts";
import { FIRST_PLACE, MOVER } from "./balls.ts";
import { type Board, listsAfter } from "./board.ts";
import { type Lit, RADIUS, SIZE } from "./draw.ts";
import { MOVED, REFILED, SEARCHED, SEARCHED_AGAIN, staleLesson } from "./lesson.ts";
import { LEGEND, WORDS } from "./words.ts";

/** The library tests a candidate where it was filed. A stale list holds the ball itself, which is at the search's centre. */
const withMoverAtCenter = (step: TraceStep): TraceStep =>
  step.type === "test" && step.id === MOVER ? { ...step, hit: true } : step;

export function showStale(
  pen: Pen,
  stage: Stage,
  board: Board,
  ballsWith: (mover: Point) => number[],
  to: Point,
): Report {
  const [old, now] = [FIRST_PLACE, to].map((place) => cellUnder(place, SIZE));
  const [stale, fresh] = [FIRST_PLACE, to].map((filedAt) => {
    const lists = listsAfter(board.file(ballsWith(filedAt)));
    const inNewCell = lists.find(({ cell }) => keyOf(cell) === keyOf(now))?.ids.length ?? 0;
    return { lists, inNewCell, steps: board.search(to, RADIUS).map(withMoverAtCenter) };
  });
  const isStale = keyOf(old) !== keyOf(now);
  const isFound = stale.steps.some((step) => step.type === "test" && step.id === MOVER);
  const texts = [WORDS.before, isStale ? WORDS.stale : WORDS.stayed, isFound ? WORDS.lucky : WORDS.missed];
  const captions = [...texts, WORDS.refiled, isFound ? WORDS.stillFound : WORDS.cured].map((text) =>
    stage.say(text, { old: keyOf(old), now: keyOf(now) }),
  );
  const [counts, balls] = [[stale.inNewCell, fresh.inNewCell], ballsWith(to).length / 2];
  stage.teach(staleLesson(stage, { from: FIRST_PLACE, to, old, now, isFound, counts, balls }, board.world));

  const taken = stage.step(SEARCHED_AGAIN);
  const step = taken ?? (stage.guess === "asking" ? MOVED : SEARCHED);
  const { lists, steps } = step < REFILED ? stale : fresh;
  const isSearching = step === SEARCHED || step === SEARCHED_AGAIN;
  const place = step < MOVED ? FIRST_PLACE : to;
  const lit: Lit = step < REFILED ? [old, isStale && step >= MOVED ? "red" : "blue"] : [now, "blue"];
  if (isSearching) pen.circle(to.x, to.y, RADIUS, SEARCH_AREA);
  const seen = replay(isSearching ? steps : []);
  const legend = [LEGEND.moved, LEGEND.stale, CELL_SEARCH.visited];
  const report = board.show(pen, { xy: ballsWith(place), lists, lit: [lit], seen, legend });
  pen.line(FIRST_PLACE.x, FIRST_PLACE.y, place.x, place.y, { stroke: "muted", width: 1.5, dashed: true });
  pen.mark(FIRST_PLACE.x, FIRST_PLACE.y, "ring", "muted", 5);
  pen.mark(place.x, place.y, "target", "blue", 8);
  const sentence = taken === undefined ? `${captions[MOVED]} ${captions[SEARCHED]}` : captions[step];
  const question = stage.say(WORDS.isFound, { to });
  return { ...report, sentence, question, task: `${stage.say(WORDS.storedAt, { from: FIRST_PLACE })} ${question}` };
}
