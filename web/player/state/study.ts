// The lesson that a demo offered in its latest draw, and how far the student has come in it.

import { contains, type Point } from "../geometry.ts";
import type { briefControls, Lesson, lessonControls, Working } from "../lesson.ts";
import { WORDS } from "../player-words.ts";
import type { Text } from "../words.ts";
import type { Changes, Config } from "./config.ts";
import type { Values } from "./controls.ts";
import { accepts, type Marks, mark } from "./practice.ts";
import type { Steps } from "./steps.ts";

/** What leaves the questions as they are. */
const HARMLESS = ["answers", "code", "reading", "table", "brief", "step", "paused", "view"];

export class Study {
  lesson: Lesson | undefined;
  /** In practice only. */
  marks: Marks | undefined;
  settings: Partial<Values<typeof lessonControls & typeof briefControls>> = {};

  constructor(private readonly steps: Steps) {}

  configure({ settings }: Config): void {
    this.settings = settings;
    if (!settings.practice) this.endPractice();
  }

  /** Whether the attributes ask for any of it. */
  get isWanted(): boolean {
    const { code = "off", table, practice } = this.settings;
    return Boolean(code !== "off" || table || practice);
  }

  /** Code and practice need every step. */
  get isBrief(): boolean {
    const { brief, code, practice } = this.settings;
    return Boolean(brief && code === "off" && !practice);
  }

  /** Why they do not get it. */
  get lack(): Text | undefined {
    return this.marks && !this.marks.open && !this.marks.latest ? WORDS.noQuestions : undefined;
  }

  forget(): void {
    this.lesson = this.steps.stops = undefined;
    this.endPractice();
  }

  private endPractice(): void {
    this.marks = undefined;
    this.steps.held = undefined;
  }

  teach(lesson: Lesson): void {
    const { practice, answers = [] } = this.settings;
    this.lesson = lesson;
    this.steps.stops = lesson.stops;
    if (!practice) return;
    this.marks = mark(lesson.questions(), answers);
    this.steps.held = this.marks.open?.question.after ?? lesson.practiceEnd ?? lesson.steps;
  }

  /** What comes before the first step may be the working of the first question. */
  workingOf(step: number): Working | undefined {
    return this.marks?.open?.question.after === 0 ? undefined : this.lesson?.workingOf(step);
  }

  /** What the hand trace numbers a step's rows with. */
  numberOf(step: number): number {
    return this.lesson?.stops?.filter((stop) => stop <= step).length ?? step;
  }

  /** The change that giving this answer, or clicking here, makes. */
  answering(answer: string | Point): Changes {
    const open = this.marks?.open;
    const clicked = (at: Point) => open?.question.options.find(({ box }) => box && contains(box, at))?.name;
    const name = typeof answer === "string" ? answer : clicked(answer);
    return open && name && accepts(open, name) ? { answers: [...(this.settings.answers ?? []), name].join(" ") } : {};
  }

  /** Answers to one question are none to another. */
  after(changes: Changes): Changes {
    const asksAnother = Object.keys(changes).some((name) => !HARMLESS.includes(name));
    return asksAnother && this.settings.answers?.length ? { ...changes, answers: null } : changes;
  }
}
