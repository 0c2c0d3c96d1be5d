import type { Demo, Readout } from "../demo.ts";
import { WORDS } from "../player-words.ts";
import { languageAround } from "../state/config.ts";
import { Player } from "./player.ts";

export interface SpacePartDemoElement extends HTMLElement {
  /** The numbers on screen. Empty until the element is in a document. */
  readonly readout: Readout;
}

const TAG = "spacepart-demo";

/** Registers `<spacepart-demo>`. Does nothing on a server, or if it is already registered. */
export function registerElement(demos: readonly Demo[]): void {
  if (typeof customElements === "undefined" || customElements.get(TAG)) return;

  class DemoElement extends HTMLElement implements SpacePartDemoElement {
    #player: Player | undefined;

    get readout(): Readout {
      return this.#player?.readout ?? {};
    }

    // Decks move slides about, so leaving the document only stops the player; nothing is lost.
    connectedCallback(): void {
      // Browsers too old for SIMD are also too old for the player's own way of showing a message.
      if (!("adoptedStyleSheets" in document)) {
        this.textContent = WORDS.noSimd[languageAround(this)];
        return;
      }
      this.#player ??= new Player(this, demos);
      this.#player.connect();
    }

    disconnectedCallback(): void {
      this.#player?.disconnect();
    }
  }
  customElements.define(TAG, DemoElement);
}
