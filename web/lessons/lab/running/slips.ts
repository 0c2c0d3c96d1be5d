// In the worker: notices the misuses that JavaScript lets pass in silence. What the code computes stays the same.

import type { Slip } from "./messages.ts";

export function watchForSlips(note: (slip: Slip) => void): void {
  const onReading = (prototype: object, names: string[], slip: Slip) => {
    for (const name of names) Object.defineProperty(prototype, name, { get: () => void note(slip) });
  };
  onReading(Number.prototype, ["x", "y"], "idForItem");
  onReading(String.prototype, ["id", "x", "y"], "forIn");

  const { prototype } = Map;
  const { has } = prototype;
  // Written with brackets, and then used as a Map.
  for (const name of ["get", "set", "has", "clear", Symbol.iterator]) {
    const method = Reflect.get(prototype, name);
    Reflect.set(prototype, name, function (this: object, key: unknown, value: unknown) {
      if (Object.keys(this).length > 0) note("brackets");
      if (key instanceof Object && !("id" in key)) note("objectKey");
      return method.call(this, key, value);
    });
  }
  // Written as a Map, and then read with brackets.
  const get = (base: object, key: string, map: unknown) => {
    if (map instanceof Map && has.call(map, key)) note("brackets");
    return Reflect.get(base, key, map);
  };
  Object.setPrototypeOf(prototype, new Proxy({}, { get }));
}
