// The player as its parts see it. The view, the host and the input depend on this, never on `Player`.

import type { Preset } from "../demo.ts";
import type { Palette } from "../draw/palette.ts";
import type { Surface } from "../draw/surface.ts";
import type { Focus } from "../hosts/focus.ts";
import type { Pointer } from "../input/pointer.ts";
import type { Show } from "../state/stage.ts";
import type { Steps } from "../state/steps.ts";

/** Of the page or deck round the element. */
export interface HostContext {
  readonly kind: string;
  readonly focus: Focus;
  readonly visible: boolean;
  readonly printing: boolean;
  readonly isDark: boolean;
  readonly isTiny: boolean;
  readonly hasFragments: boolean;
  readonly clicks: number;
  setPrinting(printing: boolean): void;
}

/** Of the shadow tree. */
export interface ViewContext {
  readonly root: ShadowRoot;
  readonly frame: HTMLElement;
  readonly picture: { readonly surface: Surface; readonly diagram: Surface };
  readonly palette: Palette;
  adapt(): boolean;
}

export interface PlayerContext {
  readonly element: HTMLElement;
  readonly host: HostContext;
  readonly view: ViewContext;
  readonly pointer: Pointer;
  readonly steps: Steps;
  readonly heldKeys: Set<string>;
  readonly show: Show | undefined;
  readonly paused: boolean;
  write(attributes: Record<string, string | null>): void;
  apply(preset: Omit<Preset, "label">): void;
  open(file: File): Promise<void>;
  goToStep(step: number | undefined): void;
  stepBy(change: 1 | -1): void;
  togglePause(): void;
  catchUp(): void;
  redraw(): void;
  drawNow(): void;
}
