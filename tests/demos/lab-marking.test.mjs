// Every lab's solution, changed mechanically: what is wrong must fail, and what is harmless must pass.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { inBrowser, openLab, run, sessionOf } from "./support/lab.mjs";
import { mutantsOf } from "./support/mutations.mjs";
import { OTHER_SOLUTIONS, REWRITES } from "./support/rewrites.mjs";

/** A hash may put its cells' edges anywhere, as long as insert and query agree on them. */
const EQUIVALENT = {
  hash: [
    ...["ceil", "round", "trunc"].map((name) => `Math.${name}(at / this.size)`),
    ...["+", "-"].map((sign) => `(Math.floor(at / this.size) ${sign} 1)`),
  ].map((cell) => `const cell = (at) => ${cell};`),
};

/** Each cause that a mutant may be told, and the changes that it is true of: the old line, an arrow, and the new one. */
const CAUSES = [
  [/round to the nearest/, /→.*Math\.round/],
  [/truncate towards zero/, /→.*Math\.trunc/],
  [/can be a fraction/, /Math\.floor.*→(?!.*Math\.(floor|round|ceil|trunc))/],
  [/list was never created/, /^(if \(!cells|const list =).*→/],
  [/replaces the cell’s old one/, /→ if \(true\) cells/],
  [/for…in does not/, /→.* in /],
  [/one cell short/, /→.*(<|!==) (right|bottom)/],
  [/empty cell is not in/, /\?\? \[\].*→(?!.*\?\?)/],
  [/just touches/, /hypot.*<=.*→.*hypot.* < /],
  [/never a hit/, /^(hits\.push|if \(Math\.hypot).*→/],
  [/treat every candidate as a hit/, /(hypot|touches).*→/],
  [/point on a centre line/, /→.* > center/],
  [/y axis points down/, /→.*(y <=? |!\(y)/],
  [/Touching is not overlap/, /→.*<=/],
  [/check only one axis/, /→ return a\.minY/],
  [/accepts an overlap on either axis/, /→.*\|\|/],
  [/belongs to the object/, /this\.(\w+).*→.*(?<!\.)\b\1/],
  [/stale entry/, /^this\.cells\.clear.*→/],
  [/get the same key/, /^keys\.push.*→/],
];

/** These say only what was seen. */
const OBSERVATIONS =
  /same value, whatever the input|which is not an object|many cells away|loop iterations and function calls/;

for (const [scene, others] of Object.entries(OTHER_SOLUTIONS)) {
  describe(`the ${scene} lab`, () => {
    test("fails every mutant of its solution that is not equivalent, and names no false cause", async (t) => {
      inBrowser(t);
      const session = sessionOf(openLab(t, scene));
      const mutants = mutantsOf(session.lab.solution);
      const [passing, misled] = [[], []];
      for (const { code, before, after } of mutants) {
        session.edit(code);
        await session.run();
        if (!session.passes.includes(false)) passing.push(after);
        const [advice, change] = [session.marks.advice?.text.en, `${before} → ${after}`];
        if (!advice || OBSERVATIONS.test(advice)) continue;
        if (!CAUSES.some(([told, cause]) => told.test(advice) && cause.test(change))) misled.push([change, advice]);
      }
      assert.ok(mutants.length > 40);
      assert.deepEqual({ passing, misled }, { passing: EQUIVALENT[scene] ?? [], misled: [] });
    });

    test("passes every harmless rewrite of its solution, and other solutions", async (t) => {
      inBrowser(t);
      const demo = openLab(t, scene, { seed: 3 });
      const { solution } = sessionOf(demo).lab;
      const codes = new Set([...REWRITES.map((rewrite) => rewrite(solution)), ...others.map((one) => one(solution))]);
      const failing = [];
      for (const code of codes) if ((await run(demo, code)).failed > 0) failing.push(`${demo.sentence}\n${code}`);
      assert.ok(codes.size > 15);
      assert.deepEqual(failing, []);
    });
  });
}
