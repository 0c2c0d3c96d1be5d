import type { Filter, IndexHandle } from "./handle.ts";

const FIRST_SURPLUS = 2;
const GROWTH = 4;

/**
 * The first `wanted` answers of a ranked query that the filter accepts. The module has no imports, so C cannot call the
 * filter. Instead C is asked for the best few, and then for more while too many are refused. Each longer answer starts
 * with the shorter one, so the filter sees each id once, in order.
 */
export function firstAccepted<Answer>(
  handle: IndexHandle,
  wanted: number,
  best: (count: number) => Answer[],
  idOf: (answer: Answer) => number,
  filter: Filter,
): Answer[] {
  const accepted: Answer[] = [];
  const forgetSteps = handle.markTraces();
  let seen = 0;
  for (let asked = wanted + FIRST_SURPLUS; ; asked *= GROWTH) {
    const answers = best(asked);
    handle.filtering(() => {
      for (; seen < answers.length && accepted.length < wanted; seen++) {
        const answer = answers[seen] as Answer;
        if (filter(idOf(answer))) accepted.push(answer);
      }
    });
    if (accepted.length === wanted || answers.length < asked) return accepted;
    forgetSteps();
  }
}
