import type { Demo, Readout } from "../demo.ts";
import { WORDS } from "../player-words.ts";
import { say } from "../words.ts";
import { languageAround } from "./attributes.ts";
import { Mount } from "./mount.ts";

export interface SpacePartDemoElement extends HTMLElement {
  /** The numbers on screen. Empty until the element is in a document. */
  readonly readout: Readout;
}

const TAG = "spacepart-demo";

const mounts = new WeakMap<Element, Mount>();

/** For the project's own page. */
export const stateOf = (element: Element) => mounts.get(element)?.state;

/** The first thing that the player needs and this browser, or imitation of one, lacks. */
function missingFeature(): string | undefined {
  if (!("adoptedStyleSheets" in document)) return "adoptedStyleSheets";
  return document.createElement("canvas").getContext("2d") ? undefined : "Canvas 2D";
}

/** Registers `<spacepart-demo>`. Does nothing on a server, or if it is already registered. */
export function registerElement(demos: readonly Demo[]): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class DemoElement extends HTMLElement implements SpacePartDemoElement {
    get readout(): Readout {
      return mounts.get(this)?.readout ?? {};
    }

    // Decks move slides about, so leaving the document only stops the player; nothing is lost.
    connectedCallback(): void {
      const feature = mounts.has(this) ? undefined : missingFeature();
      if (feature) {
        this.textContent = say(languageAround(this), WORDS.oldBrowser, { feature });
        return;
      }
      if (!mounts.has(this)) mounts.set(this, new Mount(this, demos));
      mounts.get(this)?.connect();
    }

    disconnectedCallback(): void {
      mounts.get(this)?.disconnect();
    }
  }
  customElements.define(TAG, DemoElement);
}
