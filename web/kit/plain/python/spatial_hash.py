# A spatial hash keeps only the cells in use.

import math
from dataclasses import dataclass

Key = tuple[int, int]


@dataclass(eq=False)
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


class SpatialHash:
    def __init__(self, size: float) -> None:
        self.size = size
        # A cell's key leads to its list of balls.
        self.cells: dict[Key, list[Ball]] = {}

    def clear(self) -> None:
        self.cells.clear()

    # Find the column of an x, or the row of a y.
    def cell_of(self, coordinate: float) -> int:
        quotient = coordinate / self.size  # @divide
        # Round down, also below zero.
        return math.floor(quotient)  # @floor

    # List the cells under a ball's bounding box.
    def keys_under(self, ball: Ball) -> list[Key]:
        left = self.cell_of(ball.x - ball.radius)
        right = self.cell_of(ball.x + ball.radius)
        top = self.cell_of(ball.y - ball.radius)
        bottom = self.cell_of(ball.y + ball.radius)
        keys = []
        for row in range(top, bottom + 1):
            for col in range(left, right + 1):
                keys.append((col, row))
        return keys  # @range

    # Store a ball in every cell under it.
    def insert(self, ball: Ball) -> None:
        for key in self.keys_under(ball):
            # A new cell starts with an empty list.
            cell = self.cells.setdefault(key, [])
            cell.append(ball)  # @store

    # After the balls move, store them all again.
    def rebuild(self, balls: list[Ball]) -> None:
        self.clear()  # @rebuild
        for ball in balls:
            self.insert(ball)

    # Find the balls that touch a circle.
    def query(self, circle: Ball) -> list[Ball]:
        seen: set[Ball] = set()
        found = []
        for key in self.keys_under(circle):
            cell = self.cells.get(key, [])  # @visit
            for ball in cell:
                # A ball can be in several cells.
                if ball in seen:
                    continue
                seen.add(ball)
                hit = touches(ball, circle)  # @test
                if hit:
                    found.append(ball)
        return found


# An example: the circle touches one ball.
if __name__ == "__main__":
    world = SpatialHash(50)
    world.insert(Ball(130, 75, 5))
    world.insert(Ball(-10, 20, 5))
    for ball in world.query(Ball(120, 80, 30)):
        print(ball.x, ball.y)
