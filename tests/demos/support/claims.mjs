// Sweeps a demo's scenes, controls, presets, aims and steps, and holds what each sentence claims against the readout.

import assert from "node:assert/strict";
import { controlsIn, DEMOS, Demo } from "./demo.mjs";

const UNFILLED = /\{[a-z]\w+[|}]|\{\||undefined|NaN|Infinity|\[object/;
/** What no sentence may say, whatever the demo. */
const NONSENSE = [
  /\bonly ([\d,]+) of (?:the )?\1\b/i,
  /\bthe 1 [a-z]/i,
  /\bsaves? 0\b/i,
  /\ball [01] /i,
  /(?<![\d.,×] ?)\b1 (?!is|was|has|as|does|lies|less)[a-z]+[^s\W]s\b/,
];
const AIMS = [
  [3, 3],
  [200, 120],
  [520, 125],
  [715, 335],
];

/** By the label of the field. The items fit in every seeded world. */
const TYPED = {
  Points: ["1,1 3,2 2,5 12,3 13,13", "only:2.25,3.5"],
  Boxes: ["1,1,3,2 5,2,7,6 9,1,10,4 12,5,15,7", "z:2.25,3.5,4,5"],
  "Circle (x,y,radius)": ["12,4,2", "3.5,2,0"],
  "Ray (x0,y0,x1,y1)": ["0,0,16,8", "6,9,6,1"],
  World: ["-20,-10,40,30"],
  "Cell size": ["2.5", "8"],
};

/** The ends and the middle of a slider, and every option of the others. */
export function samplesOf({ widget }) {
  if (widget.kind === "toggle") return ["", "false"];
  if (widget.kind === "text") return TYPED[widget.label.en];
  if (widget.kind === "choice") return Object.keys(widget.options);
  const { min, max, step, stops } = widget;
  const middle = stops?.[stops.length >> 1] ?? min + step * Math.round((max - min) / step / 2);
  return [min, Number(middle.toFixed(6)), max].map(String);
}

export function widgetsIn(definition, sceneName) {
  const scene = definition.scenes[sceneName];
  return Object.entries(controlsIn(definition, scene)).filter(
    ([name, { widget }]) => widget && scene.show?.includes(name) !== false && !scene.unused?.includes(name),
  );
}

/** Attributes for each scene: as it starts, with each control moved alone, and with every slider at either end. */
function setUps(definition) {
  return Object.keys(definition.scenes).flatMap((scene) => {
    const widgets = widgetsIn(definition, scene);
    // The questions of practice are no claims. lessons.test.mjs answers them.
    const alone = widgets.flatMap(([name, control]) =>
      name === "practice" ? [] : samplesOf(control).map((text) => ({ [name]: text })),
    );
    const sliders = widgets.filter(([, { widget }]) => widget.kind === "range");
    const ends = [0, 2].map((end) =>
      Object.fromEntries(sliders.map(([name, control]) => [name, samplesOf(control)[end]])),
    );
    return [{}, ...alone, ...ends].map((values, at) => ({ attributes: { scene, ...values }, thorough: at === 0 }));
  });
}

/** A key such as "2,1" is the same in every language. */
const numbersIn = (text, group, decimal) =>
  (text.replace(/"[^"]*"/g, "").match(/\d+(?:[.,]\d+)*/g) ?? []).map((one) =>
    one.replaceAll(group, "").replace(decimal, "."),
  );

/**
 * Each claim is `[pattern, holds]`. Whenever the English sentence matches, `holds(readout, captures, demo)` must be true;
 * the captures are numbers where they can be. Every sentence must match a claim, and every claim some sentence.
 * `also` lists more attributes to start from, and `skip(attributes)` leaves out those that take too long.
 */
export function assertClaims(name, claims, { also = [], skip = () => false } = {}) {
  const definition = DEMOS.find((one) => one.name === name);
  const unused = new Set(claims.map(([pattern]) => pattern));

  function check(demo) {
    const { sentence, readout } = demo;
    const where = `“${sentence}” at ${JSON.stringify(demo.link)} with ${JSON.stringify(readout)}`;
    assert.equal(demo.notices, "", where);
    assert.doesNotMatch([sentence, demo.counts, demo.details, ...demo.labels].join(" "), UNFILLED, where);
    for (const pattern of NONSENSE) assert.doesNotMatch(sentence, pattern, where);
    const matching = claims.filter(([pattern]) => pattern.test(sentence));
    assert.ok(matching.length > 0, `No claim covers ${where}`);
    for (const [pattern, holds] of matching) {
      const captures = sentence.match(pattern).slice(1);
      const asNumber = (text) => (/^−?[\d,.]+$/.test(text) ? Number(text.replaceAll(",", "").replace("−", "-")) : text);
      assert.ok(holds(readout, captures.map(asNumber), demo), `${pattern} is false of ${where}`);
      unused.delete(pattern);
    }
  }

  /** The Turkish sentence is another text, with no number that the English one lacks. */
  function checkBoth(demo) {
    check(demo);
    const english = demo.sentence;
    demo.set({ lang: "tr" });
    const { sentence } = demo;
    assert.notEqual(sentence, english);
    assert.doesNotMatch([sentence, demo.counts, demo.details, ...demo.labels].join(" "), UNFILLED);
    const known = numbersIn(english, ",", ".");
    assert.deepEqual(
      numbersIn(sentence, ".", ",").filter((number) => !known.includes(number)),
      [],
      `“${english}” but “${sentence}”`,
    );
    demo.state.rewrite({ lang: null });
  }

  function visit(demo, thorough) {
    const look = thorough ? checkBoth : check;
    look(demo);
    demo.draw();
    const { count } = demo.state.steps;
    const steps = thorough ? Array.from({ length: 12 }, (_, step) => step) : [1];
    for (const step of new Set([...steps, count >> 1, count - 1, count].filter((one) => count > 0 && one <= count))) {
      demo.set({ step });
      look(demo);
    }
    for (const aim of thorough ? AIMS : []) {
      demo.state.aim.place({ x: aim[0], y: aim[1] });
      for (const step of [null, 1e6]) {
        demo.set({ step });
        check(demo);
      }
    }
    if (thorough && demo.state.steps.moves) {
      demo.set({ step: null, paused: null });
      demo.frames(90);
      look(demo);
    }
    demo.dispose();
  }

  for (const { attributes, thorough } of [
    ...setUps(definition),
    ...also.map((one) => ({ attributes: one, thorough: true })),
  ]) {
    if (!skip(attributes)) visit(new Demo(name, { paused: true, ...attributes }), thorough);
  }
  for (const { label } of definition.presets) {
    const demo = new Demo(name, { paused: true });
    demo.press(label.en);
    if (demo.state.steps.guess === "asking") demo.next();
    checkBoth(demo);
    demo.dispose();
  }
  assert.deepEqual([...unused], [], "These claims were never made.");
}
