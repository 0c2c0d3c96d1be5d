import { registerElement, type SpacePartDemoElement } from "../player/element/element.ts";
import { DEMOS } from "./list.ts";

export type { SpacePartDemoElement };

declare global {
  interface HTMLElementTagNameMap {
    "spacepart-demo": SpacePartDemoElement;
  }
}

// Only a doc comment reaches the published types, and only `@ts-ignore` holds both with React and without it.
// biome-ignore-start lint/suspicious/noTsIgnore: see above
/** @ts-ignore */
declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      /** @ts-ignore */
      "spacepart-demo": DetailedHTMLProps<HTMLAttributes<SpacePartDemoElement>, SpacePartDemoElement> & DemoAttributes;
    }
  }
}
// biome-ignore-end lint/suspicious/noTsIgnore: see above

/** Each demo has attributes of its own, and checks them as it runs. */
type DemoAttributes = { name?: string; [attribute: string]: unknown };

registerElement(DEMOS);
