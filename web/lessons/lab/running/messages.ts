// What the page and the worker say to each other.

/** A function and its arguments. In a list of calls, those named otherwise than the first are methods of what it made. */
export type Call = [name: string, ...values: unknown[]];

export interface Fault {
  kind: "forbidden" | "syntax" | "sign" | "missing" | "throws" | "endless" | "slow";
  /** The browser's own words, the name that is missing, or the sign that is not JavaScript. */
  detail?: string;
  /** In the student's code, from 1. */
  line?: number | undefined;
}

/** A misuse that throws nothing. */
export type Slip = "idForItem" | "forIn" | "brackets" | "objectKey";

/** What came of a list of calls. All of it is plain data of a bounded size. */
export interface Outcome {
  /** Of the last call, with each item in it replaced by its id. */
  value?: unknown;
  fault?: Fault;
  /** The first of any call. */
  slip: Slip | undefined;
  /** The ids of the items whose x or y the last call read. */
  examined: number[];
  /** The arguments of each `console.log`. */
  printed: unknown[][];
}

export interface Request {
  jobs: Call[][];
  /** How many lines of the script come before the student's. */
  linesBefore: number;
}
