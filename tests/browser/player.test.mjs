// The element and the page round it.

import { runSuitesIn } from "../support/suites.mjs";

await runSuitesIn(new URL("player/", import.meta.url));
