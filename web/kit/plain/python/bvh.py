# A BVH is a tree of boxes around boxes.
# A ray starts at t = 0 and ends at t = 1.

from dataclasses import dataclass
from math import inf
from typing import NamedTuple, Optional


class Box(NamedTuple):
    min_x: float
    min_y: float
    max_x: float
    max_y: float


class Ray(NamedTuple):
    x: float
    y: float
    dx: float
    dy: float


class Hit(NamedTuple):
    t: float
    item: Optional[Box]


NO_HIT = Hit(1, None)


@dataclass
class Node:
    box: Box
    items: list[Box]
    children: list["Node"]


# For which t is the ray between low and high?
def slab(
    low: float, high: float,
    start: float, delta: float,
) -> tuple[float, float]:
    # If it is parallel: always, or never.
    if delta == 0:
        if low <= start <= high:  # @parallel
            return -inf, inf
        return inf, -inf
    at_low = (low - start) / delta
    at_high = (high - start) / delta  # @divide
    if delta > 0:
        return at_low, at_high
    return at_high, at_low


# At which t does the ray enter the box?
def entry_into(ray: Ray, box: Box) -> float:
    x = slab(box.min_x, box.max_x, ray.x, ray.dx)
    y = slab(box.min_y, box.max_y, ray.y, ray.dy)
    # It must be in both slabs at once.
    enter = max(0, x[0], y[0])
    leave = min(1, x[1], y[1])
    # Infinity stands for a miss.
    return enter if enter <= leave else inf  # @overlap


def box_around(items: list[Box]) -> Box:
    return Box(
        min(item.min_x for item in items),
        min(item.min_y for item in items),
        max(item.max_x for item in items),
        max(item.max_y for item in items),
    )


def center(box: Box, axis: str) -> float:
    if axis == "x":
        return (box.min_x + box.max_x) / 2
    return (box.min_y + box.max_y) / 2


# Build a tree from one box or more.
def build(items: list[Box]) -> Node:
    box = box_around(items)  # @bound
    if len(items) <= 2:
        return Node(box, items, children=[])
    # Sort along the longer side, and halve.
    width = box.max_x - box.min_x
    height = box.max_y - box.min_y
    axis = "x" if width >= height else "y"
    items = sorted(
        items, key=lambda item: center(item, axis)
    )
    half = len(items) // 2  # @split
    left = build(items[:half])
    right = build(items[half:])
    return Node(box, [], children=[left, right])


def nearer_first(node: Node, ray: Ray) -> list[Node]:
    return sorted(
        node.children,
        key=lambda child: entry_into(ray, child.box),
    )


# Find the first item that the ray hits.
def cast(  # @cast
    node: Node, ray: Ray, best: Hit = NO_HIT
) -> Hit:
    t = entry_into(ray, node.box)
    # Prune a box that is missed or too far.
    if t > best.t:  # @prune
        return best
    for item in node.items:
        hit = entry_into(ray, item)
        if hit <= best.t:  # @test
            best = Hit(hit, item)
    # A near hit may prune the other child.
    for child in nearer_first(node, ray):
        best = cast(child, ray, best)
    return best


# An example: the ray hits at t = 0.4.
if __name__ == "__main__":
    root = build([
        Box(4, 1, 6, 4),
        Box(1, 3, 2, 5),
        Box(8, 3, 9, 5),
    ])
    print(cast(root, Ray(0, 0, 10, 5)).t)
