// What each demo shows.

import { runSuitesIn } from "../support/suites.mjs";

await runSuitesIn(new URL("each/", import.meta.url));
