// What the page and the worker say to each other.

/** A function and its arguments. In a list of calls, those named otherwise than the first are methods of what it made. */
export type Call = [name: string, ...values: unknown[]];

type Unreadable = "syntax" | "unexpected" | "unfinished" | "strayReturn" | "import" | "sign" | "tooNew";

export interface Fault {
  kind: Unreadable | "forbidden" | "missing" | "throws" | "throwsValue" | "endless" | "slow";
  /** The error's own words, or the name, sign or value that the fault is about. */
  detail?: string;
  /** In the student's code, from 1. */
  line?: number | undefined;
}

/** A fault that is not of one input but of them all. */
export class Stopped extends Error {
  constructor(readonly fault: Fault) {
    super(fault.kind);
  }
}

/** A misuse that throws nothing. */
export interface Slip {
  kind: "notAnObject" | "brackets" | "objectKey";
  fillers?: Record<string, string>;
  line?: number | undefined;
}

/** What came of a list of calls. All of it is plain data of a bounded size. */
export interface Outcome {
  /** Of the last call, with each item in it replaced by its id. */
  value?: unknown;
  fault?: Fault;
  /** The first of any call. */
  slip: Slip | undefined;
  /** The numbers that the last call compared, subtracted, multiplied or divided. */
  operands: number[];
  /** How many loop rounds and function calls the last call took, or 0 if it printed, which may take any number. */
  steps: number;
  /** The arguments of each `console.log`. */
  printed: unknown[][];
}

export interface Request {
  jobs: Call[][];
  /** How many lines of the script come before the student's. */
  linesBefore: number;
}
