// How a public object keeps its state. A #private field cannot be read behind a Proxy, such as Vue's `ref` makes. So the
// state is returned by a function under a symbol, which proxies pass on unwrapped and JSON leaves out.

import type { Resource } from "./resource.ts";

/** @internal */
export const STATE: unique symbol = Symbol("spacepart");

/** @internal The owner's class declares `readonly [STATE]: () => State`. */
export function keepState(owner: object, state: Resource): void {
  Object.defineProperty(owner, STATE, { value: () => state });
}

/** @internal Node, Deno and Bun print an object by its method of this name. */
export const PRINT: unique symbol = Symbol.for("nodejs.util.inspect.custom");

/** @internal */
export type Inspect = (value: unknown, options: unknown) => string;

/** @internal The class, then these getters' values and the object's own properties. */
export function print(owner: { [STATE](): Resource }, getters: string[], options: unknown, inspect: Inspect): string {
  const read = () => Object.fromEntries(getters.map((name) => [name, Reflect.get(owner, name)]));
  const facts = owner[STATE]().disposed ? { disposed: true } : read();
  return `${owner.constructor.name} ${inspect({ ...facts, ...owner }, options)}`;
}
