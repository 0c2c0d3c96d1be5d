// The programs to copy, from the page's gallery.

import assert from "node:assert/strict";
import { test } from "node:test";
import { DemoDriver, openPage, pageUrl } from "../support/index.mjs";

test("each example opens from the gallery beside its source, and answers to keys and the pointer", async (t) => {
  const page = await openPage(t);
  await page.goto(pageUrl("?lang=tr#contents"));
  async function open(name, title) {
    await page.getByRole("link", { name: "Demolar" }).click();
    await page.locator(".cards").getByRole("link", { name: title }).click();
    const source = await page.locator(`section#${name} details`).first().textContent();
    assert.match(source, new RegExp(`^${name}\\.js.*from "spacepart"`, "s"));
    return new DemoDriver(page);
  }
  async function hold(demo, key, condition) {
    await demo.canvas.focus();
    await page.keyboard.down(key);
    await demo.until(condition);
    await page.keyboard.up(key);
  }

  const survivors = await open("survivors", "Hayatta kalma oyunu");
  await hold(survivors, "ArrowLeft", ({ x }) => x < 355);
  await survivors.click(360, 300);
  await survivors.until(({ y }) => y > 175);

  const platformer = await open("platformer", "Platform oyunu");
  await platformer.until(({ riding }) => riding);
  await platformer.click(360, 100);
  await platformer.until(({ riding }) => !riding);
  await hold(platformer, "d", ({ x }) => x > 75);

  const map = await open("map", "Kementli harita");
  const first = await map.until(({ places, labels }) => places === 100_000 && labels > 0);
  await page.mouse.move(...(await map.onScreen(100, 60)));
  await page.mouse.down();
  for (const x of [600, 100]) await page.mouse.move(...(await map.onScreen(x, 300)));
  await page.mouse.up();
  const byMouse = await map.readout();
  const byKeys = await map.keys("Enter", "ArrowRight", "ArrowRight", "ArrowUp", "ArrowUp", "Enter");
  assert.ok(byMouse.caught > 10_000 && byMouse.caught !== first.caught && byKeys.caught < 1000);
});
