// The demo's canvas and the tree diagram beside it.

import type { Report } from "../demo.ts";
import type { Palette } from "../draw/palette.ts";
import type { Pen } from "../draw/pen.ts";
import { Surface } from "../draw/surface.ts";
import { DIAGRAM_WIDTH, drawTree, layOut, spotCovering, spotNear, type Tree } from "../draw/tree-diagram.ts";
import { type Point, WIDTH } from "../geometry.ts";
import type { Host } from "../hosts/host.ts";
import type { Focus } from "../input/focus.ts";
import type { Gesture } from "../input/gesture.ts";
import { WORDS } from "../player-words.ts";
import type { State } from "../state/state.ts";
import { h, setAttribute } from "./dom.ts";
import { changeBetween, type Progress, progressOf } from "./step-change.ts";

export class Picture {
  readonly surface = new Surface(
    h("canvas", { class: "main", role: "img", tabindex: "0", "aria-describedby": "help" }),
    WIDTH,
  );
  readonly diagram = new Surface(h("canvas", { class: "diagram", role: "img", hidden: "" }), DIAGRAM_WIDTH);
  readonly element = h("div", { class: "picture" }, h("div", {}, this.surface.canvas, this.diagram.canvas));
  private overDiagram: Point | undefined;
  /** Of the picture on screen, if it can move to another step. */
  private progress: Progress | undefined;

  constructor(
    private readonly state: State,
    private readonly host: Host,
    private readonly focus: Focus,
    private readonly gesture: Gesture,
  ) {
    const hover = (at: Point | undefined) => {
      this.overDiagram = at;
      state.redraw();
    };
    for (const type of ["pointermove", "pointerdown"] as const) {
      this.diagram.canvas.addEventListener(type, (event) => hover(this.diagram.locate(event)));
    }
    this.diagram.canvas.addEventListener("pointerleave", () => hover(undefined));
  }

  draw(palette: Palette): Report {
    const { config, camera, playback } = this.state;
    const { stage } = playback.current;
    const [{ printing, kind, visible }, { mayMove }] = [this.host, this];
    const pen = this.surface.begin(palette, printing, camera.lens, kind !== "page", mayMove);
    const report = playback.draw(pen);
    // Only a draw tells whether a demo has steps.
    if (this.mayMove && !mayMove) return this.draw(palette);
    const description = report.about?.description ?? config.scene.description ?? config.demo.description;
    setAttribute(this.surface.canvas, "aria-label", stage.say(description));
    setAttribute(this.diagram.canvas, "hidden", !report.tree);
    const sharesWidth = Boolean(report.tree && !report.tree.inset);
    if (sharesWidth !== this.element.classList.contains("with-diagram")) {
      // That resizes the canvas, so what was just drawn would be blurred.
      this.element.classList.toggle("with-diagram");
      return this.draw(palette);
    }
    if (report.tree) this.drawDiagram(report.tree, pen, mayMove);
    if (this.usesKeyboard) this.drawCrosshair(pen.screen);

    const progress = this.mayMove ? progressOf(this.state) : undefined;
    const change = visible ? changeBetween(this.progress, progress) : "other";
    this.progress = progress;
    this.surface.end(change);
    this.diagram.end(report.tree ? change : "other");
    this.element.classList.toggle("in-motion", this.inMotion);
    return report;
  }

  /** A picture that is not being stepped through is not recorded, so running and pointing cost no more. */
  private get mayMove(): boolean {
    const { playback, steps, surroundings } = this.state;
    const isStepped = steps.taken !== undefined || (steps.guess !== "off" && !playback.moving);
    return isStepped && !this.host.printing && !surroundings.reducedMotion;
  }

  get inMotion(): boolean {
    return this.surface.inMotion || this.diagram.inMotion;
  }

  /** Paints a frame between two steps. */
  move(seconds: number): void {
    this.surface.move(seconds);
    this.diagram.move(seconds);
  }

  private get usesKeyboard(): boolean {
    return this.surface.canvas.matches(":focus") && !this.focus.byPointer;
  }

  private drawDiagram(tree: Tree, picturePen: Pen, mayMove: boolean): void {
    const { stage } = this.state.playback.current;
    const layout = layOut(tree);
    const pointing = this.usesKeyboard || this.surface.canvas.matches(":hover");
    const hovered = this.overDiagram
      ? spotNear(layout, this.overDiagram)
      : pointing
        ? spotCovering(layout, stage.pointer)
        : undefined;
    if (hovered) picturePen.box(hovered.node, { fill: "blue", tint: 0.14, stroke: "blue", width: 2 });
    const pen = this.diagram.begin(picturePen.palette, this.host.printing, undefined, false, mayMove);
    drawTree(pen, tree, layout, hovered);
    setAttribute(this.diagram.canvas, "aria-label", stage.say(WORDS.treeDiagram, { nodes: tree.nodes.length }));
  }

  private drawCrosshair(pen: Pen): void {
    const { position, dragging } = this.gesture;
    const { x, y } = position;
    pen.segments([x - 9, y, x + 9, y, x, y - 9, x, y + 9], { stroke: "ink", width: 1.5 });
    if (dragging) pen.circle(x, y, 9, { stroke: "ink", width: 1.5 });
  }
}
