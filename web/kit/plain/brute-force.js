/** @typedef {{x: number, y: number, radius: number}} Ball */
/** @type {(a: Ball, b: Ball) => boolean} */
const touches = (a, b) =>
  Math.hypot(a.x - b.x, a.y - b.y) <= a.radius + b.radius;

/** @param {Ball[]} balls */
export function pairsOf(balls) {
  const pairs = [];
  for (let i = 0; i < balls.length; i++)
    for (let j = i + 1; j < balls.length; j++)
      if (touches(balls[i], balls[j])) pairs.push([balls[i], balls[j]]);
  return pairs;
}
