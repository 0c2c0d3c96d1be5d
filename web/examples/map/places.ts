// A made-up country.

import { HEIGHT, type Random, WIDTH } from "../../player/index.ts";
import { CITY, TOWN, VILLAGE } from "./map.js";

const STARTS = "Al Bel Cor Dar El Fen Gal Hal Is Kar Lin Mar Nor Or Pel Ros Sel Tor Ul Var".split(" ");
const MIDDLES = ["", "a", "e", "i", "o", "an", "en", "er", "il", "un", "ar"];
const ENDS = "da mir na sa ton via ra lis mo dor ka ven ta".split(" ");

export const nameOf = (id: number): string => [STARTS, MIDDLES, ENDS].map((parts) => parts[id % parts.length]).join("");

/** Towns gather round cities, and villages round towns. */
export function makePlaces(count: number, random: Random) {
  const [cities, towns] = [60, 1500];
  const [xy, groups] = [new Float64Array(2 * count), new Uint8Array(count)];
  const near = (among: number, radius: number) => {
    const id = Math.floor(random() * among);
    return random.around({ x: xy[2 * id], y: xy[2 * id + 1] }, radius);
  };
  const inland = { minX: 45, minY: 40, maxX: WIDTH - 45, maxY: HEIGHT - 40 };
  for (let id = 0; id < count; id++) {
    groups[id] = id < cities ? CITY : id < towns ? TOWN : VILLAGE;
    const { x, y } = id < cities ? random.inBox(inland) : id < towns ? near(cities, 45) : near(towns, 16);
    xy.set([x, y], 2 * id);
  }
  return { xy, groups };
}
