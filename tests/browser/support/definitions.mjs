// The demos' definitions, straight from their source.

import { importSource } from "../../support/source.mjs";

export const { DEMOS } = await importSource("demos/list.ts");
