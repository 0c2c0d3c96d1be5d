// A press, a move and a release, whether of a mouse, a finger or the keyboard. All positions are in canvas units.

import type { Drag } from "../demo.ts";
import { CANVAS, distanceBetween, keepInside, type Point } from "../geometry.ts";
import { giveAnswer, resumeGame } from "../state/commands.ts";
import type { State } from "../state/state.ts";

type Means = "mouse" | "finger" | "keys" | "pan";

interface Press {
  start: Point;
  latest: Point;
  moved: boolean;
  by: Means;
  /** The second half of a double click or a double tap. */
  repeats: boolean;
  /** What moving does, if more than carrying the pointer. */
  drag: ((from: Point, to: Point) => void) | undefined;
}

/** A press that strays less than this is still a click. */
const CLICK_SLOP = { mouse: 4, pan: 4, finger: 12, keys: 0 };
/** A second tap this near the first is on the same spot. */
const SAME_SPOT = 24;

export class Gesture {
  private press: Press | undefined;
  private tapped: Point | undefined;
  /** The thing to drag that the keyboard has gone to. The aim stays where it was. */
  handle: Point | undefined;

  constructor(private readonly state: State) {}

  get dragging(): boolean {
    return this.press?.drag !== undefined;
  }

  /** Where the keyboard acts: on a thing to drag, or else at the pointer. */
  get position(): Point {
    if (this.handle) return this.handle;
    const [{ pointer, hovering }, { camera }] = [this.state.aim, this.state];
    if (hovering && this.isAnswering) return hovering;
    return { x: camera.lens.x(pointer.x), y: camera.lens.y(pointer.y) };
  }

  canGrab(at: Point): boolean {
    return !this.isAnswering && this.state.playback.current.run.grab?.(this.toWorld(at)) !== undefined;
  }

  /** A drag moves what the demo offers there; failing that it pans, or carries the pointer. */
  begin(at: Point, by: Means): void {
    const { state } = this;
    const offered = by === "pan" || this.isAnswering ? undefined : this.dragFrom(this.toWorld(at), by);
    const carry = offered && ((_: Point, to: Point) => offered(this.toWorld(keepInside(CANVAS, to))));
    const pans = by !== "keys" && state.camera.zoom > 1;
    const drag = carry ?? (pans ? (from: Point, to: Point) => state.aim.moveView(from, to) : undefined);
    this.press = { start: at, latest: at, moved: false, by, repeats: false, drag };
    if (by !== "keys") this.handle = undefined;
    if (drag) state.aim.hover(undefined);
    // A finger may yet turn out to be scrolling the page.
    else if (by !== "finger" && !this.ignoresClicks) this.place(at);
  }

  /** One key cannot tell a click from a drag, so where there is nothing to grab it clicks. */
  private dragFrom(at: Point, by: Means): Drag | undefined {
    const { run } = this.state.playback.current;
    return run.grab?.(at) ?? (by === "keys" && run.click ? undefined : run.drag?.(at));
  }

  /** Says that this press is the second of a double click, so that it answers no question that was never read. */
  markAsRepeat(): void {
    if (this.press) this.press.repeats = true;
  }

  move(to: Point): void {
    const { press } = this;
    if (!press) return;
    press.moved ||= distanceBetween(to, press.start) > CLICK_SLOP[press.by];
    if (!press.moved) return;
    if (press.drag && press.latest === press.start) resumeGame(this.state);
    if (press.drag) press.drag(press.latest, to);
    else this.place(to);
    press.latest = to;
    this.state.redraw();
  }

  end(): void {
    const { press, state, tapped } = this;
    this.cancel();
    if (!press || press.moved || this.handle || this.ignoresClicks) return;
    resumeGame(state);
    const [{ run }, byFinger] = [state.playback.current, press.by === "finger"];
    const onlyAims = byFinger && run.tapAims && !(tapped && distanceBetween(tapped, press.start) < SAME_SPOT);
    if (press.drag || byFinger) this.place(press.start);
    if (this.isAnswering) {
      if (!press.repeats) giveAnswer(state, this.toWorld(press.start));
    } else if (onlyAims) this.tapped = press.start;
    else run.click?.(this.toWorld(press.start));
  }

  cancel(): void {
    this.press = undefined;
    this.state.redraw();
  }

  place(at: Point): void {
    this.tapped = this.handle = undefined;
    this.state.aim[this.isAnswering ? "hover" : "place"](keepInside(CANVAS, at));
  }

  /** In practice the question holds still, and the pointer only picks. */
  private get isAnswering(): boolean {
    return this.state.study.marks !== undefined;
  }

  /** Where a click would change the author's example, it does nothing at all. */
  private get ignoresClicks(): boolean {
    const { run, stage } = this.state.playback.current;
    return stage.ignoresClicks && run.click !== undefined && !this.isAnswering;
  }

  private toWorld(at: Point): Point {
    return this.state.camera.lens.toWorld(at);
  }
}
