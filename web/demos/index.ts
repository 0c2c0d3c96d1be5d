import { registerElement, type SpacePartDemoElement } from "../player/element/element.ts";
import { DEMOS } from "./list.ts";

export type { SpacePartDemoElement };

declare global {
  interface HTMLElementTagNameMap {
    "spacepart-demo": SpacePartDemoElement;
  }
}

registerElement(DEMOS);
