// In the worker: the values that go into the student's code, and those that come out of it.

type Item = { id: number };

const isObject = (value: unknown): value is object => typeof value === "object" && value !== null;
const isItem = (value: unknown): value is Item => isObject(value) && typeof (value as Item).id === "number";

/** An iterator is not among them, since reading one would use it up. */
const isCollection = (value: object): boolean =>
  Array.isArray(value) || value instanceof Set || ArrayBuffer.isView(value);

/** A copy that can be posted, however large or circular the value: a Map becomes an object, and a Set a list. */
export function plain(whole: unknown, purpose: "answer" | "print"): unknown {
  const isAnswer = purpose === "answer";
  let room = isAnswer ? 20_000 : 400;
  function copy(value: unknown, depth: number): unknown {
    if (typeof value === "string") return value.slice(0, 200);
    if (!isObject(value)) return /function|symbol/.test(typeof value) ? `(${typeof value})` : value;
    if (isAnswer && isItem(value)) return value.id;
    if (depth > 3) return "…";
    // An empty array with named properties is being used as a dictionary.
    const isNamed = Array.isArray(value) && value.length === 0 && Object.keys(value).length > 0;
    const isList = Symbol.iterator in value && !(value instanceof Map) && !isNamed;
    if (isList && !isAnswer && !isCollection(value)) return "(iterator)";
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

/** Returns what copies an argument. An item is the same object in every call, moved as in a game. */
export function copier() {
  const items: Item[] = [];
  return function copy(value: unknown): unknown {
    if (Array.isArray(value)) return value.map(copy);
    if (!isObject(value)) return value;
    if (isItem(value)) {
      // The code may have frozen it.
      if (!items[value.id] || Object.isFrozen(items[value.id])) items[value.id] = { ...value };
      return Object.assign(items[value.id], value);
    }
    const isCells = Object.values(value).every(Array.isArray);
    const entries = Object.entries(value).map(([key, inner]) => [key, copy(inner)]);
    return Object.assign(isCells ? new Dictionary() : {}, Object.fromEntries(entries));
  };
}
