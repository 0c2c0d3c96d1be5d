import type { Readout } from "../../../player/demo.ts";
import type { Attributes } from "../../../player/state/config.ts";
import type { Text } from "../../../player/words.ts";
import { TABLES } from "../../closing/tables.ts";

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
  /** Next follows the core. Any other chapter is offered under a core chapter of its part, to go deeper. */
  core?: true;
  title: Text;
  /** One sentence, shown as a subtitle. */
  goal: Text;
  /** What to try and what to see. Curly quotes are only for the exact label of a control that is in view. */
  text: Text;
  /** A demo's name, or a closing figure: "glossary", "program" or a key of `TABLES`. */
  shows: string;
  /** The demo's attributes. Only a chapter whose id is the demo's name goes without. */
  setUp?: Attributes;
  /** For the estimate of its minutes: the presses that its trace or its practice takes. A test counts them again. */
  steps?: number;
  /** Likewise, the lines of its lab's solution. */
  lines?: number;
  /** Where games use it, and the demos that show that. */
  games?: { text: Text; demos: string[] };
  /** A core chapter needs one, since progress counts it. */
  check?: Question | Task;
}

export interface Part {
  title: Text;
  short: Text;
  chapters: Chapter[];
}

type Exercise = Pick<Chapter, "shows" | "setUp" | "check">;

/** The chapter of a closing table. */
export const table = (id: string): Pick<Chapter, "id" | "title" | "shows"> => ({
  id,
  title: TABLES[id].title,
  shows: id,
});

export const practice = (demo: string, setUp: Attributes): Exercise => ({
  shows: demo,
  setUp: { ...setUp, practice: "" },
  check: {
    task: {
      en: "Get every step of one question right. Press “New question” to try again.",
      tr: "Bir soruyu hiç yanlış yapmadan bitirin. Yeniden denemek için “Yeni soru” düğmesine basın.",
    },
    isDone: ({ wrong }, isAsking) => wrong === 0 && !isAsking,
  },
});

export const prediction = (setUp: Attributes): Exercise => ({
  shows: "formula",
  setUp: { ...setUp, step: "0" },
  check: {
    task: {
      en: "Predict the number of tests to within a factor of two. To try again, move a slider.",
      tr: "Test sayısını tahmin edin. Tahmininiz gerçek sayının yarısı ile iki katı arasında olmalı. Yeniden denemek için bir ayarı değiştirin.",
    },
    isDone: ({ prediction, tests }) => Math.abs(Math.log2(Number(prediction) / Number(tests))) <= 1,
  },
});

export const lab = (scene: string): Exercise => ({
  shows: "lab",
  setUp: { scene, controls: "none" },
  check: {
    task: { en: "Make your code pass all the checks.", tr: "Kodunuzun bütün denetimlerden geçmesini sağlayın." },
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
