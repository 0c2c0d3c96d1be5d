"""Runs the plain Python on the jobs that run.mjs describes."""

import sys
from collections.abc import Callable

import brute_force
import bvh
import grid
import quadtree
import spatial_hash
from watch import watch

Numbers = list[float]


def brute_force_job(given: Numbers, items: list[Numbers]) -> None:
    balls = [brute_force.Ball(*item) for item in items]
    for a, b in brute_force.pairs_of(balls):
        watch("answer", a, b)


def grid_job(given: Numbers, items: list[Numbers]) -> None:
    width, height, size, x, y = given
    cells = grid.Grid(width, height, size)
    try:
        for number, item in enumerate(items):
            cells.insert(grid.Ball(number, *item))
    except ValueError:
        watch("refused")
        return
    cells.candidates(x, y)
    for a, b in cells.pairs():
        watch("answer", a.x, a.y, a.radius, b.x, b.y, b.radius)


def hash_job(given: Numbers, items: list[Numbers]) -> None:
    size, x, y, radius = given
    cells = spatial_hash.SpatialHash(size)
    circle = spatial_hash.Ball(x, y, radius)
    cells.insert(circle)
    cells.rebuild([spatial_hash.Ball(*item) for item in items])
    for ball in cells.query(circle):
        watch("answer", ball)


def quadtree_job(given: Numbers, items: list[Numbers]) -> None:
    side, capacity, x, y, radius = given
    tree = quadtree.Quadtree(quadtree.Box(0, 0, side, side), int(capacity))
    for item in items:
        tree.insert(quadtree.Point(*item))
    for point in tree.search(x, y, radius):
        watch("answer", point)


def bvh_job(given: Numbers, items: list[Numbers]) -> None:
    root = bvh.build([bvh.Box(*item) for item in items])
    first = bvh.cast(root, bvh.Ray(*given))
    if first.item is not None:
        watch("answer", first.t, first.item)


JOBS: dict[str, Callable[[Numbers, list[Numbers]], None]] = {
    "BRUTE_FORCE": brute_force_job,
    "GRID": grid_job,
    "HASH": hash_job,
    "QUADTREE": quadtree_job,
    "BVH": bvh_job,
}

for line in sys.stdin:
    name, *lists = line.split(";")
    given, *items = ([float(word) for word in one.split()] for one in lists)
    JOBS[name](given, items)
    print()
