import assert from "node:assert/strict";
import { readdirSync, readFileSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { after, before, describe, test } from "node:test";
import { pathToFileURL } from "node:url";
import { checkPackage, createPackageFromTarballData } from "@arethetypeswrong/core";
import { publint } from "publint";
import { build, preview } from "vite";
import { launchChromium } from "../browser/support/browser.mjs";
import { ROOT, runModule, runNode, temporaryFolder, writeFiles } from "../support/workspace.mjs";
import { cmake, cmakeLists, MAIN, PRINTED, shell } from "./c-project.mjs";
import { CALLBACK_ANSWERS, callbackAnswers } from "./callbacks.mjs";
import { blocksIn, brokenLinks, documents, withAssertions } from "./examples.mjs";
import { projectWith, tarball } from "./install.mjs";

const packed = await tarball();
const project = await projectWith(packed);
const installed = join(project, "node_modules/spacepart");

/** An expression that every way of loading must turn into ANSWER. */
const QUESTION = "new SpatialIndex().loadCircles([0, 0, 5, 8, 0, 5, 90, 90, 5]).pairs().join()";
const ANSWER = "0,1";
const IMPORT = 'import { SpatialIndex } from "spacepart";';

const COUNT_MODULES = `
  globalThis.modules = 0;
  WebAssembly.Module = new Proxy(WebAssembly.Module, { construct: (Module, args) => (modules++, new Module(...args)) });`;

/** Runs a file of the project from another folder. */
async function runFile(name, source) {
  writeFiles(project, { [name]: source });
  return (await runNode(temporaryFolder(), [join(project, name)])).trim();
}

function checkTypes(sources, options) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    target: "es2022",
    types: [],
    skipDefaultLibCheck: true,
    ...options,
  };
  writeFiles(project, {
    ...sources,
    "tsconfig.json": JSON.stringify({ compilerOptions, files: Object.keys(sources) }),
  });
  return runNode(project, [join(ROOT, "node_modules/typescript/bin/tsc")]);
}

describe("in Node, the packed package", () => {
  test("runs the README's example", () => runModule(project, withAssertions(blocksIn("README.md", "js")[0].code)));

  test("loads as an ES module", async () => {
    assert.equal(await runFile("esm.js", `${IMPORT} console.log(${QUESTION});`), ANSWER);
  });

  test("loads as CommonJS, with the same names", async () => {
    const source = `
      const library = require("spacepart"), { SpatialIndex } = library;
      require("spacepart/demos");
      require("node:assert").equal(require("spacepart/dist/spacepart-demos.cjs"), library);
      import("spacepart").then((esm) => {
        require("node:assert").deepEqual(Object.keys(library).sort(), Object.keys(esm));
        console.log(${QUESTION});
      });`;
    assert.equal(await runFile("common.cjs", source), ANSWER);
  });

  test("loads slim as CommonJS", async () => {
    const source = `
      const { init, SpatialIndex } = require("spacepart/slim");
      init(require.resolve("spacepart/dist/spacepart.wasm")).then(() => console.log(${QUESTION}));`;
    assert.equal(await runFile("slim.cjs", source), ANSWER);
  });

  test("loads in a worker", async () => {
    const source = `${IMPORT}
      import { isMainThread, parentPort, Worker } from "node:worker_threads";
      if (isMainThread) new Worker(new URL(import.meta.url)).on("message", console.log);
      else parentPort.postMessage(${QUESTION});`;
    assert.equal(await runFile("worker.js", source), ANSWER);
  });

  test("touches no global, and compiles its module once, at first use", async () => {
    const source = `${COUNT_MODULES}
      const { deepEqual, equal } = await import("node:assert/strict");
      const globals = () => [globalThis, Symbol, Object.prototype].map(Reflect.ownKeys).concat(process.eventNames());
      const before = globals();
      const { SpatialIndex } = await import("spacepart");
      await import("spacepart/demos");
      equal(modules, 0);
      equal(${QUESTION}, ${QUESTION});
      deepEqual(globals(), before);
      console.log(modules + "");`;
    assert.equal(await runFile("quiet.js", source), "1");
  });
});

