// Where a deck is shown: screens, paper, strict hosts, Firefox and WebKit.

import { runSuitesIn } from "../../support/suites.mjs";

await runSuitesIn(new URL("hosting/", import.meta.url));
