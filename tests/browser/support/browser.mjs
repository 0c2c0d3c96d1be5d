import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

export const distPath = (name) => fileURLToPath(new URL(`../../../dist/${name}`, import.meta.url));
export const pageUrl = (query = "") => `${pathToFileURL(distPath("index.html"))}${query}`;

function findChromium() {
  const names = process.env.CHROMIUM ? [process.env.CHROMIUM] : ["chromium", "chromium-browser", "google-chrome"];
  const folders = (process.env.PATH ?? "").split(delimiter);
  const candidates = names.flatMap((name) => (/[\\/]/.test(name) ? name : folders.map((folder) => join(folder, name))));
  const found = candidates.find((path) => existsSync(path));
  assert.ok(found, `Found no ${names.join(" or ")}. Install Chromium, or set CHROMIUM to its path.`);
  return found;
}

const UNWANTED_FEATURES = [
  // Each starts a process for every window or navigation, and together they take a quarter of the tests' time.
  "SpareRendererForSitePerProcess",
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // Chromium reads only the last such list, so this one repeats Playwright's: they hold up pages, or call on the network.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
  "ThirdPartyStoragePartitioning",
];

export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: [`--disable-features=${UNWANTED_FEATURES}`] });

/** Collects what a page logs as an error or fails to catch. */
export function collectErrors(page) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.stack ?? error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  return errors;
}
