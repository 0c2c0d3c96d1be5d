# Brute force tests every pair of balls.

from dataclasses import dataclass


@dataclass
class Ball:
    x: float
    y: float
    radius: float


# The narrow phase: an exact test of two balls.
def touches(a: Ball, b: Ball) -> bool:
    dx = a.x - b.x
    dy = a.y - b.y
    reach = a.radius + b.radius
    return dx * dx + dy * dy <= reach * reach


# List the pairs of balls that touch.
def pairs_of(
    balls: list[Ball],
) -> list[tuple[Ball, Ball]]:
    pairs = []
    for i, a in enumerate(balls):
        # Start after i to test each pair once.
        for b in balls[i + 1:]:
            if touches(a, b):  # @test
                pairs.append((a, b))
    return pairs


# An example: two of three balls touch.
if __name__ == "__main__":
    balls = [Ball(x, 20, 5) for x in (45, 52, 130)]
    for a, b in pairs_of(balls):
        print(a.x, b.x)
