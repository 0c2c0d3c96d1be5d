import { checkCellSize, checkPoint } from "../checks.ts";
import { wasm } from "../wasm/instance.ts";

/** The half-open cell that holds a point: each coordinate divided by the size, and rounded down. */
export function cellOf(x: number, y: number, cellSize: number): [column: number, row: number] {
  checkPoint(x, y);
  checkCellSize("cellSize", cellSize);
  const c = wasm();
  return [c.sp_cell_of(x, cellSize), c.sp_cell_of(y, cellSize)];
}
