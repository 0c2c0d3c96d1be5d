# A quadtree splits a full node into four.
# Every point must lie inside the root's box.

import math
from typing import NamedTuple

MAX_DEPTH = 8


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    min_x: float
    min_y: float
    max_x: float
    max_y: float


def distance(point: Point, x: float, y: float) -> float:
    return math.hypot(point.x - x, point.y - y)


# Find the point of a box nearest to (x, y).
def nearest_in(box: Box, x: float, y: float) -> Point:
    return Point(
        min(max(x, box.min_x), box.max_x),
        min(max(y, box.min_y), box.max_y),
    )


class Quadtree:
    def __init__(
        self, box: Box, capacity: int, depth: int = 0
    ) -> None:
        self.box = box
        self.capacity = capacity
        self.depth = depth
        self.center = Point(
            (box.min_x + box.max_x) / 2,
            (box.min_y + box.max_y) / 2,
        )
        # Only a leaf holds points.
        self.points: list[Point] = []
        self.children: list[Quadtree] = []

    # 0 and 1 are at the top, 2 and 3 below.
    def quadrant_of(self, point: Point) -> int:
        right = 1 if point.x >= self.center.x else 0
        below = 1 if point.y >= self.center.y else 0
        return right + 2 * below

    # Take a point down to its leaf.
    def insert(self, point: Point) -> None:
        if self.children:
            quadrant = self.quadrant_of(point)  # @descend
            self.children[quadrant].insert(point)
        else:
            self.points.append(point)  # @store
            self.split_if_full()

    def split_if_full(self) -> None:
        if len(self.points) <= self.capacity:
            return
        # Equal points would split without end.
        if self.depth == MAX_DEPTH:
            return
        self.add_children()  # @split
        for point in self.points:
            quadrant = self.quadrant_of(point)
            self.children[quadrant].points.append(point)  # @move
        self.points = []
        # They may all have gone to one child.
        for child in self.children:
            child.split_if_full()

    def add_children(self) -> None:
        min_x, min_y, max_x, max_y = self.box
        x, y = self.center
        quarters = [
            Box(min_x, min_y, x, y),
            Box(x, min_y, max_x, y),
            Box(min_x, y, x, max_y),
            Box(x, y, max_x, max_y),
        ]
        self.children = [
            Quadtree(box, self.capacity, self.depth + 1)
            for box in quarters
        ]

    # Find the points in a circle.
    def search(  # @search
        self, x: float, y: float, radius: float
    ) -> list[Point]:
        nearest = nearest_in(self.box, x, y)
        gap = distance(nearest, x, y)
        # Prune a box that is out of reach.
        if gap > radius:  # @prune
            return []
        found = []
        for point in self.points:
            if distance(point, x, y) <= radius:  # @test
                found.append(point)
        for child in self.children:
            found.extend(child.search(x, y, radius))
        return found


# An example: the circle holds one point.
if __name__ == "__main__":
    tree = Quadtree(Box(0, 0, 8, 8), capacity=2)
    tree.insert(Point(1, 1))
    tree.insert(Point(6, 2))
    tree.insert(Point(2, 6))
    for point in tree.search(7, 1, 1.5):
        print(point.x, point.y)
