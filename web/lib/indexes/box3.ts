import type { Box } from "../box.ts";
import { checkBox, checkCoordinate, show } from "../checks.ts";
import { float64s, type Pointer } from "../wasm/instance.ts";

/** An axis-aligned box in space. */
export interface Box3 extends Box {
  minZ: number;
  maxZ: number;
}

/** The `box` of an octree's sp_node or sp_step, which min_z and max_z follow. */
export function readBox3(pointer: Pointer): Box3 {
  const [minX, minY, maxX, maxY, minZ, maxZ] = float64s().subarray(pointer >> 3, (pointer >> 3) + 6);
  return { minX, minY, minZ, maxX, maxY, maxZ };
}

/** Writes an sp_box3. */
export function writeBox3(pointer: Pointer, box: Box3): Pointer {
  const numbers = float64s();
  const at = pointer >> 3;
  numbers[at] = box.minX;
  numbers[at + 1] = box.minY;
  numbers[at + 2] = box.minZ;
  numbers[at + 3] = box.maxX;
  numbers[at + 4] = box.maxY;
  numbers[at + 5] = box.maxZ;
  return pointer;
}

export function checkOrderOfZ(prefix: string, minZ: number, maxZ: number): void {
  if (minZ > maxZ) {
    throw new RangeError(
      `${prefix}minZ (${minZ}) is greater than maxZ (${maxZ}). The order is minX, minY, minZ, maxX, maxY, maxZ.`,
    );
  }
}

/** A copy of a valid box. */
export function checkBox3(name: string, box: unknown): Box3 {
  if (typeof box !== "object" || box === null || !("minX" in box)) {
    throw new TypeError(`${name} must be a box {minX, minY, minZ, maxX, maxY, maxZ}, but is ${show(box)}.`);
  }
  const { minZ, maxZ } = box as Box3;
  checkCoordinate(`${name}.minZ`, minZ);
  checkCoordinate(`${name}.maxZ`, maxZ);
  checkOrderOfZ(`${name}.`, minZ, maxZ);
  return { ...checkBox(name, box), minZ, maxZ };
}
