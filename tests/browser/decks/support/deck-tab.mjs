// Loading a deck takes longer than most tests of it, so the next test gets the same one with new demos in it.

import { tabLender } from "../../support/tabs.mjs";

// These three run in the page.

export function rememberTags() {
  for (const demo of document.querySelectorAll("spacepart-demo")) demo.tagAtFirst = demo.outerHTML;
}

export function renewDemos() {
  for (const demo of document.querySelectorAll("spacepart-demo")) {
    demo.insertAdjacentHTML("afterend", demo.tagAtFirst);
    demo.nextElementSibling.tagAtFirst = demo.tagAtFirst;
    demo.remove();
  }
}

/** Marp follows the first event and reveal.js the second. Setting the hash sends neither if it stays the same. */
export function turnTo(hash) {
  history.replaceState(null, "", hash);
  dispatchEvent(new PopStateEvent("popstate"));
  dispatchEvent(new HashChangeEvent("hashchange"));
}

const inEachFrame = (page, work) => Promise.all(page.frames().map((frame) => frame.evaluate(work)));
const lendTab = tabLender();
const loaded = new WeakMap();

/**
 * A tab that shows the deck at `url`, at the slide with `hash`, with every demo as its tag describes it.
 * `opening` is the hash of a first slide on which nothing runs: from there, no later fragment is uncovered.
 */
export async function openDeckTab(t, { url, hash, opening }, { beforeLoad, ...options }) {
  const page = await lendTab(t, options);
  // reveal.js rebuilds its slides for a small screen.
  const state = () => JSON.stringify([url, page.viewportSize(), String(beforeLoad)]);
  if (loaded.get(page) === state()) {
    await inEachFrame(page, renewDemos);
    await page.evaluate(turnTo, hash);
  } else {
    if (page.url().startsWith(url)) await page.goto("about:blank");
    const script = beforeLoad && (await page.addInitScript(beforeLoad));
    await page.goto(url + hash);
    await script?.dispose();
    await inEachFrame(page, rememberTags);
  }
  t.after(async () => {
    if (page.isClosed()) return;
    loaded.set(page, state());
    await page.evaluate(turnTo, opening);
  });
  return page;
}
