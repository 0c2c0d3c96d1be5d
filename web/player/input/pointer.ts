// The pointer that a demo sees, whether a mouse, a finger, the keyboard or an attribute moves it.

import { CANVAS, centerOf, keepInside, type Point } from "../geometry.ts";
import { COMMON, type Config } from "../state/config.ts";
import type { Backstage, Show } from "../state/stage.ts";

interface Gesture {
  start: Point;
  latest: Point;
  moved: boolean;
  /** What moving does, in canvas units, if more than carrying the pointer. */
  drag: ((from: Point, to: Point) => void) | undefined;
}

/** A press that strays less than this is still a click. */
const CLICK_SLOP = 4;

/** All positions here are in canvas units. */
export class Pointer {
  /** Where the user last put it. It returns there when the mouse leaves. */
  resting: Point | undefined;
  private hovering: Point | undefined;
  private pinned: Point | undefined;
  private first = centerOf(CANVAS);
  private gesture: Gesture | undefined;

  constructor(
    private readonly player: Pick<Backstage, "steps" | "write" | "redraw"> & { readonly show: Show | undefined },
  ) {}

  configure({ pointer, scene, demo }: Config): void {
    this.pinned = pointer;
    this.first = scene.pointer ?? demo.pointer ?? centerOf(CANVAS);
  }

  /** What a copy of the demo needs in its `pointer` attribute, if anything. */
  get placed(): Point | undefined {
    return this.pinned ?? this.resting;
  }

  get position(): Point {
    // A stray mouse must not change the query that is being stepped through.
    const hovering = this.player.steps.taken === undefined ? this.hovering : undefined;
    return this.pinned ?? hovering ?? this.resting ?? this.first;
  }

  get dragging(): boolean {
    return this.gesture?.drag !== undefined;
  }

  hover(at: Point | undefined): void {
    this.hovering = at;
    this.player.redraw();
  }

  canGrab(at: Point): boolean {
    return this.player.show?.run.grab?.(this.toWorld(at)) !== undefined;
  }

  place(wanted: Point): void {
    const at = keepInside(CANVAS, wanted);
    this.resting = at;
    this.hover(undefined);
    this.player.write(this.pinned ? { pointer: COMMON.pointer.format(at) } : {});
  }

  /** A drag moves what the demo offers there; failing that it pans, or carries the pointer. */
  press(at: Point, how: "point" | "pan" | "pan-only"): void {
    const { show } = this.player;
    const grabbed = how === "pan-only" ? undefined : show?.run.grab?.(this.toWorld(at));
    const pans = how !== "point" && (show?.stage.camera.zoom ?? 1) > 1;
    const carry = grabbed && ((_: Point, to: Point) => grabbed(this.toWorld(keepInside(CANVAS, to))));
    const drag = carry ?? (pans ? (from: Point, to: Point) => this.moveView(from, to) : undefined);
    this.gesture = { start: at, latest: at, moved: false, drag };
    if (drag) this.hover(undefined);
    else this.place(at);
  }

  move(to: Point): void {
    const { gesture } = this;
    if (!gesture) return;
    gesture.moved ||= Math.hypot(to.x - gesture.start.x, to.y - gesture.start.y) > CLICK_SLOP;
    if (!gesture.moved) return;
    if (gesture.drag) gesture.drag(gesture.latest, to);
    else this.place(to);
    gesture.latest = to;
    this.player.redraw();
  }

  release(): void {
    const { gesture } = this;
    this.cancel();
    if (!gesture || gesture.moved) return;
    if (gesture.drag) this.place(gesture.start);
    this.player.show?.run.click?.(this.toWorld(gesture.start));
  }

  cancel(): void {
    this.gesture = undefined;
    this.player.redraw();
  }

  /** Zooms by `factor` while the picture at `from` moves to `to`. */
  moveView(from: Point, to: Point, factor = 1): void {
    const camera = this.player.show?.stage.camera;
    if (!camera?.zoomable) return;
    const view = camera.moved(from, to, factor);
    camera.show(view);
    this.player.write({ view: camera.zoom > 1 ? COMMON.view.format(view) : null });
  }

  private toWorld(at: Point): Point {
    return this.player.show?.stage.camera.lens.toWorld(at) ?? at;
  }
}
