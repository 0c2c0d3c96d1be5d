// The opened WAD and the chooser of its maps.

import type { Level } from "../../files/level.ts";
import { openWad, type WadMap } from "../../files/wad.ts";
import { WadError } from "../../files/wad-errors.ts";
import { list, type Run } from "../../player/index.ts";
import type { BlockmapStage } from "./controls.ts";
import { WORDS } from "./words.ts";

interface Opened {
  maps: WadMap[];
  /** Undefined while the generated level is shown. */
  chosen?: { position: number; level: Level } | undefined;
}

const GENERATED = "generated";

export class Shelf {
  /** The chooser, once there is a file. */
  panel: HTMLElement | undefined;
  /** Changes whenever the level may have. */
  version = 0;
  private readonly opened: Opened;

  constructor(private readonly stage: BlockmapStage) {
    this.opened = stage.keep<Opened>("wad", () => ({ maps: [] }));
    this.showChooser();
  }

  get level(): Level | undefined {
    return this.opened.chosen?.level;
  }

  get name(): string | null {
    const { maps, chosen } = this.opened;
    return chosen ? maps[chosen.position].name : null;
  }

  open: NonNullable<Run["open"]> = async (file) => {
    try {
      const maps = await openWad(file);
      // A file that has nothing to show must not replace one that has.
      if (maps.length === 1) maps[0].read();
      Object.assign(this.opened, { maps, chosen: undefined });
      this.stage.set("position", []);
      this.choose(0);
      this.showChooser();
    } catch (error) {
      this.explain(error);
    }
  };

  private choose(position: number): void {
    const { opened, stage } = this;
    this.version++;
    try {
      const map: WadMap | undefined = opened.maps[position];
      opened.chosen = map && { position, level: map.read() };
      stage.set("position", []);
      stage.notify("");
    } catch (error) {
      this.explain(error);
    }
    stage.redraw();
  }

  private explain(error: unknown): void {
    if (!(error instanceof WadError)) throw error;
    this.stage.notify(this.stage.say(error.text, error.fillers));
  }

  private showChooser(): void {
    const { opened } = this;
    if (opened.maps.length === 0) return;
    const names = opened.maps.map(({ name }, position): [string, string] => [String(position), name]);
    const chooser = list(this.stage, WORDS.map, [[GENERATED, WORDS.generated], ...names], {
      name: "map",
      get: () => String(opened.chosen?.position ?? GENERATED),
      set: (value) => {
        this.choose(Number(value));
        // A damaged map is not taken, and the list must say which one is still shown.
        chooser.refresh?.();
      },
    });
    chooser.refresh?.();
    this.panel = chooser.element;
  }
}
