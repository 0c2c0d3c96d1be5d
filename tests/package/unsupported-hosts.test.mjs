// Where spacepart cannot run, it names the cause and no other.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { runInNewContext } from "node:vm";
import { ROOT, runModule } from "../support/workspace.mjs";

const library = readFileSync(join(ROOT, "dist/spacepart.js"), "utf8");
const refuse = (error) => `WebAssembly.Module = function () { throw ${error}; };`;
const OLD_CHROME = "WebAssembly.Compile is disallowed on the main thread, if the buffer size is larger than 4KB.";

const HOSTS = [
  { cause: "switched off", setUp: "delete globalThis.WebAssembly;" },
  { cause: "SIMD", setUp: `WebAssembly.validate = () => false; ${refuse('new WebAssembly.CompileError("0xfd")')}` },
  { cause: "Chrome 115", setUp: refuse(`new RangeError("${OLD_CHROME}")`) },
  { cause: "wasm-unsafe-eval", contextCodeGeneration: { wasm: false } },
];

for (const { cause, setUp = "", ...options } of HOSTS) {
  test(`the library's error says "${cause}" where that is the cause`, () => {
    const source = `${setUp}\n${library}\ntry { new SpacePart.SpatialIndex(); } catch (error) { error.message; }`;
    const message = runInNewContext(source, { atob }, options);
    assert.deepEqual(
      HOSTS.map((host) => host.cause).filter((words) => message.includes(words)),
      [cause],
    );
    assert.equal(message.includes("spacepart/slim"), cause === "wasm-unsafe-eval");
  });
}

for (const [name, window, lack] of [
  ["happy-dom", 'new (await import("happy-dom")).Window()', "Canvas 2D"],
  ["jsdom", 'new (await import("jsdom")).JSDOM("", { url: "http://localhost/" }).window', "adoptedStyleSheets"],
]) {
  test(`under ${name}, the library works, and the element throws nothing and asks for ${lack}`, async () => {
    const source = `
      const window = ${window};
      // As a test runner does.
      for (const key of Object.getOwnPropertyNames(window)) if (!(key in globalThis)) globalThis[key] = window[key];
      const errors = [];
      window.addEventListener("error", ({ message }) => errors.push(message));
      const { SpatialIndex } = await import("spacepart");
      await import("spacepart/demos");
      const demos = ["en", "tr"].map((lang) => {
        const demo = document.createElement("spacepart-demo");
        demo.setAttribute("name", "grid");
        demo.setAttribute("lang", lang);
        document.body.append(demo);
        demo.setAttribute("balls", "50");
        demo.remove();
        return demo;
      });
      const pairs = [...new SpatialIndex().loadCircles([0, 0, 5, 8, 0, 5]).pairs()];
      console.log(JSON.stringify({ errors, pairs, readout: demos[0].readout, texts: demos.map((demo) => demo.textContent) }));`;
    const { texts, ...rest } = JSON.parse(await runModule(join(ROOT, "tests"), source));
    assert.deepEqual(rest, { errors: [], pairs: [0, 1], readout: {} });
    assert.match(texts[0], new RegExp(`needs ${lack}\\.`));
    assert.match(texts[1], new RegExp(`${lack} desteği`));
    assert.doesNotMatch(texts.join(), /SIMD/);
  });
}
