// Playwright drives only its own builds of Firefox and WebKit. These are the system's, behind the same few calls.

import { spawn } from "node:child_process";
import { once } from "node:events";
import puppeteer from "puppeteer-core";
import { Key, WebDriver } from "selenium-webdriver";
import { Executor, HttpClient } from "selenium-webdriver/http/index.js";
import { DriverService } from "selenium-webdriver/remote/index.js";
import { SCREEN } from "./deck.mjs";

export async function launchFirefox(executablePath) {
  // Puppeteer's profile would let file:// load what a user's Firefox refuses.
  const extraPrefsFirefox = { "security.fileuri.strict_origin_policy": true };
  const options = { browser: "firefox", executablePath, extraPrefsFirefox, defaultViewport: SCREEN, timeout: 180_000 };
  const browser = await puppeteer.launch(options);
  const [page] = await browser.pages();
  page.setDefaultTimeout(60_000);
  return {
    goto: (url) => page.goto(url),
    evaluate: (work, ...values) => page.evaluate(work, ...values),
    press: (key) => page.keyboard.press(key),
    resize: (size) => page.setViewport(size),
    async drag(from, ...path) {
      await page.mouse.move(from.x, from.y);
      await page.mouse.down();
      for (const { x, y } of path) await page.mouse.move(x, y);
      await page.mouse.up();
    },
    close: () => browser.close(),
  };
}

/** WebKitGTK has no headless mode, so it gets a display of its own, which ends when the browser does. */
async function startDisplay() {
  const server = spawn("Xvfb", ["-displayfd", "1", "-terminate", "-screen", "0", "1920x1080x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const [number] = await once(server.stdout, "data");
  return { name: `:${Number(number)}`, end: () => server.kill() };
}

export async function launchWebKit(driverPath) {
  const display = await startDisplay();
  // Compositing with no graphics card is slow, and changes nothing but the paint.
  const settings = { DISPLAY: display.name, GDK_BACKEND: "x11", WEBKIT_DISABLE_COMPOSITING_MODE: "1" };
  const service = new DriverService.Builder(driverPath)
    .setHostname("127.0.0.1")
    .setEnvironment({ ...process.env, ...settings })
    .build();
  const executor = new Executor(service.start().then((url) => new HttpClient(url)));
  const driver = WebDriver.createSession(executor, {}, () => service.kill().then(display.end));
  const resize = (size) => driver.manage().window().setRect(size);
  await resize(SCREEN);
  return {
    goto: (url) => driver.get(url),
    evaluate: (work, ...values) => driver.executeScript(work, ...values),
    press: (key) => driver.actions().sendKeys({ PageUp: Key.PAGE_UP, PageDown: Key.PAGE_DOWN }[key]).perform(),
    resize,
    drag(from, ...path) {
      const actions = driver
        .actions()
        .move({ ...from, duration: 0 })
        .press();
      for (const point of path) actions.move({ ...point, duration: 0 });
      return actions.release().perform();
    },
    close: () => driver.quit(),
  };
}
