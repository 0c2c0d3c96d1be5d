// Saves pictures of the built page, or of a demo on a slide.

import { mkdirSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { collectErrors, distPath, launchChromium, pageUrl } from "./browser.mjs";

const USAGE = `node tests/browser/support/screenshot.mjs FOLDER [--size desktop,phone,slide] [--dark] [--whole] QUERY...
Each QUERY is a URL query such as "demo=grid&step=3&lang=tr". --whole takes the whole page, not only the window.`;

const SIZES = {
  desktop: { viewport: { width: 1280, height: 800 } },
  phone: { viewport: { width: 390, height: 844 }, deviceScaleFactor: 1.5, isMobile: true, hasTouch: true },
  slide: { viewport: { width: 1280, height: 720 } },
};

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { size: { type: "string", default: "desktop" }, dark: { type: "boolean" }, whole: { type: "boolean" } },
});
const [folder, ...queries] = positionals;
const sizes = values.size.split(",");
if (queries.length === 0 || !sizes.every((size) => SIZES[size])) {
  console.error(USAGE);
  process.exit(2);
}

/** The markup of a reveal.js slide is all that the element needs of it. */
async function showSlide(page, query) {
  const attributes = [...new URLSearchParams(query)].map(
    ([name, text]) => `${name === "demo" ? "name" : name}="${text}"`,
  );
  await page.goto("about:blank");
  await page.setContent(`<!doctype html>
    <body class="reveal" style="margin: 0 20px; color-scheme: light dark; color: CanvasText; background: Canvas">
    <div class="slides"><section><h1 style="font: bold 44px/90px sans-serif; margin: 0">A title</h1>
    <spacepart-demo ${attributes.join(" ")}></spacepart-demo></section></div>`);
  await page.addScriptTag({ path: distPath("spacepart-demos.js") });
}

mkdirSync(folder, { recursive: true });
const browser = await launchChromium();
for (const size of sizes) {
  const page = await browser.newPage({ ...SIZES[size], colorScheme: values.dark ? "dark" : "light" });
  const errors = collectErrors(page);
  for (const query of queries) {
    await (size === "slide" ? showSlide(page, query) : page.goto(pageUrl(`?${query}`)));
    const name = [query.replace("demo=", "").slice(0, 200) || "page", size, values.dark && "dark"]
      .filter(Boolean)
      .join("-");
    const path = join(folder, `${name.replace(/\W+/g, "-")}.png`);
    await page.screenshot({ path, fullPage: values.whole });
    console.log(path);
  }
  await page.close();
  for (const error of errors) console.error(error);
  if (errors.length > 0) process.exitCode = 1;
}
await browser.close();
