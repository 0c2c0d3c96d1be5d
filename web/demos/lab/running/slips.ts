// In the worker: notices the misuses that JavaScript lets pass in silence. What the code computes stays the same.

import type { Slip } from "./messages.ts";

/** Whether the Map has another array or object with the key's contents. */
function hasLookalike(map: Map<unknown, unknown>, key: object): boolean {
  const values = Object.values(key);
  const isAlike = (other: object) => Object.values(other).every((value, at) => value === values[at]);
  return [...map.keys()].some((other) => other instanceof Object && other !== key && isAlike(other));
}

export function watchForSlips(note: (slip: Slip) => void): void {
  for (const { prototype } of [Number, String])
    for (const property of ["id", "x", "y"])
      Object.defineProperty(prototype, property, {
        get() {
          note({ kind: "notAnObject", fillers: { property, value: JSON.stringify(this).slice(0, 40) } });
        },
      });

  const { prototype } = Map;
  const { has } = prototype;
  // Written with brackets, and then used as a Map.
  for (const name of ["get", "set", "has", "clear", Symbol.iterator]) {
    const method = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: Map<unknown, unknown>, key: unknown, value: unknown) {
      if (Object.keys(this).length > 0) note({ kind: "brackets" });
      const isSmall = this.size < 100;
      if (key instanceof Object && !("id" in key) && isSmall && hasLookalike(this, key)) note({ kind: "objectKey" });
      return method.call(this, key, value);
    });
  }
  // Written as a Map, and then read with brackets.
  const get = (base: object, key: string, map: unknown) => {
    if (map instanceof Map && has.call(map, key)) note({ kind: "brackets" });
    return Reflect.get(base, key, map);
  };
  Object.setPrototypeOf(prototype, new Proxy({}, { get }));
}
