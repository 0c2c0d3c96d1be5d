// Whether a query that gave the right answer did only the work that a spatial hash should.

import type { Text } from "../../../player/index.ts";
import type { Advice } from "../lab.ts";
import type { Outcome } from "../running/messages.ts";
import type { Circle } from "./cells.ts";
import { type Ball, ballsOf, type Input } from "./hash-inputs.ts";

const WASTED_WORK: Record<Required<Input>["far"], Text> = {
  anywhere: {
    en: "The answer is right, but query tests a ball that is many cells away, as brute force would. It must test only the balls in the cells under the circle.",
    tr: "Yanıt doğru, ama query, kaba kuvvette olduğu gibi çok uzaktaki bir topu da test ediyor. Yalnızca dairenin değdiği hücrelerdeki topları test etmeli.",
  },
  smallCells: {
    en: "The answer is right, but with this cell size, query tests a ball that is many cells away. Check how your code finds the cells when the size is this small.",
    tr: "Yanıt doğru, ama bu hücre boyunda query birçok hücre ötedeki bir topu test ediyor. Hücre boyu bu kadar küçükken kodunuzun hücreleri nasıl bulduğuna bakın.",
  },
  alike: {
    en: "The answer is right, but query tests this distant ball, although it skips others. Check whether its cell and the circle’s cell get the same key.",
    tr: "Yanıt doğru, ama query öteki uzak topları atladığı hâlde bunu test ediyor. Topun hücresiyle dairenin hücresi aynı anahtarı alıyor olabilir.",
  },
  many: {
    en: "The answer is right, but query takes {steps} loop iterations and function calls to search one empty cell. It must look up only the cells under the circle.",
    tr: "Yanıt doğru, ama query tek bir boş hücreye bakmak için toplam {steps} döngü turu ve fonksiyon çağrısı harcıyor. Yalnızca dairenin değdiği hücrelere bakmalı.",
  },
};

/** As 32-bit floats, in which the code may store them. */
const numbersOf = ({ x, y, radius }: Circle): number[] =>
  [x, y].flatMap((at) => [at, at - radius, at + radius]).map(Math.fround);

/** Whether the query computed with the ball's centre or with a side of its bounding box. */
export function wasExamined(ball: Ball, circle: Circle, { operands }: Outcome): boolean {
  const ofCircle = [...numbersOf(circle), circle.radius];
  // A whole number at a side may as well be a column, a radius or a difference.
  const telling = numbersOf(ball).filter((one, at) => !ofCircle.includes(one) && (at % 3 === 0 || one % 1 !== 0));
  return operands.some((operand) => telling.includes(Math.fround(operand)));
}

export function wastedWork(input: Input, outcome: Outcome): Advice | undefined {
  const [{ far }, { steps }, balls] = [input, outcome, ballsOf(input)];
  if (!far || balls.length === 0 || input.steps.at(-1)?.[0] !== "query") return undefined;
  const isWasteful = far === "many" ? steps >= balls.length : balls.every((ball) => wasExamined(ball, input, outcome));
  return isWasteful ? { text: WASTED_WORK[far], fillers: { steps } } : undefined;
}
