import * as library from "spacepart";
import { tally } from "./tally.mjs";
import { warmed } from "./warm-up.mjs";

const fill = (index, { boxes, points }) => (points ? index.loadPoints(points) : index.loadBoxes(boxes));

/** The contender for the index that `make(input)` returns. It holds one index at a time. */
export function spacepart(make = () => new library.SpatialIndex()) {
  let index;
  let out = new Uint32Array(0);

  function loaded(input) {
    index?.dispose();
    index = fill(make(input), input);
    return index;
  }

  return {
    frame: (input) => () => {
      index ??= make(input);
      const pairs = fill(index, input).pairs({ out });
      if (pairs.length > out.length) out = new Uint32Array(2 * pairs.length);
      return pairs;
    },
    load(input) {
      index?.dispose();
      return () => {
        index = fill(make(input), input);
        return searchAll(index, input);
      };
    },
    search: warmed((input) => searchAll.bind(null, loaded(input))),
    within: warmed((input) => withinAll.bind(null, loaded(input))),
    nearest: warmed((input) => nearestAll.bind(null, loaded(input))),
    rays: warmed((input) => castAll.bind(null, loaded(input))),
    movers: warmed((input) => moveAll.bind(null, loaded(input), input.boxes.slice())),
    poisson:
      ({ side, radius, seed }) =>
      () =>
        library.poissonDisc({ width: side, height: side, radius, seed }),
  };
}

export function searchAll(index, { spots, reach, filter }) {
  const sums = new Float64Array(spots.length / 2);
  const options = filter ? { filter, out: [] } : [];
  for (let i = 0; i < sums.length; i++) {
    const x = spots[2 * i];
    const y = spots[2 * i + 1];
    sums[i] = tally(index.searchBox(x - reach, y - reach, x + reach, y + reach, options));
  }
  return sums;
}

function withinAll(index, { spots, reach }) {
  const sums = new Float64Array(spots.length / 2);
  const out = [];
  for (let i = 0; i < sums.length; i++) sums[i] = tally(index.searchCircle(spots[2 * i], spots[2 * i + 1], reach, out));
  return sums;
}

export function nearestAll(index, { spots, k }) {
  const ids = new Uint32Array((k * spots.length) / 2);
  const options = { k };
  for (let i = 0; 2 * i < spots.length; i++) {
    const found = index.nearest(spots[2 * i], spots[2 * i + 1], options);
    for (let j = 0; j < k; j++) ids[k * i + j] = found[j];
  }
  return ids;
}

export function castAll(index, { spots, rays }) {
  const ts = new Float64Array(spots.length / 2);
  for (let i = 0; i < ts.length; i++) {
    const x = spots[2 * i];
    const y = spots[2 * i + 1];
    ts[i] = index.raycast(x, y, x + rays[2 * i], y + rays[2 * i + 1])?.t ?? -1;
  }
  return ts;
}

function moveAll(index, boxes, { velocities, steps, reach }) {
  const sums = new Float64Array(boxes.length / 4);
  const out = [];
  for (let step = 0; step < steps; step++) {
    for (let id = 0; id < sums.length; id++) {
      const at = 4 * id;
      for (let side = 0; side < 4; side++) boxes[at + side] += velocities[2 * id + (side & 1)];
      index.setBox(id, boxes[at], boxes[at + 1], boxes[at + 2], boxes[at + 3]);
      index.searchBox(boxes[at] - reach, boxes[at + 1] - reach, boxes[at + 2] + reach, boxes[at + 3] + reach, out);
      sums[id] += tally(out);
    }
  }
  return sums;
}
