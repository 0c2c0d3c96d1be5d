// The three pictures of the first screen, under one pointer. Each is a link to its demo.

import { readPalette, textColor } from "../../player/draw/palette.ts";
import { Surface } from "../../player/draw/surface.ts";
import { Clock } from "../../player/element/clock.ts";
import type { Point } from "../../player/geometry.ts";
import { isDark } from "../../player/hosts/host.ts";
import { WORDS as PLAYER_WORDS } from "../../player/player-words.ts";
import { TICK_SECONDS } from "../../player/state/timeline.ts";
import { button, h, setText } from "../../player/ui/dom.ts";
import { type Language, say } from "../../player/words.ts";
import { WORDS } from "./words.ts";
import { dotsAt, drawSearch, newStructures, strollAt, WORLD } from "./world.ts";

/** The share of its way back to its stroll that the circle covers in a tick, once the mouse has left. */
const EASING = 0.03;
/** A BVH that was built anew in every frame would flicker, so between builds its boxes only follow their dots. */
const TICKS_PER_BUILD = 90;

export class Trio {
  readonly element = h("div", { class: "trio theme" });
  readonly pause = button("", () => this.setPaused(!this.paused), { name: "pause" });
  private readonly clock = new Clock(this);
  private readonly panels = newStructures().map((structure) => ({
    structure,
    surface: new Surface(h("canvas", { "aria-hidden": "true" }), WORLD.maxX),
    title: h("b"),
    idea: h("span", { class: "idea" }),
    tested: h("span", { class: "tested" }),
    found: h("span", { class: "found" }),
  }));
  private language: Language = "en";
  private paused = matchMedia("(prefers-reduced-motion: reduce)").matches;
  private isSeen = false;
  private isPointing = false;
  private ticks = 0;
  private pointer: Point = strollAt(0);

  constructor() {
    for (const { structure, surface, title, idea, tested, found } of this.panels) {
      const caption = h("span", {}, title, " ", h("small", { "aria-hidden": "true" }, tested, " ", found), idea);
      this.element.append(h("a", { href: `#${structure.name}` }, surface.canvas, caption));
      title.style.color = textColor(structure.color);
      tested.style.color = textColor("amber");
      surface.canvas.addEventListener("pointermove", (event) => this.point(surface.locate(event)));
      surface.canvas.addEventListener("pointerleave", () => this.point(undefined));
    }
    new ResizeObserver(() => this.clock.invalidate()).observe(this.element);
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.clock.invalidate());
    new IntersectionObserver((entries) => {
      this.isSeen = entries.at(-1)?.isIntersecting ?? false;
      this.clock.invalidate();
    }).observe(this.element);
  }

  show(language: Language): this {
    this.language = language;
    for (const { structure, title, idea } of this.panels) {
      setText(title, WORDS[structure.name][language]);
      setText(idea, WORDS[`${structure.name}Idea`][language]);
    }
    this.setPaused(this.paused);
    queueMicrotask(() => this.clock.flush());
    return this;
  }

  get animating(): boolean {
    return this.isSeen && !this.paused;
  }

  tick(): void {
    if (++this.ticks % TICKS_PER_BUILD === 0) for (const { structure } of this.panels) structure.index.clear();
    if (this.isPointing) return;
    const [{ x, y }, to] = [this.pointer, strollAt(this.ticks * TICK_SECONDS)];
    this.pointer = { x: x + EASING * (to.x - x), y: y + EASING * (to.y - y) };
  }

  draw(): void {
    if (!this.element.isConnected) return;
    const theme = document.documentElement.classList.contains("light") ? "light" : "auto";
    this.element.classList.toggle("dark", isDark(this.element, theme));
    const [dots, palette] = [dotsAt(this.ticks * TICK_SECONDS), readPalette(this.element)];
    const pens = this.panels.map(({ surface }) => surface.begin(palette, false));
    for (const [at, panel] of this.panels.entries()) {
      const counts = drawSearch(pens[at], panel.structure, dots, this.pointer);
      for (const name of ["tested", "found"] as const)
        setText(panel[name], say(this.language, WORDS[name], { count: counts[name] }));
    }
  }

  private point(at: Point | undefined): void {
    this.isPointing = at !== undefined;
    this.pointer = at ?? this.pointer;
    this.clock.invalidate();
  }

  private setPaused(paused: boolean): void {
    this.paused = paused;
    setText(this.pause, PLAYER_WORDS[paused ? "play" : "pause"][this.language]);
    this.clock.invalidate();
  }
}
