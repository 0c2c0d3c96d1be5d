// In the worker: what the student's code does on one input. script.ts puts the calls to it into the code.

import type { Fault, Slip } from "./messages.ts";

const MOST_ROUNDS = 1_000_000;
const MOST_OPERANDS = 10_000;

export class Probe {
  /** Numbers are watched, and not the objects that held them, so the code may copy its input in any way. */
  readonly operands = new Set<number>();
  steps = 0;
  hasPrinted = false;
  slip: Slip | undefined;
  /** Why the code was stopped. */
  fault: Fault | undefined;
  /** The line of the latest `throw`. */
  thrownAt: number | undefined;
  private rounds = 0;
  private readonly lateRounds = new Map<number, number>();
  private pauses = 0;

  /** False inside `console.log(…)`, so that nothing is held against the code for what it prints. */
  get isWatching(): boolean {
    return this.pauses === 0;
  }

  startCall(): void {
    this.operands.clear();
    this.steps = this.pauses = 0;
    this.hasPrinted = false;
  }

  stop(fault: Fault): never {
    this.fault = fault;
    throw new Error(fault.kind);
  }

  step(): void {
    this.steps++;
  }

  /**
   * Gives an endless loop a line, and ends it before it has filled the memory. The loops that still turn at the end are
   * the endless one and those inside it, which turn more often.
   */
  round(line: number): void {
    const { lateRounds } = this;
    this.steps++;
    if (++this.rounds > MOST_ROUNDS / 2) lateRounds.set(line, (lateRounds.get(line) ?? 0) + 1);
    if (this.rounds > MOST_ROUNDS)
      this.stop({ kind: "endless", line: [...lateRounds].sort((a, b) => a[1] - b[1])[0][0] });
  }

  use<T>(value: T): T {
    if (typeof value === "number" && this.isWatching && this.operands.size < MOST_OPERANDS) this.operands.add(value);
    return value;
  }

  /** A thrown string has no stack to give its line. */
  throws<T>(line: number, value: T): T {
    this.thrownAt = line;
    return value;
  }

  pause(): void {
    this.pauses++;
    this.hasPrinted = true;
  }

  resume<T>(_paused: unknown, value: T): T {
    this.pauses--;
    return value;
  }
}
