// Marks a student's answers. Where they have got to, and their score, follow from the questions and the answers alone.

import type { Report } from "../demo.ts";
import type { Question } from "../lesson.ts";
import { WORDS } from "../player-words.ts";
import { type Language, say } from "../words.ts";

/** The answer that ends a question with a list of right ones. */
export const THAT_IS_ALL = "all";

interface Attempt {
  question: Question;
  /** Each answer so far, and whether it was right. */
  given: Map<string, boolean>;
}

export interface Marks {
  right: number;
  wrong: number;
  /** Undefined once all are answered. */
  open: Attempt | undefined;
  latest: (Attempt & { answer: string }) | undefined;
}

export const takesMany = ({ right }: Question): boolean => Array.isArray(right);

export const accepts = ({ question, given }: Attempt, answer: string): boolean =>
  !given.has(answer) &&
  (answer === THAT_IS_ALL ? takesMany(question) : question.options.some(({ name }) => name === answer));

export function mark(questions: Iterable<Question>, answers: readonly string[]): Marks {
  const marks: Marks = { right: 0, wrong: 0, open: undefined, latest: undefined };
  let next = 0;
  for (const question of questions) {
    const [attempt, wanted] = [{ question, given: new Map<string, boolean>() }, [question.right].flat()];
    const { given } = attempt;
    while (takesMany(question) ? !given.has(THAT_IS_ALL) : given.size === 0) {
      if (next === answers.length) return { ...marks, open: attempt };
      const answer = answers[next++];
      if (!accepts(attempt, answer)) continue;
      const isAllowed = wanted.includes(answer) || question.borderline?.includes(answer) === true;
      const isRight = answer === THAT_IS_ALL ? wanted.every((one) => given.has(one)) : isAllowed;
      given.set(answer, isRight);
      marks[isRight ? "right" : "wrong"]++;
      marks.latest = { ...attempt, answer };
    }
  }
  return marks;
}

/** What is said of the latest answer. While more are due, a right one gets no working, which would give them away. */
export function feedback({ open, latest }: Marks, language: Language): { isRight: boolean; text: string } | undefined {
  if (!latest) return undefined;
  const { question, given, answer } = latest;
  const [isRight, isClosing] = [given.get(answer) === true, answer === THAT_IS_ALL];
  const missed = [question.right].flat().filter((one) => !given.has(one)).length;
  const mark = say(language, isRight ? WORDS.isRight : isClosing ? WORDS.missed : WORDS.isWrong, { missed });
  // The next question is already up, and must not be taken for the one that is marked.
  const verdict = open && open.question !== question ? say(language, WORDS.lastAnswer, { mark }) : mark;
  if (isRight && takesMany(question) && !isClosing) return { isRight, text: verdict };
  return { isRight, text: `${verdict} ${question.working(isRight || isClosing ? undefined : answer)}` };
}

/** The score stands in for the demo's counts, which could give an answer away. Its hint goes, as the pointer only picks. */
export function withMarks(report: Report, { right, wrong, open }: Marks): Report {
  return {
    ...report,
    readout: { ...report.readout, right, wrong },
    counts: [
      { label: WORDS.right, value: right, color: "green" },
      { label: WORDS.wrong, value: wrong, color: wrong > 0 ? "red" : "ink" },
    ],
    details: [],
    about: { ...report.about, hint: null },
    sentence: open?.question.text ?? report.sentence,
  };
}
