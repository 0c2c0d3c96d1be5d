# A grid keeps a list of balls for every cell.
# No ball may be wider than a cell.

import math
from dataclasses import dataclass


@dataclass
class Ball:
    id: int
    x: float
    y: float
    radius: float


# The narrow phase: an exact test of two balls.
def touches(a: Ball, b: Ball) -> bool:
    dx = a.x - b.x
    dy = a.y - b.y
    reach = a.radius + b.radius
    return dx * dx + dy * dy <= reach * reach


class Grid:
    def __init__(
        self, width: float, height: float, size: float
    ) -> None:
        self.size = size
        self.columns = math.ceil(width / size)
        self.rows = math.ceil(height / size)
        # The cells are stored row after row.
        self.cells: list[list[Ball]] = [
            [] for _ in range(self.columns * self.rows)
        ]

    def has_cell(self, column: int, row: int) -> bool:
        across = 0 <= column < self.columns
        return across and 0 <= row < self.rows

    # Store a ball in the cell of its centre.
    def insert(self, ball: Ball) -> None:
        column = math.floor(ball.x / self.size)
        row = math.floor(ball.y / self.size)
        if not self.has_cell(column, row):
            raise ValueError("Outside the grid")
        index = row * self.columns + column
        self.cells[index].append(ball)  # @store

    # The broad phase: look in 3 × 3 cells.
    def candidates(
        self, x: float, y: float
    ) -> list[Ball]:
        home_column = math.floor(x / self.size)
        home_row = math.floor(y / self.size)  # @home
        found: list[Ball] = []
        for dy in (-1, 0, 1):
            for dx in (-1, 0, 1):
                column = home_column + dx
                row = home_row + dy
                if not self.has_cell(column, row):
                    continue
                index = row * self.columns + column
                found.extend(self.cells[index])  # @visit
        return found

    # List the pairs of balls that touch.
    def pairs(self) -> list[tuple[Ball, Ball]]:
        pairs = []
        for cell in self.cells:
            for a in cell:
                for b in self.candidates(a.x, a.y):
                    # Test each pair only once.
                    if a.id < b.id and touches(a, b):
                        pairs.append((a, b))
        return pairs  # @pairs


# An example: two of three balls touch.
if __name__ == "__main__":
    grid = Grid(250, 200, 50)
    grid.insert(Ball(0, 45, 20, 5))
    grid.insert(Ball(1, 52, 20, 5))
    grid.insert(Ball(2, 130, 20, 5))
    for a, b in grid.pairs():
        print(a.x, b.x)
