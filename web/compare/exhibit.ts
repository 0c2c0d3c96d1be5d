// One set of items on show: its picture, its comparison, and the table of the results.

import { SEARCH_AREA } from "../demos/shared/cell-search.ts";
import { type Items, limited } from "../files/items.ts";
import type { Success } from "../files/read.ts";
import { CANVAS, type Pen, type Report } from "../player/index.ts";
import { Comparison } from "./comparison.ts";
import type { CompareStage } from "./controls.ts";
import { drawCrowd, drawFrames, drawProbe } from "./drawing.ts";
import { framings } from "./framing.ts";
import type { Activity } from "./panel/progress.ts";
import { ResultsTable } from "./panel/results-table.ts";
import { report } from "./report.ts";
import { Viewer } from "./viewer.ts";
import { STRUCTURE_NAMES, WORDS } from "./words.ts";

const MAX_ZOOM = 10_000;

export class Exhibit {
  readonly table: ResultsTable;
  private readonly comparison: Comparison;
  private readonly viewer: Viewer;
  private readonly framings: ReturnType<typeof framings> | undefined;

  constructor(
    private readonly stage: CompareStage,
    private readonly items: Items,
    private readonly file?: Success,
  ) {
    const failed = (reason: string) => stage.notify(stage.say(WORDS.notBuilt, { reason }));
    this.viewer = stage.own(new Viewer(items, stage.redraw, failed));
    this.comparison = stage.own(new Comparison(items, stage.redraw));
    this.table = new ResultsTable(stage, this.comparison, () => this.measure());
    this.framings = file && framings(items);
    if (!file) this.comparison.countAtOnce();
    this.measure();
  }

  get activity(): Activity | undefined {
    const { stage, comparison, viewer } = this;
    const cancel = () => {
      comparison.dispose();
      viewer.stopBuilding();
    };
    if (comparison.state === "running") {
      return {
        text: stage.say(WORDS.measuring, { name: STRUCTURE_NAMES[comparison.current] }),
        done: comparison.progress,
        cancel,
      };
    }
    if (!viewer.building) return undefined;
    return { text: stage.say(WORDS.building, { name: STRUCTURE_NAMES[stage.settings.structure] }), cancel };
  }

  get busy(): boolean {
    return this.comparison.state === "running" || !this.viewer.settled;
  }

  draw(pen: Pen): Report {
    const { stage, items, viewer, comparison, file } = this;
    const { structure, fit } = stage.settings;
    const { world, outliers } = this.framings?.[fit] ?? { world: CANVAS, outliers: 0 };
    stage.look(world, { flipY: file !== undefined && file.account.layout.axes !== "down", maxZoom: MAX_ZOOM });
    const [x, y] = [stage.pointer.x, stage.pointer.y].map(limited);
    const radius = stage.settings.radius / pen.lens.scale;
    viewer.choose(structure);
    const crowd = viewer.ask("crowd", pen.visible);
    const outline = viewer.ask("outline", { structure, view: pen.visible });
    const probe = viewer.ask("probe", { structure, circle: { x, y, radius } });

    if (crowd) drawCrowd(pen, items, crowd);
    if (outline) drawFrames(pen, outline.frames);
    if (probe) drawProbe(pen, items, probe);
    pen.circle(x, y, radius, SEARCH_AREA);
    this.table.refresh();
    return report(stage, { items, lines: file?.lines, outliers, comparison, outline, probe });
  }

  private measure(): void {
    this.viewer.stopped = false;
    void this.comparison.start();
  }
}
