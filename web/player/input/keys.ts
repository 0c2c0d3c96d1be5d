// The canvas takes keys only while it has the focus, and after a click only the demo's own:
// the rest belong to the deck.

import type { PlayerContext } from "../element/context.ts";
import { CANVAS, keepInside, type Point } from "../geometry.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

export const ZOOM_STEP = 1.6;

const nameOf = ({ key }: KeyboardEvent): string => (key.length === 1 ? key.toLowerCase() : key);

function nudge({ pointer }: PlayerContext, direction: Point, distance: number): void {
  const { x, y } = pointer.position;
  const wanted = { x: x + direction.x * distance, y: y + direction.y * distance };
  const reached = keepInside(CANVAS, wanted);
  if (reached !== wanted) pointer.moveView(wanted, reached);
  pointer.move(reached);
  pointer.place(reached);
}

function clickOrGrab({ pointer }: PlayerContext): void {
  if (!pointer.dragging) {
    pointer.press(pointer.position, "point");
    if (pointer.dragging) return;
  }
  pointer.release();
}

function commandFor(player: PlayerContext, event: KeyboardEvent): (() => void) | undefined {
  const { pointer } = player;
  const key = nameOf(event);
  const arrow = ARROWS[key];
  if (arrow) return () => nudge(player, arrow, event.shiftKey ? 1 : 10);
  const zoom = (factor: number) => () => pointer.moveView(pointer.position, pointer.position, factor);
  const commands: Record<string, () => void> = {
    Enter: () => clickOrGrab(player),
    n: () => player.stepBy(1),
    p: () => player.stepBy(-1),
    ...(player.show?.run.tick && { " ": () => player.togglePause() }),
    ...(player.show?.stage.camera.zoomable && { "+": zoom(ZOOM_STEP), "=": zoom(ZOOM_STEP), "-": zoom(1 / ZOOM_STEP) }),
  };
  return commands[key];
}

function demoCommandFor(player: PlayerContext, event: KeyboardEvent): (() => void) | undefined {
  const key = nameOf(event);
  const run = player.show?.run;
  if (!run?.keys?.includes(key)) return undefined;
  return () => {
    player.heldKeys.add(key);
    if (!event.repeat) run.press?.(key);
  };
}

export function listenToKeys(player: PlayerContext): void {
  const { canvas } = player.view.picture.surface;

  canvas.addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const command =
      demoCommandFor(player, event) ?? (player.host.focus.byPointer ? undefined : commandFor(player, event));
    if (!command) return;
    event.preventDefault();
    event.stopPropagation();
    command();
    player.redraw();
  });
  canvas.addEventListener("keyup", (event) => player.heldKeys.delete(nameOf(event)));
  canvas.addEventListener("focus", () => player.redraw());
  canvas.addEventListener("blur", () => {
    player.heldKeys.clear();
    if (!player.host.focus.byPointer) player.pointer.cancel();
  });
}
