import assert from "node:assert/strict";
import { allIndexes, LOADERS, SETTERS } from "./indexes.mjs";
import { FAVOURS, TwinnedIndex } from "./parts.mjs";
import { mapNumbers } from "./scenes.mjs";

/** The same items in a Map and in every kind of index. */
export class World {
  items = new Map();
  /** Only those that were set. */
  groups = new Map();

  constructor(place) {
    this.place = place;
    const className = "SpatialIndex";
    this.indexes = allIndexes(place).filter((entry) => entry.className !== className);
    for (const [part, favour] of Object.entries(FAVOURS)) {
      this.indexes.push({ name: `${className}, from its ${part}`, className, index: new TwinnedIndex(), favour });
    }
  }

  /** Comes before a question, so that each part of SpatialIndex is asked it. */
  favourParts() {
    for (const { index, favour } of this.indexes) favour?.(index);
  }

  /** A shape's numbers as the indexes get them. */
  placed(shape) {
    const { at, scale } = this.place;
    return mapNumbers(shape, at, at, (radius) => radius * scale);
  }

  /** Calls `check(index, className)` for each index, and names the index and the subject in any failure. */
  each(subject, check) {
    for (const { name, className, index } of this.indexes) {
      try {
        check(index, className);
      } catch (cause) {
        throw new Error(`${name}, ${subject}: ${cause.message}`, { cause });
      }
    }
  }

  set(id, shape) {
    this.items.set(id, shape);
    const numbers = this.placed(shape);
    for (const { index } of this.indexes) index[SETTERS[shape.kind]](id, ...numbers);
  }

  setGroup(id, bits) {
    this.groups.set(id, bits >>> 0);
    for (const { index } of this.indexes) index.setGroup(id, bits);
  }

  groupOf(id) {
    return this.items.has(id) ? (this.groups.get(id) ?? 1) : undefined;
  }

  /** The items that a query with these options may find. */
  seen({ mask, filter, except }) {
    const sees = ([id]) => id !== except && (mask === undefined || this.groupOf(id) & mask) && (!filter || filter(id));
    return new Map([...this.items].filter(sees));
  }

  load(kind, shapes, options) {
    const ids = options?.ids ?? [...shapes.keys()];
    this.items = new Map(shapes.map((shape, i) => [ids[i], shape]));
    this.groups = new Map(options?.groups?.map((bits, i) => [ids[i], bits >>> 0]));
    const numbers = shapes.flatMap((shape) => this.placed(shape));
    this.each("load", (index) => assert.equal(index[LOADERS[kind]](numbers, options), index));
  }

  delete(id) {
    const had = this.items.delete(id);
    this.groups.delete(id);
    this.each(`delete ${id}`, (index) => assert.equal(index.delete(id), had));
  }

  clear() {
    this.items.clear();
    this.groups.clear();
    for (const { index } of this.indexes) index.clear();
  }

  dispose() {
    for (const { index } of this.indexes) index.dispose();
  }
}
