import type { Run } from "../../player/index.ts";
import { showBuild } from "./build.ts";
import { showCast } from "./cast.ts";
import type { BvhStage } from "./controls.ts";
import { Targets } from "./targets.ts";

/** Wide enough for a finger on a phone. */
const GRAB_RADIUS = 28;

export function start(stage: BvhStage): Run {
  const { settings } = stage;
  const targets = new Targets(stage);
  return {
    draw: (pen) => (settings.phase === "build" ? showBuild : showCast)(pen, targets),
    grab({ x, y }) {
      if (Math.hypot(x - settings.shooter.x, y - settings.shooter.y) > GRAB_RADIUS) return undefined;
      return (to) => stage.set("shooter", { x: Math.round(to.x), y: Math.round(to.y) });
    },
  };
}
