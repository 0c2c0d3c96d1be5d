import { h, keepInside, type Point, type Run } from "../../player/index.ts";
import { grown } from "../shared/shapes.ts";
import { Blockmap, drawCompass } from "./blockmap.ts";
import { showBullet } from "./bullet.ts";
import type { BlockmapStage } from "./controls.ts";
import { generateLevel } from "./generate.ts";
import { Shelf } from "./shelf.ts";
import { showWalker, Walker } from "./walker.ts";
import { WORDS } from "./words.ts";

/** In canvas units. */
const GRAB_RADIUS = 24;
const MAX_ZOOM = 16;

export function start(stage: BlockmapStage): Run {
  const { settings } = stage;
  const walks = stage.scene === "walker";
  const generated = generateLevel(stage.random);
  const shelf = new Shelf(stage);
  const level = () => shelf.level ?? generated;
  const blockmap = stage.cached(level, () => new Blockmap(level()));
  let placings = 0;
  const player = stage.cached(
    () => `${shelf.version} ${placings} ${settings.position}`,
    () => {
      const [x = level().start.x, y = level().start.y] = settings.position;
      return new Walker(blockmap(), keepInside(level().bounds, { x, y }));
    },
  );
  const put = ({ x, y }: Point) => {
    placings++;
    stage.set("position", [Math.round(x), Math.round(y)]);
  };
  let scale = 1;

  return {
    ...(walks && { tick: (seconds) => player().walk(seconds), click: put }),
    grab: ({ x, y }) => (!walks && Math.hypot(x - player().x, y - player().y) * scale < GRAB_RADIUS ? put : undefined),
    open: shelf.open,
    panel() {
      const element = h("div");
      const refresh = () => element.firstChild === (shelf.panel ?? null) || element.replaceChildren(shelf.panel ?? "");
      return { element, refresh };
    },
    draw(pen) {
      const [map, at] = [blockmap(), player()];
      stage.look(grown(map.level.bounds, 64), { flipY: true, maxZoom: MAX_ZOOM });
      scale = pen.lens.scale;
      map.drawCells(pen);
      const report = (walks ? showWalker : showBullet)(pen, stage, map, at);
      pen.circle(at.x, at.y, (2.5 + 1.5 * map.markSize(pen)) / scale, { fill: "blue", stroke: "paper", width: 2 });
      drawCompass(pen, stage.say(WORDS.north));
      const { columns, rows, entries } = map.facts;
      return {
        ...report,
        readout: { ...report.readout, ...map.facts, map: shelf.name },
        details: [
          ...(report.details ?? []),
          { label: WORDS.cells, value: `${columns} × ${rows}` },
          ...(walks ? [] : [{ label: WORDS.entries, value: entries }]),
        ],
      };
    },
  };
}
