// Calls the student's code, which follows this in the same script as the function `$program`. See script.ts.

import type { Call, Fault, Outcome, Request, Slip } from "./messages.ts";
import { watchForSlips } from "./slips.ts";

/** Runs the code from its top, and returns the lab's function. */
declare const $program: () => unknown;

type Callable = (...values: unknown[]) => unknown;
type Item = { id: number };

const MOST_ROUNDS = 1_000_000;
const MOST_VALUES = 400;
const MOST_PRINTS = 8;

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isItem = (value: unknown): value is Item => isObject(value) && typeof (value as Item).id === "number";

/** A copy that can be posted, however large or circular the value: a Map becomes an object, and a Set a list. */
function plain(whole: unknown, itemsAsIds: boolean): unknown {
  let room = MOST_VALUES;
  function copy(value: unknown, depth: number): unknown {
    if (typeof value === "string") return value.slice(0, 200);
    if (!isObject(value)) return /function|symbol/.test(typeof value) ? `(${typeof value})` : value;
    if (itemsAsIds && isItem(value)) return value.id;
    if (depth > 3) return "…";
    // An empty array with named properties is being used as a dictionary.
    const isNamed = Array.isArray(value) && value.length === 0 && Object.keys(value).length > 0;
    const isList = Symbol.iterator in value && !(value instanceof Map) && !isNamed;
    const parts: unknown[] = [];
    for (const part of isList || value instanceof Map ? (value as Iterable<unknown>) : Object.entries(value)) {
      if (room-- <= 0) return isList ? [...parts, "…"] : "…";
      const [key, inner] = isList ? [0, part] : (part as unknown[]);
      const copied = copy(inner, depth + 1);
      parts.push(isList ? copied : [isObject(key) ? `[${key}]` : String(key), copied]);
    }
    return isList ? parts : Object.fromEntries(parts as [string, unknown][]);
  }
  return copy(whole, 0);
}

/** Takes `cells[key]`, and for those who are used to a Map, `cells.get(key)`. */
class Dictionary {
  get(key: string): unknown {
    return Reflect.get(this, key);
  }
  has(key: string): boolean {
    return key in this;
  }
}

/** Returns what copies an argument. An item is the same object in every call, moved as in a game, and is watched. */
function copier(examined: Set<number>) {
  const items = new Map<number, Item>();
  const watched = (id: number) =>
    new Proxy({} as Item, {
      get(item, key) {
        if (key === "x" || key === "y") examined.add(id);
        return Reflect.get(item, key);
      },
    });
  return function copy(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(copy);
    if (!isObject(value)) return value;
    if (isItem(value)) {
      const item = items.get(value.id) ?? watched(value.id);
      items.set(value.id, item);
      return Object.assign(item, value);
    }
    const isCells = Object.values(value).every(Array.isArray);
    const entries = Object.entries(value).map(([key, inner]) => [key, copy(inner)]);
    return Object.assign(isCells ? new Dictionary() : {}, Object.fromEntries(entries));
  };
}

let slip: Slip | undefined;
watchForSlips((seen) => {
  slip ??= seen;
});

function perform(calls: Call[], linesBefore: number): Outcome {
  const examined = new Set<number>();
  const printed: unknown[][] = [];
  const copy = copier(examined);
  const lateRounds = new Map<number, number>();
  let rounds = 0;
  let fault: Fault | undefined;
  slip = undefined;

  function stop(reason: Fault): never {
    fault = reason;
    throw new Error(reason.kind);
  }

  /** The loops that still turn at the end are the endless one and those inside it, which turn more often. */
  function $round(line: number): void {
    if (++rounds > MOST_ROUNDS / 2) lateRounds.set(line, (lateRounds.get(line) ?? 0) + 1);
    if (rounds > MOST_ROUNDS) stop({ kind: "endless", line: [...lateRounds].sort((a, b) => a[1] - b[1])[0][0] });
  }

  const log = (...values: unknown[]) => {
    if (printed.length < MOST_PRINTS) printed.push(plain(values, false) as unknown[]);
  };
  Object.assign(console, { log, info: log, debug: log, warn: log, error: log, table: log });
  Object.assign(globalThis, { $round, module: {} });

  try {
    const entry = $program();
    const isClass = calls.some(([name]) => name !== calls[0][0]);
    let made: Record<string, unknown> | undefined;
    let value: unknown;
    for (const [name, ...given] of calls) {
      const callee = (made ? made[name] : entry) as Callable;
      if (typeof callee !== "function") stop({ kind: "missing", detail: name });
      const values = given.map(copy);
      examined.clear();
      value = isClass && !made && callee.prototype ? Reflect.construct(callee, values) : callee.apply(made, values);
      if (isClass) made ??= Object(value);
    }
    return { value: plain(value, true), slip, examined: [...examined], printed };
  } catch (error) {
    const frames = [...String((error as Error)?.stack).matchAll(/:(\d+):\d+\)?$/gm)];
    const line = frames.map(([, at]) => Number(at) - linesBefore).find((at) => at > 0);
    const detail = (error instanceof Error ? String(error) : String(plain(error, false))).slice(0, 200);
    return { fault: fault ?? { kind: "throws", detail, line }, slip, examined: [], printed };
  }
}

const reply = postMessage.bind(globalThis) as (outcomes: Outcome[]) => void;

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  const outcomes: Outcome[] = [];
  for (const calls of data.jobs) {
    const outcome = perform(calls, data.linesBefore);
    outcomes.push(outcome);
    if (outcome.fault?.kind === "endless" || /recursion|call stack/.test(outcome.fault?.detail ?? "")) break;
  }
  reply(outcomes);
});

// Only this file speaks to the page. Its first message says that the script could be read.
Object.assign(globalThis, { postMessage: undefined });
reply([]);
