import rapier from "@dimforge/rapier2d-simd-compat";

let world;

function rays({ boxes, rays }) {
  world?.free();
  world = new rapier.World({ x: 0, y: 0 });
  for (let i = 0; i < boxes.length; i += 4) {
    const halfWidth = (boxes[i + 2] - boxes[i]) / 2;
    const halfHeight = (boxes[i + 3] - boxes[i + 1]) / 2;
    const cuboid = rapier.ColliderDesc.cuboid(halfWidth, halfHeight);
    world.createCollider(cuboid.setTranslation(boxes[i] + halfWidth, boxes[i + 1] + halfHeight));
  }
  // A step builds the tree that queries use.
  world.step();
  return ({ spots }) => {
    const ts = new Float64Array(spots.length / 2);
    const ray = new rapier.Ray({ x: 0, y: 0 }, { x: 0, y: 0 });
    for (let i = 0; i < ts.length; i++) {
      ray.origin.x = spots[2 * i];
      ray.origin.y = spots[2 * i + 1];
      ray.dir.x = rays[2 * i];
      ray.dir.y = rays[2 * i + 1];
      ts[i] = world.castRay(ray, 1, true)?.timeOfImpact ?? -1;
    }
    return ts;
  };
}

export async function ready() {
  await rapier.init();
  return { rays };
}
