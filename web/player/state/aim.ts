// Where the user points, and the zoom and pan that move the picture under it. The methods take canvas units.

import { CANVAS, centerOf, type Point } from "../geometry.ts";
import { COMMON } from "./config.ts";
import type { Setup } from "./setup.ts";

export class Aim {
  constructor(private readonly setup: Setup) {
    setup.shared.watchers.set("mouse", () => setup.tell("picture"));
  }

  /** Where a mouse is, in this window or another. */
  get hovering(): Point | undefined {
    return this.setup.shared.get("mouse");
  }

  set hovering(at: Point | undefined) {
    if (at !== this.hovering) this.setup.shared.set("mouse", at);
  }

  /** A stray mouse must not change the query that is being stepped through. */
  get followsMouse(): boolean {
    const { config, steps, study } = this.setup;
    return config.pointer === undefined && steps.taken === undefined && !study.settings.practice;
  }

  /** In world units, if the mouse is aiming. */
  get underMouse(): Point | undefined {
    return this.hovering && this.followsMouse ? this.setup.camera.pointAt(this.hovering) : undefined;
  }

  /** In world units. */
  get pointer(): Point {
    const { camera, config } = this.setup;
    const resting = config.pointer ?? config.scene.pointer ?? config.demo.pointer ?? centerOf(CANVAS);
    return this.underMouse ?? (config.aim ? camera.keepInView(config.aim) : camera.lens.toWorld(resting));
  }

  /** `rested` is where a mouse that has left was last aiming. */
  hover(at: Point | undefined, rested?: Point): void {
    this.hovering = at;
    if (rested && this.followsMouse) this.place(rested);
    else this.setup.tell("picture");
  }

  place(at: Point): void {
    const { config, camera } = this.setup;
    this.hovering = undefined;
    const pinned = config.pointer && { pointer: COMMON.pointer.format(at), aim: null };
    this.setup.change(pinned ?? { aim: COMMON.aim.format(camera.pointAt(at)) });
  }

  /** Zooms by `factor` while the picture at `from` moves to `to`. The aim stays where it is in the world. */
  moveView(from: Point, to: Point, factor = 1): void {
    const { camera } = this.setup;
    if (!camera.zoomable) return;
    const view = camera.moved(from, to, factor);
    this.setup.change({ aim: COMMON.aim.format(this.pointer), view: view[2] > 1 ? COMMON.view.format(view) : null });
  }
}
