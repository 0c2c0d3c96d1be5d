// Saves pictures of the built page.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { collectErrors, launchChromium, pageUrl } from "./browser.mjs";

const USAGE = `node tests/browser/support/screenshot.mjs FOLDER [--size desktop|phone|slide] [--dark] [--whole] QUERY...
Each QUERY is a URL query such as "demo=grid&step=3&lang=tr". --whole takes the whole page, not only the demo.`;

const SIZES = {
  desktop: { viewport: { width: 1440, height: 900 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, isMobile: true, hasTouch: true },
  slide: { viewport: { width: 960, height: 560 } },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: "string", default: "desktop" }, dark: { type: "boolean" }, whole: { type: "boolean" } },
});
const [folder, ...queries] = positionals;
if (queries.length === 0 || !SIZES[values.size]) {
  console.error(USAGE);
  process.exit(2);
}

mkdirSync(folder, { recursive: true });
const browser = await launchChromium();
const page = await browser.newPage({ ...SIZES[values.size], colorScheme: values.dark ? "dark" : "light" });
const errors = collectErrors(page);
for (const query of queries) {
  await page.goto(pageUrl(`?${query}${values.size === "slide" ? "&embed" : ""}`));
  const name = [query.replace("demo=", "") || "page", values.size, values.dark && "dark"].filter(Boolean).join("-");
  const path = join(folder, `${name.replace(/\W+/g, "-")}.png`);
  await (values.whole
    ? page.screenshot({ path, fullPage: true })
    : page.locator("spacepart-demo").first().screenshot({ path }));
  console.log(path);
}
await browser.close();
for (const error of errors) console.error(error);
process.exitCode = errors.length > 0 ? 1 : 0;
