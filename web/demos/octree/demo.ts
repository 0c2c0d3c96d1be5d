import { unlessAsking } from "../../kit/guessing.ts";
import { reportSearch } from "../../kit/point-search.ts";
import { Octree } from "../../lib/index.ts";
import { clamp, defineDemo, numbers, type Run, range, type Stage, TERMS } from "../../player/index.ts";
import { drawSearch, SIDE, type Vector, View } from "./draw.ts";
import { ABOUT, caption, LEGEND, REFERENCE, WORDS } from "./words.ts";

const controls = {
  points: range({ en: "Points", tr: "Nokta sayısı" }, { min: 10, max: 1000, step: 10, value: 300 }),
  capacity: range({ en: "Capacity", tr: "Küp kapasitesi" }, { min: 1, max: 32, value: 12 }),
  radius: range(TERMS.radius, { min: 5, max: 60, value: 16, live: true }),
  center: numbers([80, 44, 78], { length: 3, within: [0, SIDE] }),
  turn: numbers([28, 18], { length: 2 }),
};

const BOUNDS = { minX: 0, minY: 0, minZ: 0, maxX: SIDE, maxY: SIDE, maxZ: SIDE };
const CLUSTERS = [
  [74, 30, 68],
  [26, 74, 30],
];
const [TOP, FRONT] = [new View({ x: 618, y: 88 }, 1.5, 0, 90), new View({ x: 618, y: 252 }, 1.5, 0, 0)];
const DEGREES_A_SECOND = 6;
const DEGREES_A_UNIT = 0.5;
/** A smaller sphere is still grabbed this far from its centre. */
const GRAB_RADIUS = 20;

function start(stage: Stage<typeof controls>): Run {
  const { settings, random } = stage;
  const { capacity } = settings;
  const near = (center: Vector) => center.map((value) => value + 24 * (random() - random()));
  const points = Array.from({ length: settings.points }, (_, id) =>
    stage.scene === "clustered" && id % 3 < 2 ? near(CLUSTERS[id % 3]) : [0, 1, 2].map(() => random.between(0, SIDE)),
  );
  // A tree that cannot split is brute force.
  const [tree, bruteForce] = [8, 0].map((maxDepth) => {
    const index = stage.own(new Octree({ bounds: BOUNDS, capacity, maxDepth }));
    for (const [id, [x, y, z]] of points.entries()) index.setPoint(id, x, y, z);
    return index;
  });
  const nodes = tree.nodes();
  let spun = 0;
  const views = () => [new View({ x: 250, y: 170 }, 1.96, settings.turn[0] + spun, settings.turn[1]), TOP, FRONT];

  return {
    tick(seconds) {
      spun += DEGREES_A_SECOND * seconds;
    },
    draw(pen) {
      const { center, radius } = settings;
      const search = (index: Octree) => index.searchSphere(center[0], center[1], center[2], radius);
      const seen = stage.replay(tree.trace(() => search(tree)).steps);
      search(bruteForce);
      const isCut = drawSearch(pen, views(), { points, nodes, center, radius, seen: unlessAsking(stage, seen) });
      const beside = { color: "muted", align: "right" } as const;
      pen.label(stage.say(WORDS.top), TOP.middle.x - 84, TOP.middle.y, beside);
      pen.label(stage.say(WORDS.front), FRONT.middle.x - 84, FRONT.middle.y, beside);
      if (isCut) pen.label(stage.say(WORDS.onlyLargest), 8, 326, { color: "muted", align: "left" });
      const report = reportSearch(stage, {
        seen,
        nodes,
        points: bruteForce.stats.itemsTested,
        capacity,
        usualCapacity: controls.capacity.value,
        caption: seen.current && caption(stage, seen.current, nodes),
      });
      return { ...report, legend: LEGEND };
    },
    handles: () => views().map((view) => view.project(settings.center)),
    grab(from) {
      const { center, radius } = settings;
      const view = views().find((one) => {
        const { x, y } = one.project(center);
        return Math.hypot(from.x - x, from.y - y) <= Math.max(GRAB_RADIUS, radius * one.scale);
      });
      if (!view) return undefined;
      return (to) => {
        const moved = view.dragged(center, to.x - from.x, to.y - from.y);
        stage.set(
          "center",
          moved.map((value) => Math.round(clamp(value, 0, SIDE))),
        );
      };
    },
    drag(from) {
      const [around, above] = settings.turn;
      return (to) => {
        const [across, down] = [to.x - from.x, to.y - from.y].map((units) => Math.round(DEGREES_A_UNIT * units));
        stage.set("turn", [(around + across) % 360, clamp(above + down, -90, 90)]);
      };
    },
  };
}

export const octree = defineDemo({
  name: "octree",
  group: "trees",
  ...ABOUT,
  snippet: `import { Octree } from "spacepart";

const bounds = { minX: 0, minY: 0, minZ: 0, maxX: 8, maxY: 8, maxZ: 8 };
const tree = new Octree({ bounds, capacity: 1 });
tree.setPoint(0, 1, 1, 1);
tree.setPoint(1, 7, 7, 7);
tree.searchSphere(1, 1, 2, 1); // => [0]
tree.stats; // => { nodesEntered: 2, nodesPruned: 7, itemsTested: 1 }`,
  reference: REFERENCE,
  controls,
  main: ["points", "capacity", "radius"],
  scenes: {
    clustered: { label: { en: "Clustered", tr: "Kümeli" } },
    scattered: { label: { en: "Scattered", tr: "Dağınık" } },
  },
  presets: [
    {
      label: { en: "One split, step by step", tr: "Tek bölünme, adım adım" },
      scene: "scattered",
      values: { points: 30, capacity: 12, radius: 22, center: [74, 26, 74] },
      step: 0,
    },
    { label: { en: "Empty space", tr: "Boş bölge" }, scene: "clustered", values: { center: [82, 82, 70], radius: 16 } },
    { label: { en: "In the middle", tr: "Tam ortada" }, values: { center: [50, 50, 50] } },
    { label: { en: "Capacity 2", tr: "Kapasite 2" }, values: { capacity: 2 } },
    { label: { en: "1,000 points", tr: "1.000 nokta" }, values: { points: 1000 } },
  ],
  start,
});
