// Turns what a contender returned into numbers that every right answer shares, and compares those.

import { checkAgreement } from "./race.mjs";

/** The count, and a hash that does not depend on the order of the pairs or within one. */
function pairsDigest(pairs) {
  let hash = 0;
  for (let i = 0; i < pairs.length; i += 2) {
    const low = Math.min(pairs[i], pairs[i + 1]);
    const high = Math.max(pairs[i], pairs[i + 1]);
    const mixed = Math.imul(Math.imul(low, 0x21f0aaad) ^ high, 0x735a2d97);
    hash = (hash + (mixed ^ (mixed >>> 15))) | 0;
  }
  return [pairs.length / 2, hash];
}

/** Peers break ties in their own ways, so neighbours are compared by distance. */
function distances(ids, { boxes, spots, k }) {
  return Float64Array.from(ids, (id, i) => {
    const spot = 2 * Math.floor(i / k);
    const gap = (axis) =>
      Math.max(boxes[4 * id + axis] - spots[spot + axis], 0, spots[spot + axis] - boxes[4 * id + 2 + axis]);
    return gap(0) ** 2 + gap(1) ** 2;
  });
}

const DIGESTS = { frame: pairsDigest, nearest: distances };

function allowance(work, name) {
  if (work !== "rays") return {};
  // Rapier works in float32, so a ray that grazes a corner may go either way.
  return name === "rapier" ? { tolerance: 1e-4, slack: 0.002 } : { tolerance: 1e-9 };
}

/** A `check` for a race at `work`: every contender must answer as spacepart does. */
export const agreement = (work) => (answers, input) => {
  const digest = DIGESTS[work] ?? ((answer) => answer);
  const expected = digest(answers.spacepart, input);
  for (const [name, answer] of Object.entries(answers)) {
    if (name === "spacepart") continue;
    checkAgreement(`${name} against spacepart`, digest(answer, input), expected, allowance(work, name));
  }
};
