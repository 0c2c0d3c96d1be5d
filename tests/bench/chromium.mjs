import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { launchChromium, pageUrl } from "../browser/support/browser.mjs";
import { DEMOS } from "../browser/support/definitions.mjs";
import { duration } from "./findings.mjs";
import { median, settings } from "./race.mjs";
import { crowdRows } from "./rows/crowds.mjs";
import { nearCrowdRows } from "./rows/near.mjs";
import { frameRows, searchRows } from "./rows/peers.mjs";

let browser;
let rowsScript;
export let chromiumVersion;
const sharedPages = new Map();

async function newPage(prepare) {
  browser ??= await launchChromium();
  chromiumVersion = browser.version();
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await prepare(page);
  return page;
}

/** A row has a page to itself. Tiny rows share one with those that are prepared alike. */
async function inPage(prepare, work) {
  const page = sharedPages.get(prepare) ?? (await newPage(prepare));
  try {
    return await work(page);
  } finally {
    if (settings.tiny) sharedPages.set(prepare, page);
    else await page.close();
  }
}

export const closeChromium = () => browser?.close();

async function bundleRows() {
  const contents = ["race", "rows/crowds", "rows/near", "rows/peers"]
    .map((name) => `export * from "./${name}.mjs";`)
    .join("");
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: fileURLToPath(new URL(".", import.meta.url)) },
    bundle: true,
    globalName: "bench",
    define: { global: "globalThis" },
    external: ["@dimforge/*", "planck"],
    write: false,
  });
  return outputFiles[0].text;
}

async function loadRows(page) {
  // Only an isolated page gets a clock finer than 0.1 ms. The request is answered here and reaches no server.
  const headers = { "cross-origin-opener-policy": "same-origin", "cross-origin-embedder-policy": "require-corp" };
  await page.route("**/*", (route) => route.fulfill({ headers, contentType: "text/html", body: "<!doctype html>" }));
  await page.goto("http://localhost/");
  rowsScript ??= await bundleRows();
  await page.addScriptTag({ content: rowsScript });
}

function measureRow(page, name) {
  const measure = ({ name, tiny }) => {
    bench.settings.tiny = tiny;
    return new Map([...bench.nearCrowdRows, ...bench.crowdRows, ...bench.peerRows]).get(name)();
  };
  return page.evaluate(measure, { name, tiny: settings.tiny });
}

/** Runs in the page before its own scripts: adds up the time that animation frame callbacks take. */
function timeFrames() {
  const request = requestAnimationFrame.bind(window);
  let busy = 0;
  window.requestAnimationFrame = (callback) =>
    request((now) => {
      const start = performance.now();
      callback(now);
      busy += performance.now() - start;
    });
  window.nextFrame = async (change) => {
    const start = performance.now();
    change();
    // The element sees a changed attribute in one microtask, and a still demo draws in the next.
    await null;
    await null;
    busy = performance.now() - start;
    const at = await new Promise(request);
    return { at, busy };
  };
}

/** Runs in the page. The pointer circles, so that a demo that would stand still has to query and draw. */
async function watchFrames(count) {
  const demo = document.querySelector("spacepart-demo");
  const frames = [];
  for (let i = 0; i < count; i++) {
    const pointer = `${360 + 100 * Math.cos(i / 20)},${170 + 100 * Math.sin(i / 20)}`;
    frames.push(await nextFrame(() => demo.setAttribute("pointer", pointer)));
  }
  return frames;
}

const addFrameTimer = (page) => page.addInitScript(timeFrames);

/** Headless Chromium paints on the processor, which takes most of a frame. A dropped frame or two in 120 reads as 59. */
async function measureDemo(page, name) {
  await page.goto(pageUrl(`?demo=${name}&embed`));
  const hasNumbers = (name) =>
    Object.keys(document.querySelector(`spacepart-demo[name="${name}"]`)?.readout ?? {}).length;
  await page.waitForFunction(hasNumbers, name);
  const [warmUp, count] = settings.tiny ? [0, 3] : [30, 120];
  const frames = (await page.evaluate(watchFrames, warmUp + count)).slice(warmUp);
  const figure = (1000 * (count - 1)) / (frames.at(-1).at - frames[0].at);
  const detail = `${duration(median(frames.map(({ busy }) => busy)))} of script in a frame`;
  return [{ label: name, detail, figure: Math.round(figure), unit: "frames/s", atLeast: 60 }];
}

export const rowsInChromium = [
  ...[...nearCrowdRows, ...crowdRows, ...frameRows, ...searchRows].map(([name]) => [
    `chromium/${name}`,
    () => inPage(loadRows, (page) => measureRow(page, name)),
  ]),
  ...DEMOS.map(({ name }) => [`demo/${name}`, () => inPage(addFrameTimer, (page) => measureDemo(page, name))]),
];