describe("the packed package's types", () => {
  const source = `
    import { type Hit, SpatialIndex } from "spacepart";
    import "spacepart/demos";
    import * as slim from "spacepart/slim";
    export const started: Promise<SpatialIndex> = slim.init(fetch("a.wasm")).then(() => new slim.SpatialIndex());
    // @ts-expect-error: init needs its source
    slim.init();
    const index = new SpatialIndex().loadPoints([1, 2]);
    export const pairs: Uint32Array = index.pairs({ touching: false });
    let out = new Uint32Array(8);
    out = index.pairs({ out });
    export const saved = new Blob([index.pairsWith(index)]);
    export const hit: Hit | null = index.raycast(0, 0, 1, 2);
    export const disposable: Disposable = index;
    export const shown = document.querySelector("spacepart-demo")?.readout;
    // @ts-expect-error: a coordinate is a number
    index.setPoint(0, "4", 5);`;

  for (const [module, moduleResolution, files] of [
    ["node16", "node16", ["typed.mts", "typed.cts"]],
    ["esnext", "bundler", ["typed.mts"]],
  ]) {
    test(`pass a strict project that resolves as ${moduleResolution}`, async () => {
      await checkTypes(Object.fromEntries(files.map((name) => [name, source])), { module, moduleResolution });
    });
  }

  const component = `
    import { useRef } from "react";
    import type { SpacePartDemoElement } from "spacepart/demos";
    export function Slide() {
      const demo = useRef<SpacePartDemoElement>(null);
      return <spacepart-demo ref={demo} name="grid" balls={100} paused onClick={(e) => e.currentTarget.readout} />;
    }
    // @ts-expect-error: a name is text
    export const misnamed = <spacepart-demo name={3} />;
    // @ts-expect-error: React's own properties keep their types
    export const misstyled = <spacepart-demo style="width: 5em" />;`;

  for (const [version, types] of [
    [18, "types-react-18"],
    [19, "@types/react"],
  ]) {
    test(`know the tag in React ${version}'s TSX`, async (t) => {
      const link = join(project, "node_modules/react");
      symlinkSync(join(ROOT, "tests/node_modules", types), link);
      t.after(() => rmSync(link));
      await checkTypes({ "slide.tsx": component }, { module: "preserve", jsx: "react-jsx" });
    });
  }

  test("pass a project that has React without its types", async (t) => {
    writeFiles(project, { "node_modules/react/index.js": "" });
    t.after(() => rmSync(join(project, "node_modules/react"), { recursive: true }));
    await checkTypes({ "typed.mts": source }, { module: "preserve" });
  });
});

test("every entry's types are right under each of TypeScript's ways to resolve them", async () => {
  const { entrypoints, problems } = await checkPackage(createPackageFromTarballData(readFileSync(packed)));
  assert.deepEqual(problems, []);
  for (const entry of [".", "./slim", "./demos"]) {
    for (const mode of ["node10", "node16-cjs", "node16-esm", "bundler"]) {
      assert.match(entrypoints[entry].resolutions[mode].resolution.fileName, /\.d\.c?ts$/);
    }
  }
});

test("every link of the installed README and manual works", () => {
  assert.deepEqual(
    documents().flatMap((document) => brokenLinks(installed, document)),
    [],
  );
});

test("a C project can add_subdirectory the installed c/, which turns contraction off for the library alone", async () => {
  writeFiles(project, { "main.c": MAIN, "CMakeLists.txt": cmakeLists("add_subdirectory(node_modules/spacepart/c)") });
  await cmake(project, "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON");
  assert.equal(await shell(project, "build/game"), PRINTED);
  const commands = JSON.parse(readFileSync(join(project, "build/compile_commands.json")));
  assert.deepEqual(
    commands.filter(({ command }) => !command.includes("-ffp-contract=off")).map(({ file }) => file),
    [join(project, "main.c")],
  );
});

test("publint finds nothing", async () => {
  const { messages } = await publint({ pack: { tarball: new Uint8Array(readFileSync(packed)).buffer }, strict: true });
  assert.deepEqual(messages, []);
});

