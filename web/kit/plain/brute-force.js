// Brute force tests every pair of balls.

/** @typedef {{x: number, y: number, radius: number}} Ball */
// The narrow phase: an exact test of two balls.
/** @param {Ball} a @param {Ball} b */
function touches(a, b) {
  const dx = a.x - b.x;
  const dy = a.y - b.y;
  const reach = a.radius + b.radius;
  return dx * dx + dy * dy <= reach * reach;
}

// List the pairs of balls that touch.
/** @param {Ball[]} balls */
export function pairsOf(balls) {
  const pairs = [];
  for (let i = 0; i < balls.length; i++) {
    // Start after i to test each pair once.
    for (let j = i + 1; j < balls.length; j++) {
      const a = balls[i];
      const b = balls[j];
      if (touches(a, b)) pairs.push([a, b]); // @test
    }
  }
  return pairs;
}
