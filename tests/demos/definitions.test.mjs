// What every demo in the list must be.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { importSource } from "../support/source.mjs";
import { samplesOf, widgetsIn } from "./support/claims.mjs";
import { applyPreset, CHOSEN_DEMOS, COMMON, DEMOS, openDemo } from "./support/demo.mjs";

const inProject = (path) => new URL(`../../${path}`, import.meta.url);

function* textsIn(value) {
  if (typeof value !== "object" || value === null) return;
  if ("en" in value) yield value;
  else for (const inner of Object.values(value)) yield* textsIn(inner);
}

async function runSnippet(snippet) {
  const source = snippet
    .replaceAll('from "spacepart"', `from "${inProject("dist/index.js")}"`)
    .replace(/^(.+); \/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
  await import(`data:text/javascript,${encodeURIComponent(`import assert from "node:assert/strict";\n${source}`)}`);
}

test("demos have distinct names, and the three main ones come first", () => {
  const names = DEMOS.map(({ name }) => name);
  assert.equal(new Set(names).size, names.length);
  assert.deepEqual(names.slice(0, 3), ["grid", "quadtree", "bvh"]);
});

test("the manual's reference is the one that the definitions give", async () => {
  const { referencePage } = await importSource("demos/reference.ts");
  assert.ok(
    readFileSync(inProject("web/docs/demo-reference.md"), "utf8") === referencePage(),
    "Run ./build.sh reference.",
  );
});

for (const definition of CHOSEN_DEMOS) {
  const { name, controls, scenes, presets, snippet, reference } = definition;

  describe(name, () => {
    test("its controls are named as attributes, hide no common one, and at most three are main", () => {
      for (const control of Object.keys(controls)) {
        assert.match(control, /^[a-z][a-z0-9-]*$/);
        assert.ok(!["name", "demo", "embed", "scene", ...Object.keys(COMMON)].includes(control), control);
      }
      for (const [scene, { main = definition.main }] of Object.entries(scenes)) {
        const shown = ["scene", ...widgetsIn(definition, scene).map(([control]) => control)];
        assert.ok(main.filter((control) => shown.includes(control)).length <= 3, scene);
        assert.deepEqual(
          main.filter((control) => control !== "scene" && !controls[control]?.widget),
          [],
        );
      }
    });

    test("it has all its words in Turkish, and its snippet shows a true result", async () => {
      for (const text of textsIn(definition)) assert.ok(text.tr, `no Turkish for "${text.en}"`);
      assert.match(snippet, /; \/\/ => /);
      await runSnippet(snippet);
    });

    test("its reference covers every scene and readout field, and no others", (t) => {
      const fields = Object.keys(scenes).flatMap((scene) => Object.keys(openDemo(t, name, { scene }).readout));
      assert.deepEqual(Object.keys(reference.scenes).sort(), Object.keys(scenes).sort());
      assert.deepEqual(new Set(Object.keys(reference.readout).flatMap((names) => names.split(" "))), new Set(fields));
    });

    test("a preset changes only what it names", (t) => {
      assert.ok(presets.length > 0);
      for (const preset of presets) {
        const scene = preset.scene ?? Object.keys(scenes)[0];
        const { state } = openDemo(t, name, { scene });
        state.change(
          Object.fromEntries(widgetsIn(definition, scene).map(([one, control]) => [one, samplesOf(control)[0]])),
        );
        const [before, { values }] = [
          state.config.settings,
          { ...preset, ...preset.fit?.(state.playback.current.stage) },
        ];
        applyPreset(state, preset);
        assert.deepEqual(state.config.settings, { ...before, ...values }, preset.label.en);
        assert.deepEqual(state.config.problems, []);
      }
    });

    test("its sentences are checked against its readout, unless it speaks through a panel of its own", () => {
      const tests = () => readFileSync(inProject(`tests/demos/each/${name}.mjs`), "utf8");
      assert.ok(definition.css || tests().includes("assertClaims("));
    });
  });
}