describe("in Chromium, the packed package", () => {
  const DEMOS = `
    <spacepart-demo name="grid" balls="100"></spacepart-demo>
    <spacepart-demo name="quadtree" scene="six-points"></spacepart-demo>
    <spacepart-demo name="bvh" scene="six-boxes"></spacepart-demo>`;
  /** For each demo, what brute force would test, and whether its structure was asked and tested fewer. */
  const SHOWN = [
    [(100 * 99) / 2, true],
    [6, true],
    [6, true],
  ];
  let browser;
  before(async () => {
    browser = await launchChromium();
  });
  after(() => browser.close());

  /** What the page puts in the global `answer`, how many modules it compiled, and what its demos show. */
  async function visit(url) {
    const page = await browser.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await page.addInitScript(COUNT_MODULES);
    await page.goto(url);
    const seen = await page.evaluate(async () => ({
      answer: await globalThis.answer,
      modules: globalThis.modules,
      demos: [...document.querySelectorAll("spacepart-demo")].map(({ readout }) => {
        const all = readout.bruteForceTests ?? readout.points;
        const tested = readout.tests ?? readout.pointsExamined ?? readout.objectTests;
        return [all, tested > 0 && tested < all];
      }),
    }));
    assert.deepEqual(errors, []);
    return seen;
  }

  for (const [script, markup, demos] of [
    ["spacepart.js", "", []],
    ["spacepart-demos.js", DEMOS, SHOWN],
  ]) {
    test(`works from a script tag for ${script}, opened as a file`, async () => {
      const html = `<script src="node_modules/spacepart/dist/${script}"></script>${markup}
        <script>const { SpatialIndex } = SpacePart; answer = ${QUESTION};</script>`;
      writeFiles(project, { "tag.html": html });
      const seen = await visit(pathToFileURL(join(project, "tag.html")).href);
      assert.deepEqual(seen, { answer: ANSWER, modules: 1, demos });
    });
  }

  async function builtByVite(t) {
    const config = { root: project, base: "/games/pond/", logLevel: "error", preview: { host: "127.0.0.1", port: 0 } };
    await build(config);
    const server = await preview(config);
    t.after(() => server.close());
    return server.resolvedUrls.local[0];
  }

  test("names the policy that keeps it from compiling", async () => {
    const html = `<meta http-equiv="Content-Security-Policy" content="script-src file: 'unsafe-inline'">
      <script src="node_modules/spacepart/dist/spacepart.js"></script>
      <script>try { new SpacePart.SpatialIndex(); } catch (error) { answer = error.message; }</script>`;
    writeFiles(project, { "policy.html": html });
    const { answer } = await visit(pathToFileURL(join(project, "policy.html")).href);
    assert.match(answer, /^spacepart needs permission to compile.*'wasm-unsafe-eval'.*spacepart\/slim/);
  });

  test("works as slim in a Vite production build, after a wrong path, with callbacks and no inlined WASM", async (t) => {
    writeFiles(project, {
      "index.html": '<script type="module" src="./app.js"></script>',
      "app.js": `
        import { init, poissonDisc, SpatialIndex } from "spacepart/slim";
        import url from "spacepart/dist/spacepart.wasm?url";
        globalThis.answer = init("wrong/path").catch(async ({ message }) => {
          await init(url);
          return [message, (${callbackAnswers})({ poissonDisc, SpatialIndex })];
        });`,
    });
    const { answer } = await visit(await builtByVite(t));
    assert.match(answer[0], /wrong\/path is an HTML page/);
    assert.deepEqual(answer[1], CALLBACK_ANSWERS);
    const assets = join(project, "dist/assets");
    const scripts = readdirSync(assets).filter((name) => name.endsWith(".js"));
    assert.deepEqual(
      scripts.map((name) => readFileSync(join(assets, name)).length < 60_000),
      [true],
    );
  });

  test("works in a Vite production build under a sub-path, in a worker too, and shares one module with the demos", async (t) => {
    writeFiles(project, {
      "index.html": `${DEMOS}<script type="module" src="./app.js"></script>`,
      "app-worker.js": `${IMPORT} postMessage(${QUESTION});`,
      "app.js": `${IMPORT} import "spacepart/demos";
        const worker = new Worker(new URL("./app-worker.js", import.meta.url), { type: "module" });
        globalThis.answer = new Promise((resolve, reject) => {
          worker.onmessage = ({ data }) => resolve([${QUESTION}, data]);
          worker.onerror = reject;
        });`,
    });
    assert.deepEqual(await visit(await builtByVite(t)), {
      answer: [ANSWER, ANSWER],
      modules: 1,
      demos: SHOWN,
    });
  });
});
