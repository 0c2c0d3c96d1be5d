import type { Surface } from "../draw/surface.ts";
import { boxBetween, centerOf, distanceBetween, type Point } from "../geometry.ts";
import type { State } from "../state/state.ts";
import type { Gesture } from "./gesture.ts";
import { hasModifier } from "./modifiers.ts";

const PIXELS_PER_WHEEL_LINE = 16;
/** A mouse or a finger that stays this long is aiming, and not passing through. */
const REST_MILLISECONDS = 250;
const DOUBLE_TAP_MILLISECONDS = 400;
/** A resting hand moves the mouse by less than this. */
const TREMOR = 5;
/** How far a finger goes before its direction counts. */
const SWIPE = 12;

function pinch(state: State, other: Point, from: Point, to: Point): void {
  const spread = (finger: Point) => distanceBetween(finger, other) || 1;
  const middle = (finger: Point) => centerOf(boxBetween(finger, other));
  state.aim.moveView(middle(from), middle(to), spread(to) / spread(from));
}

function zoomWithWheel(state: State, at: Point, event: WheelEvent): void {
  const { camera } = state;
  // With nothing left to zoom out of, the wheel scrolls the page as usual.
  if (!camera.zoomable || (camera.zoom === 1 && event.deltaY >= 0)) return;
  event.preventDefault();
  event.stopPropagation();
  const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
  state.aim.moveView(at, at, Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)));
}

/** On its way to a button a mouse crosses the picture, so the aim that it leaves behind is where it last rested. */
class Trail {
  private stop: { at: Point; since: number } | undefined;
  private latest: Point | undefined;
  private rested: Point | undefined;

  add(at: Point, time: number): void {
    if (this.stop && time - this.stop.since >= REST_MILLISECONDS) this.rested = this.latest;
    if (!this.stop || distanceBetween(at, this.stop.at) > TREMOR) this.stop = { at, since: time };
    this.latest = at;
  }

  /** Returns the aim, and forgets the trail. */
  leave(exit: Point, time: number): Point | undefined {
    this.add(exit, time);
    const { rested } = this;
    this.stop = this.latest = this.rested = undefined;
    return rested;
  }
}

export function listenToPointers(surface: Surface, state: State, gesture: Gesture, signal: AbortSignal): void {
  const { canvas } = surface;
  const pressed = new Map<number, Point>();
  let trail = new Trail();
  let touch = { x: 0, y: 0, since: -Infinity, holds: false };
  const on = <K extends keyof HTMLElementEventMap>(type: K, listener: (event: HTMLElementEventMap[K]) => void) =>
    canvas.addEventListener(type, listener, { signal, passive: false });

  on("pointerdown", (event) => {
    if (event.button > 1 || hasModifier(event)) return;
    const at = surface.locate(event);
    pressed.set(event.pointerId, at);
    trail = new Trail();
    const mayScroll = event.pointerType === "touch" && getComputedStyle(canvas).touchAction !== "none";
    const isDoubleTap =
      event.timeStamp - touch.since < DOUBLE_TAP_MILLISECONDS && distanceBetween(at, touch) < 2 * SWIPE;
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (pressed.size > 1) gesture.cancel();
    else if (event.shiftKey || event.button === 1) gesture.begin(at, "pan");
    else gesture.begin(at, event.pointerType === "touch" ? "finger" : "mouse");
    if (event.pointerType === "touch" && isDoubleTap) gesture.markAsRepeat();
    touch = { ...at, since: event.timeStamp, holds: !mayScroll || pressed.size > 1 || gesture.dragging };
  });
  // A pointer event has no click count. This one follows it at once, except for a finger.
  on("mousedown", (event) => event.detail > 1 && gesture.markAsRepeat());

  on("pointermove", (event) => {
    const at = surface.locate(event);
    const from = pressed.get(event.pointerId);
    if (!from) {
      trail.add(at, event.timeStamp);
      state.aim.hover(at);
      canvas.classList.toggle("grabbable", gesture.canGrab(at));
      return;
    }
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, at);
    // A swipe up or down scrolls the page, unless the finger holds something or has rested first.
    touch.holds ||=
      event.timeStamp - touch.since > REST_MILLISECONDS ||
      Math.abs(at.x - touch.x) > Math.max(SWIPE, Math.abs(at.y - touch.y));
    if (other) pinch(state, other, from, at);
    else if (touch.holds) gesture.move(at);
    else if (Math.abs(at.y - touch.y) > SWIPE) gesture.cancel();
  });

  on("pointerup", (event) => pressed.delete(event.pointerId) && gesture.end());
  on("pointercancel", (event) => pressed.delete(event.pointerId) && gesture.cancel());
  on("pointerleave", (event) => state.aim.hover(undefined, trail.leave(surface.locate(event), event.timeStamp)));
  on("wheel", (event) => zoomWithWheel(state, surface.locate(event), event));
  on("touchmove", (event) => event.cancelable && touch.holds && event.preventDefault());
}
