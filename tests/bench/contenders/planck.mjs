// planck's DynamicTree on its own, without bodies or fixtures. It reports candidates, so the exact tests are made here.

import { AABB, DynamicTree, Settings } from "planck";

const MARGINS = { still: 0, moving: 1 };
const aabb = new AABB();

function setAabb(boxes, id, padding) {
  aabb.lowerBound.x = boxes[4 * id] - padding;
  aabb.lowerBound.y = boxes[4 * id + 1] - padding;
  aabb.upperBound.x = boxes[4 * id + 2] + padding;
  aabb.upperBound.y = boxes[4 * id + 3] + padding;
  return aabb;
}

function build(boxes, margin) {
  Settings.aabbExtension = margin;
  const tree = new DynamicTree();
  const proxies = Array.from({ length: boxes.length / 4 }, (_, id) => tree.createProxy(setAabb(boxes, id, 0), id));
  return { tree, proxies };
}

/** A function that sums the ids of the boxes that touch `aabb`. */
function tallier(tree, boxes) {
  const { lowerBound: low, upperBound: high } = aabb;
  let sum = 0;
  const visit = (proxy) => {
    const id = tree.getUserData(proxy);
    const at = 4 * id;
    if (boxes[at] <= high.x && boxes[at + 1] <= high.y && boxes[at + 2] >= low.x && boxes[at + 3] >= low.y)
      sum += id + 1;
    return true;
  };
  return () => {
    sum = 0;
    tree.query(aabb, visit);
    return sum;
  };
}

function queryAll(tree, { boxes, spots, reach }) {
  const tally = tallier(tree, boxes);
  const sums = new Float64Array(spots.length / 2);
  for (let i = 0; i < sums.length; i++) {
    aabb.lowerBound.setNum(spots[2 * i] - reach, spots[2 * i + 1] - reach);
    aabb.upperBound.setNum(spots[2 * i] + reach, spots[2 * i + 1] + reach);
    sums[i] = tally();
  }
  return sums;
}

export function load(input) {
  return () => queryAll(build(input.boxes, MARGINS.still).tree, input);
}

export function search(input) {
  const { tree } = build(input.boxes, MARGINS.still);
  return (queries) => queryAll(tree, queries);
}

/** Where the ray enters the box, or Infinity. The benchmark's rays are never parallel to an axis. */
function entry(boxes, at, { p1, p2 }) {
  const x0 = (boxes[at] - p1.x) / (p2.x - p1.x);
  const x1 = (boxes[at + 2] - p1.x) / (p2.x - p1.x);
  const y0 = (boxes[at + 1] - p1.y) / (p2.y - p1.y);
  const y1 = (boxes[at + 3] - p1.y) / (p2.y - p1.y);
  const enter = Math.max(Math.min(x0, x1), Math.min(y0, y1), 0);
  return enter <= Math.min(Math.max(x0, x1), Math.max(y0, y1)) ? enter : Infinity;
}

export function rays({ boxes, rays }) {
  const { tree } = build(boxes, MARGINS.still);
  return ({ spots }) => {
    const ts = new Float64Array(spots.length / 2).fill(-1);
    const ray = { p1: { x: 0, y: 0 }, p2: { x: 0, y: 0 }, maxFraction: 1 };
    let i = 0;
    const clip = ({ maxFraction }, proxy) => {
      const t = entry(boxes, 4 * tree.getUserData(proxy), ray);
      if (t > maxFraction) return -1;
      ts[i] = t;
      return t;
    };
    for (; i < ts.length; i++) {
      ray.p1.x = spots[2 * i];
      ray.p1.y = spots[2 * i + 1];
      ray.p2.x = ray.p1.x + rays[2 * i];
      ray.p2.y = ray.p1.y + rays[2 * i + 1];
      tree.rayCast(ray, clip);
    }
    return ts;
  };
}

export function movers({ velocities, reach, ...input }) {
  const boxes = input.boxes.slice();
  const { tree, proxies } = build(boxes, MARGINS.moving);
  const tally = tallier(tree, boxes);
  return ({ steps }) => {
    const sums = new Float64Array(proxies.length);
    const move = { x: 0, y: 0 };
    for (let step = 0; step < steps; step++) {
      for (let id = 0; id < sums.length; id++) {
        move.x = velocities[2 * id];
        move.y = velocities[2 * id + 1];
        for (let side = 0; side < 4; side++) boxes[4 * id + side] += side & 1 ? move.y : move.x;
        tree.moveProxy(proxies[id], setAabb(boxes, id, 0), move);
        setAabb(boxes, id, reach);
        sums[id] += tally();
      }
    }
    return sums;
  };
}
