// The canvas takes keys while it has the focus, and after a click only the demo's own: the rest belong to the deck.
// The demo's letters also work while the mouse is over it.

import type { Action } from "../demo.ts";
import { CANVAS, distanceBetween, keepInside, type Point } from "../geometry.ts";
import { KEY_WORDS } from "../player-words.ts";
import { canPlay, togglePlay } from "../state/autoplay.ts";
import { goToStep, runAction } from "../state/commands.ts";
import type { State } from "../state/state.ts";
import { isTextField } from "../ui/dom.ts";
import type { Text } from "../words.ts";
import type { Focus } from "./focus.ts";
import type { Gesture } from "./gesture.ts";
import { hasModifier } from "./modifiers.ts";

const ARROWS: Record<string, Point> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};
const SIGNS: Record<string, string> = { ArrowLeft: "←", ArrowRight: "→", ArrowUp: "↑", ArrowDown: "↓" };

export const ZOOM_STEP = 1.6;

const nameOf = ({ key }: KeyboardEvent): string => (key.length === 1 ? key.toLowerCase() : key);

interface Command {
  keys: string[];
  text: Text;
  applies(state: State): unknown;
  run(state: State, gesture: Gesture, key: string, fine: boolean): void;
}

function nudge(state: State, gesture: Gesture, key: string, fine: boolean): void {
  if (!gesture.dragging) gesture.handle = undefined;
  const { x, y } = keepInside(CANVAS, gesture.position);
  const distance = fine ? 1 : 10;
  const wanted = { x: x + ARROWS[key].x * distance, y: y + ARROWS[key].y * distance };
  const reached = keepInside(CANVAS, wanted);
  if (reached !== wanted) state.aim.moveView(wanted, reached);
  gesture.move(reached);
  if (gesture.handle) gesture.handle = reached;
  else gesture.place(reached);
}

function clickOrGrab(_: State, gesture: Gesture): void {
  if (!gesture.dragging) {
    gesture.begin(gesture.position, "keys");
    if (gesture.dragging) return;
  }
  gesture.end();
}

function jumpToHandle(state: State, gesture: Gesture): void {
  const { lens } = state.camera;
  const handles = (state.playback.current.run.handles?.() ?? []).map(({ x, y }) => ({ x: lens.x(x), y: lens.y(y) }));
  const next =
    handles[(handles.findIndex((handle) => distanceBetween(handle, gesture.position) < 1) + 1) % handles.length];
  gesture.cancel();
  gesture.handle = next && keepInside(CANVAS, next);
}

const COMMANDS: Command[] = [
  { keys: Object.keys(ARROWS), text: KEY_WORDS.arrows, applies: () => true, run: nudge },
  {
    keys: ["h"],
    text: KEY_WORDS.handle,
    applies: ({ playback, study }) => !study.marks && playback.current.run.handles,
    run: jumpToHandle,
  },
  {
    keys: ["Enter"],
    text: KEY_WORDS.enter,
    applies: ({
      playback: {
        current: { run },
      },
      study,
    }) => study.marks ?? run.click ?? run.grab ?? run.drag,
    run: clickOrGrab,
  },
  {
    keys: ["n", "p"],
    text: KEY_WORDS.step,
    applies: ({ steps }) => steps.count > 0,
    run: (state, _, key) => goToStep(state, state.steps.next(key === "n" ? 1 : -1)),
  },
  {
    keys: [" "],
    text: KEY_WORDS.pause,
    applies: canPlay,
    run: togglePlay,
  },
  {
    keys: ["+", "=", "-"],
    text: KEY_WORDS.zoom,
    applies: ({ camera }) => camera.zoomable,
    run: (state, { position }, key) => state.aim.moveView(position, position, key === "-" ? 1 / ZOOM_STEP : ZOOM_STEP),
  },
];

const actionFor = (state: State, key: string): Action | undefined =>
  state.playback.current.run.actions?.find(({ keys }) => keys?.includes(key));

const commandsFor = (state: State, byPointer: boolean): Command[] =>
  COMMANDS.filter(({ keys, applies }) => !byPointer && applies(state) && !keys.some((key) => actionFor(state, key)));

/** The keys that do something now. */
export function describeKeys(state: State, byPointer: boolean): string {
  const { lang } = state.config;
  const spell = (key: string) => SIGNS[key] ?? (key === " " ? KEY_WORDS.space[lang] : key.toUpperCase());
  const own = (state.playback.current.run.actions ?? []).flatMap(({ keys, label }) =>
    keys ? `${keys.map(spell).join(" ")}: ${label[lang]}` : [],
  );
  return [...own, ...commandsFor(state, byPointer).map(({ text }) => text[lang]), KEY_WORDS.leave[lang]].join(" · ");
}

export function listenToKeys(
  element: Element,
  canvas: HTMLCanvasElement,
  state: State,
  gesture: Gesture,
  focus: Focus,
  signal: AbortSignal,
): void {
  const held = new Map<string, Action>();

  function take(event: KeyboardEvent, commands: Command[]): void {
    if (hasModifier(event)) return;
    const key = nameOf(event);
    const [action, command] = [actionFor(state, key), commands.find(({ keys }) => keys.includes(key))];
    if (!action && !command) return;
    event.preventDefault();
    event.stopPropagation();
    if (action && !event.repeat) {
      held.set(key, action);
      runAction(state, action);
    }
    if (!(event.repeat && key === "Enter")) command?.run(state, gesture, key, event.shiftKey);
    state.redraw();
  }

  function release(key: string): void {
    const action = held.delete(key) ? actionFor(state, key) : undefined;
    if (!action?.keys?.some((other) => held.has(other))) action?.release?.();
  }

  function takeUnderMouse(event: KeyboardEvent): void {
    const isLetter = /^[a-z]$/.test(nameOf(event));
    if (isLetter && state.playback.started && element.matches(":hover") && !isTextField(event.composedPath()[0]))
      take(event, []);
  }

  const page = element.ownerDocument;
  canvas.addEventListener("keydown", (event) => take(event, commandsFor(state, focus.byPointer)), { signal });
  page.addEventListener("keydown", takeUnderMouse, { signal, capture: true });
  page.addEventListener("keyup", (event) => release(nameOf(event)), { signal, capture: true });
  canvas.addEventListener("focus", () => state.redraw(), { signal });
  const leave = () => {
    for (const key of [...held.keys()]) release(key);
    gesture.handle = undefined;
    if (!focus.byPointer) gesture.cancel();
  };
  canvas.addEventListener("blur", leave, { signal });
}
