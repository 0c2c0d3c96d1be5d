import type { PlayerContext } from "../element/context.ts";
import { boxBetween, centerOf, type Point } from "../geometry.ts";

const PIXELS_PER_WHEEL_LINE = 16;

function pinch(player: PlayerContext, other: Point, from: Point, to: Point): void {
  const spread = (finger: Point) => Math.hypot(finger.x - other.x, finger.y - other.y) || 1;
  const middle = (finger: Point) => centerOf(boxBetween(finger, other));
  player.pointer.moveView(middle(from), middle(to), spread(to) / spread(from));
}

function zoomWithWheel(player: PlayerContext, event: WheelEvent): void {
  const camera = player.show?.stage.camera;
  // With nothing left to zoom out of, the wheel scrolls the page as usual.
  if (!camera?.zoomable || (camera.zoom === 1 && event.deltaY >= 0)) return;
  event.preventDefault();
  event.stopPropagation();
  const pixels = event.deltaY * (event.deltaMode === 0 ? 1 : PIXELS_PER_WHEEL_LINE);
  const at = player.view.picture.surface.locate(event);
  player.pointer.moveView(at, at, Math.exp(-pixels * (event.ctrlKey ? 0.01 : 0.002)));
}

export function listenToPointers(player: PlayerContext): void {
  const { pointer } = player;
  const { surface } = player.view.picture;
  const { canvas } = surface;
  const pressed = new Map<number, Point>();

  canvas.addEventListener("pointerdown", (event) => {
    if (event.button > 1) return;
    const at = surface.locate(event);
    pressed.set(event.pointerId, at);
    if (event.isTrusted) canvas.setPointerCapture(event.pointerId);
    if (pressed.size > 1) pointer.cancel();
    else pointer.press(at, event.shiftKey || event.button === 1 ? "pan-only" : "pan");
  });

  canvas.addEventListener("pointermove", (event) => {
    const at = surface.locate(event);
    const from = pressed.get(event.pointerId);
    if (!from) {
      pointer.hover(at);
      canvas.classList.toggle("grabbable", !player.show?.stage.camera.zoomable && pointer.canGrab(at));
      return;
    }
    const other = [...pressed].find(([id]) => id !== event.pointerId)?.[1];
    pressed.set(event.pointerId, at);
    if (other) pinch(player, other, from, at);
    else pointer.move(at);
  });

  canvas.addEventListener("pointerup", (event) => {
    if (pressed.delete(event.pointerId)) pointer.release();
  });
  canvas.addEventListener("pointercancel", (event) => {
    pressed.delete(event.pointerId);
    pointer.cancel();
  });
  canvas.addEventListener("pointerleave", () => pointer.hover(undefined));
  canvas.addEventListener("wheel", (event) => zoomWithWheel(player, event), { passive: false });
}
