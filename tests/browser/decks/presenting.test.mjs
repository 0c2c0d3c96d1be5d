// A lecturer at work: the clicker, the pointer and the speaker view.

import { runSuitesIn } from "../../support/suites.mjs";

await runSuitesIn(new URL("presenting/", import.meta.url));
