// The live demo at each place of the page, and what the user has done to it.

import { stateOf } from "../../player/element/element.ts";
import type { Attributes } from "../../player/state/config.ts";
import { h } from "../../player/ui/dom.ts";
import { changedAttributes, isEmbedded, parametersFor } from "./address.ts";
import { chapterAt } from "./chapters/path.ts";
import type { Place } from "./places.ts";
import { setPassed } from "./progress.ts";
import { type ByPlace, earlierVisit, inTab } from "./visit.ts";

const isEmpty = (attributes: Attributes): boolean => Object.keys(attributes).length === 0;

export class LiveDemos {
  /** What the address said of each place when the page was loaded. */
  readonly given: ByPlace;
  /** What the link said when it was first followed, which Reset returns to. */
  readonly written: ByPlace;
  /** What each demo would be opened with now, besides the page's own set-up. */
  private readonly settings: ByPlace;
  /** Kept across chapters and a change of language or theme. */
  private readonly slots = new Map<Place, HTMLElement>();

  /** A demo on its own page shows what its address says and no more. A chapter also recalls what was done in this tab. */
  constructor(
    readonly places: readonly Place[],
    recalls: boolean,
    private readonly onChange: () => void,
  ) {
    const given = places.map((place) => [place.id, parametersFor(place).known] as const);
    this.given = Object.fromEntries(given.filter(([, attributes]) => !recalls || !isEmpty(attributes)));
    this.written = earlierVisit?.written ?? this.given;
    this.settings = { ...(recalls && inTab<ByPlace>("settings")), ...this.given };
  }

  settingsAt(place: Place): Attributes {
    return this.settings[place.id] ?? {};
  }

  isChangedAt(place: Place): boolean {
    return JSON.stringify(this.settingsAt(place)) !== JSON.stringify(this.given[place.id] ?? {});
  }

  saveInTab(): void {
    inTab("settings", { ...inTab<ByPlace>("settings"), ...this.settings });
  }

  slotFor(place: Place): HTMLElement {
    const slot = this.slots.get(place) ?? h("div", { class: "slot" });
    this.slots.set(place, slot);
    return slot;
  }

  /** Its slot must be in the document. */
  start(place: Place, appearance: Attributes): void {
    if (this.slotFor(place).firstChild) return;
    const authored = { name: place.demo.name, ...place.setUp };
    const page = isEmbedded ? "embed" : "full";
    const element = h("spacepart-demo", { ...authored, "data-page": page, ...this.settingsAt(place), ...appearance });
    this.slotFor(place).append(element);
    const state = stateOf(element);
    if (!state) return;
    state.treatAsChangesTo({ ...authored, ...this.written[place.id], ...appearance });
    const note = () => {
      // Only a draw tells how many steps there are now.
      if ("step" in state.attributes) void element.readout;
      this.settings[place.id] = changedAttributes(place.setUp, state);
      this.onChange();
    };
    state.listeners.add((news) => news === "user" && queueMicrotask(note));

    const check = chapterAt(place.id)?.check;
    if (!check || !("task" in check)) return;
    // The tick is for finishing the task, so a demo that merely stays finished does not set it again.
    const isDone = () => check.isDone(element.readout, Boolean(state.study.marks?.open));
    let wasDone = isDone();
    const notice = () => {
      if (isDone() && !wasDone) setPassed(place.id, true);
      wasDone = isDone();
    };
    state.listeners.add(() => queueMicrotask(notice));
  }

  setAppearance(appearance: Attributes): void {
    for (const [name, text] of Object.entries(appearance))
      for (const slot of this.slots.values()) slot.firstElementChild?.setAttribute(name, text);
  }

  /** Starts the chapters' tasks afresh. Returns what brings them back. */
  clearTasks(): () => void {
    const tasks = this.places.filter(({ id }) => "task" in (chapterAt(id)?.check ?? {}));
    const before = tasks.map((place) => ({ place, settings: this.settingsAt(place), slot: this.slotFor(place) }));
    for (const place of tasks) {
      this.settings[place.id] = {};
      this.slots.delete(place);
    }
    return () => {
      for (const { place, settings, slot } of before) {
        this.settings[place.id] = settings;
        this.slots.set(place, slot);
      }
    };
  }
}
