// Where a deck is shown: screens, paper, strict hosts and Firefox.

import { runSuitesIn } from "../support/suites.mjs";

await runSuitesIn(new URL("hosting/", import.meta.url));
