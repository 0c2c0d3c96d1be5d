import { peersAt } from "../contenders/index.mjs";
import { spacepart } from "../contenders/spacepart.mjs";
import { againstPeers } from "../findings.mjs";
import { race, sized } from "../race.mjs";

const PEERS = ["poisson-disk-sampling", "fast-2d-poisson-disk-sampling"];

/** Samplers place different points, so each is held to the rule: none too close, and the square about full. */
export function checkSample(name, points, { side, radius, widest = radius }) {
  const sorted = points.toSorted((a, b) => a[0] - b[0]);
  for (const [i, [x, y]] of sorted.entries()) {
    for (let j = i + 1; j < sorted.length && sorted[j][0] - x < radius; j++) {
      const distance = (sorted[j][0] - x) ** 2 + (sorted[j][1] - y) ** 2;
      if (distance < radius ** 2 * 0.9999) throw new Error(`${name} placed two points too close, near ${x}, ${y}`);
    }
  }
  if (points.length < 0.5 * (side / widest) ** 2) throw new Error(`${name} placed only ${points.length} points`);
}

export const inTwos = (xy) => Array.from({ length: xy.length / 2 }, (_, i) => [xy[2 * i], xy[2 * i + 1]]);

async function measure() {
  const counts = {};
  const times = race({
    input: (seed) => ({ side: Math.sqrt(sized(1e6)), radius: 4, seed }),
    contenders: { spacepart: spacepart().poisson, ...(await peersAt("poisson", PEERS)) },
    check(answers, input) {
      for (const [name, points] of Object.entries({ ...answers, spacepart: inTwos(answers.spacepart) })) {
        checkSample(name, points, input);
        counts[name] = points.length;
      }
    },
  });
  for (const name of Object.keys(times)) times[name] /= counts[name];
  return [againstPeers("poissonDisc, 1,000 × 1,000, radius 4, per point", times, PEERS, 3)];
}

export const poissonRow = ["poisson", measure];
