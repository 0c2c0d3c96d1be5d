import type { Readout } from "../../../player/demo.ts";
import type { Attributes } from "../../../player/state/config.ts";
import type { Text } from "../../../player/words.ts";

export interface Answer {
  label: Text | string;
  /** The working, or the mistake behind it. */
  why: Text;
  right?: true;
}

export interface Question {
  ask: Text;
  answers: Answer[];
}

/** Something to do in the chapter's demo. */
export interface Task {
  task: Text;
  /** `isAsking` says that a practice has a question open. */
  isDone(readout: Readout, isAsking: boolean): boolean;
}

export interface Chapter {
  /** Its anchor, which is kept for good. */
  id: string;
  /** Next follows the core. Any other chapter is offered under the core chapter before it, to go deeper. */
  core?: true;
  title: Text;
  goal: Text;
  /** What to try and what to see. */
  text: Text;
  /** A demo's name, or one of the closing figures: "table", "glossary" or "program". */
  shows: string;
  /** The demo's attributes. Only a chapter whose id is the demo's name goes without. */
  setUp?: Attributes;
  /** How many presses of Next its demo's trace takes, for the estimate of its minutes. */
  steps?: number;
  /** Where games use it, and the demos that show that. */
  games?: { text: Text; demos: string[] };
  check: Question | Task;
}

export interface Part {
  title: Text;
  short: Text;
  chapters: Chapter[];
}

type Exercise = Pick<Chapter, "shows" | "setUp" | "check">;

export const practice = (demo: string, setUp: Attributes): Exercise => ({
  shows: demo,
  setUp: { ...setUp, practice: "" },
  check: {
    task: {
      en: "Go through a question to its end with no wrong answer. “New question” gives you another try.",
      tr: "Bir soruyu hiç yanlış yapmadan sonuna kadar götürün. “Yeni soru” ile yeniden deneyebilirsiniz.",
    },
    isDone: ({ wrong }, isAsking) => wrong === 0 && !isAsking,
  },
});

export const lab = (scene: string): Exercise => ({
  shows: "lab",
  setUp: { scene, controls: "none" },
  check: {
    task: { en: "Run your code, and pass all its checks.", tr: "Kodunuzu çalıştırın ve bütün denetimlerden geçin." },
    isDone: ({ passed, failed }) => Number(passed) > 0 && failed === 0,
  },
});

export const quiz = (scene: string): Exercise => ({
  shows: "quiz",
  setUp: { scene, controls: "none" },
  check: {
    task: { en: "Find the right answer.", tr: "Doğru yanıtı bulun." },
    isDone: ({ correct }) => Boolean(correct),
  },
});
