// Four small fleets on a large map, in two grids, a hash and a quadtree. Positions are in kilometres.

import { nodeAndItemTests } from "../../kit/counts.ts";
import { grown } from "../../kit/shapes.ts";
import { Grid, type Index, Quadtree, SpatialHash } from "../../lib/index.ts";
import { replay, type Stage } from "../../player/index.ts";
import { pointsInDiscs } from "./discs.ts";
import { drawShips, type Situation, seaAt } from "./draw.ts";
import { SHIPS } from "./words.ts";

const SIDE = 300;
const MAP = { minX: 0, minY: 0, maxX: SIDE, maxY: SIDE };
/** The first is the one under the magnifier. */
const FLEETS = [
  { x: 221.1, y: 79.9 },
  { x: 68.3, y: 61.2 },
  { x: 118.9, y: 228.4 },
  { x: 262.2, y: 181.7 },
];
const [COUNT, FLEET_RADIUS, SIGHT] = [5000, 1, 0.1];
const [{ x, y }] = FLEETS;
const CLOSE_UP = grown({ minX: x, minY: y, maxX: x, maxY: y }, 1.3);

const CELL_SIZES = [1, 50, 1];
const STRUCTURES = [
  () => new Grid({ cellSize: CELL_SIZES[0], bounds: MAP }),
  () => new Grid({ cellSize: CELL_SIZES[1], bounds: MAP }),
  () => new SpatialHash({ cellSize: CELL_SIZES[2] }),
  () => new Quadtree({ bounds: MAP, maxDepth: 20 }),
];

/** A grid lists only its occupied cells, so they are counted by searching along one side of the square map. */
function cellsInArray(grid: Index): number {
  grid.searchBox(0, 0, SIDE, 0);
  return grid.stats.nodesEntered ** 2;
}

export function startShips(stage: Stage): Situation {
  const xy = pointsInDiscs(stage.random, FLEETS, FLEET_RADIUS, COUNT / FLEETS.length);
  const picture = { xy, map: MAP, closeUp: CLOSE_UP, fleets: FLEETS, names: SHIPS.views };

  function survey(proof: number) {
    const index = stage.own(STRUCTURES[proof]()).loadPoints(xy);
    const nodes = index.nodes();
    const leaves = nodes.filter(({ leaf }) => leaf);
    const isArray = index instanceof Grid;
    const stored = isArray ? cellsInArray(index) : nodes.length;
    const empty = (isArray ? stored : leaves.length) - leaves.filter(({ ids }) => ids.length > 0).length;
    const fullest = Math.max(...leaves.map(({ ids }) => ids.length));
    const layout = { leaves, arrayCell: isArray ? CELL_SIZES[proof] : undefined };
    return { index, layout, facts: { stored, empty, fullest } };
  }
  const surveys: ReturnType<typeof survey>[] = [];

  return (pen, proof) => {
    if (proof === undefined) {
      drawShips(pen, stage, picture);
      const counts = [COUNT, FLEETS.length].map((value, at) => ({ label: SHIPS.givens[at], value }));
      return { counts, sentence: stage.say(SHIPS.situation) };
    }
    surveys[proof] ??= survey(proof);
    const { index, layout, facts } = surveys[proof];
    const at = seaAt(picture, stage.pointer);
    const circle = [at.x, at.y, SIGHT] as const;
    const { result: found, steps } = index.trace(() => index.searchCircle(...circle));
    const tests = nodeAndItemTests(index.stats);
    drawShips(pen, stage, picture, { ...layout, circle, tested: replay(steps).tested });
    return {
      counts: [
        { label: index instanceof Quadtree ? SHIPS.nodes : SHIPS.cells, value: facts.stored },
        { label: SHIPS.fullest, value: facts.fullest, color: "blue" },
        { label: SHIPS.tests, value: tests, color: "amber" },
      ],
      legend: SHIPS.legend,
      sentence: `${stage.say(SHIPS.proofs[proof], facts)} ${stage.say(SHIPS.search, { tests, found: found.length })}`,
    };
  };
}
