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

export class Picture {
  readonly surface = new Surface(
    h("canvas", { class: "main", role: "img", tabindex: "0", "aria-describedby": "help" }),
    WIDTH,
  );
  readonly diagram = new Surface(h("canvas", { class: "diagram", role: "img", hidden: "" }), DIAGRAM_WIDTH);
  readonly element = h("div", { class: "picture" }, h("div", {}, this.surface.canvas, this.diagram.canvas));
  private overDiagram: Point | undefined;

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
    const pen = this.surface.begin(palette, this.host.printing, camera.lens, this.host.kind !== "page");
    const report = playback.draw(pen);
    const description = report.about?.description ?? config.scene.description ?? config.demo.description;
    setAttribute(this.surface.canvas, "aria-label", stage.say(description));
    setAttribute(this.diagram.canvas, "hidden", !report.tree);
    const sharesWidth = Boolean(report.tree && !report.tree.inset);
    if (sharesWidth !== this.element.classList.contains("with-diagram")) {
      // That resizes the canvas, so what was just drawn would be blurred.
      this.element.classList.toggle("with-diagram");
      return this.draw(palette);
    }
    if (report.tree) this.drawDiagram(report.tree, pen);
    if (this.usesKeyboard) this.drawCrosshair(pen.screen);
    return report;
  }

  private get usesKeyboard(): boolean {
    return this.surface.canvas.matches(":focus") && !this.focus.byPointer;
  }

  private drawDiagram(tree: Tree, picturePen: Pen): void {
    const { stage } = this.state.playback.current;
    const layout = layOut(tree);
    const pointing = this.usesKeyboard || this.surface.canvas.matches(":hover");
    const hovered = this.overDiagram
      ? spotNear(layout, this.overDiagram)
      : pointing
        ? spotCovering(layout, stage.pointer)
        : undefined;
    if (hovered) picturePen.box(hovered.node, { fill: "blue", tint: 0.14, stroke: "blue", width: 2 });
    drawTree(this.diagram.begin(picturePen.palette, this.host.printing), tree, layout, hovered);
    setAttribute(this.diagram.canvas, "aria-label", stage.say(WORDS.treeDiagram, { nodes: tree.nodes.length }));
  }

  private drawCrosshair(pen: Pen): void {
    const { position, dragging } = this.gesture;
    const { x, y } = position;
    pen.segments([x - 9, y, x + 9, y, x, y - 9, x, y + 9], { stroke: "ink", width: 1.5 });
    if (dragging) pen.circle(x, y, 9, { stroke: "ink", width: 1.5 });
  }
}
