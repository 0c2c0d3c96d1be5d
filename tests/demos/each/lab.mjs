import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { importSource } from "../../support/source.mjs";
import { inBrowser, openLab, run, sessionOf, workers } from "../support/lab.mjs";

const { rowsOf } = await importSource("lessons/lab/report.ts");

/** The input, the expected answer and the student's, and then what was printed. */
const shown = (demo) => rowsOf(demo.state.show.stage, sessionOf(demo)).map(([, text]) => text);

/** The solution with some texts replaced by others. */
const edit =
  (...pairs) =>
  (code) =>
    pairs.reduce((text, [from, to]) => {
      assert.notEqual(text.replaceAll(from, to), text, `The solution has no ${from}.`);
      return text.replaceAll(from, to);
    }, code);

const codeOf = (demo, code) => (typeof code === "function" ? code(sessionOf(demo).lab.solution) : code);

const cellWith = (round) => `const cellOf = (x, y, size) => [x, y].map((at) => ${round});`;
const gridWith = (filing, top = "", start = "const cells = {};") => `${top}
function buildGrid(points, size) {
  ${start}
  for (const p of points) {
    const key = Math.floor(p.x / size) + "," + Math.floor(p.y / size);
    ${filing}
  }
  return cells;
}`;
const quadrantWith = (body) => `function quadrantOf(x, y, cx, cy) { ${body} }`;
const overlapWith = (expression) => `const overlaps = (a, b) => ${expression};`;
const [ON_X, ON_Y] = ["X", "Y"].map((axis) => `a.min${axis} < b.max${axis} && a.max${axis} > b.min${axis}`);
const PUSH = "(cells[key] ??= []).push(p.id);";
const LIST_OF_ALL = `class SpatialHash {
  balls = [];
  clear() { this.balls = []; }
  insert(ball) { this.balls.push(ball); }
  query(c) { return this.balls.filter((b) => Math.hypot(b.x - c.x, b.y - c.y) <= b.radius + c.radius); }
}`;
const BY_CENTRE = ["keysUnder(ball)", "keysUnder({ ...ball, radius: 0 })"];
const AS_LIST = [
  ["new Set()", "[]"],
  ["found.add", "found.push"],
];
const SET_BY_BRACKETS = ["this.cells.set(key, list)", "this.cells[key] = list"];
const GET_BY_BRACKETS = ["this.cells.get(key)", "this.cells[key]"];
const keyed = (key) => edit(['col + "," + row', key]);
const hitIf = (condition) => edit(["Math.hypot(p.x - x, p.y - y) <= radius", condition]);
const CONSTANT = /same answer for every input/;
const UNRECOGNISED = /matches none of the usual mistakes/;

/**
 * For each lab: its number of checks, what its starter is told, other right answers, and wrong ones. A group of wrong
 * ones has what they are told, what is shown for the first of them, and their spellings.
 */
const LABS = {
  cell: {
    checks: 4,
    starter: /round to the nearest/,
    right: [
      cellWith("Math.floor(at / size) || -0"),
      "export const cellOf = (x, y, s) => Int32Array.of(Math.floor(x / s), Math.floor(y / s))",
      "export default function cellOf(x, y, s) { c = Math.floor(x / s); r = Math.floor(y / s); return [c, r] } // end",
      `"use strict";\n${cellWith("Math.floor(at / size)")}\nexport {\n  cellOf,\n};\nmodule.exports = { cellOf };`,
      cellWith("{ let n = 20; do n--; while (n * size > at)\n return n }"),
    ],
    wrong: [
      [
        /round to the nearest/,
        ["cellOf(25, 0, 50)", "[0, 0]", "[1, 0]"],
        cellWith("Math.round(at / size)"),
        cellWith("Math.floor(at / size + 0.5)"),
        edit(["floor(y", "round(y"]),
      ],
      [
        /truncate towards zero/,
        ["cellOf(-1, 0, 50)", "[-1, 0]", "[0, 0]"],
        cellWith("Math.trunc(at / size)"),
        cellWith("(at / size) | 0"),
        cellWith("~~(at / size)"),
        cellWith("parseInt(at / size)"),
        cellWith("(at - (at % size)) / size"),
      ],
      [/changed places/, ["cellOf(50, 0, 50)", "[1, 0]", "[0, 1]"], edit(["[column, row]", "[row, column]"])],
      [
        UNRECOGNISED,
        ["cellOf(1, 0, 50)", "[0, 0]", "[1, 0]"],
        cellWith("Math.ceil(at / size)"),
        cellWith("at / size"),
        cellWith("Math.floor(at / 50)"),
        cellWith("at === 25 ? 1 : Math.floor(at / size) /* Math.round */"),
      ],
      [/returns nothing/, ["cellOf(0, 0, 50)", "[0, 0]", "undefined"], edit(["return", ""])],
      [
        /another form.*\[column, row\]/,
        ["cellOf(0, 0, 50)", "[0, 0]", "[NaN, NaN]"],
        cellWith("NaN"),
        cellWith("(at / size).toFixed()"),
        cellWith("Math.floor"),
        cellWith("1n"),
        cellWith("Symbol()"),
        edit(["[column, row]", "column, row"]),
        edit(["function", "async function"]),
      ],
    ],
  },
  grid: {
    checks: 6,
    starter: CONSTANT,
    right: [
      gridWith("cells.set(key, [p, ...(cells.get(key) ?? [])]);", "", "const cells = new Map();"),
      gridWith("(cells[key] ??= new Set()).add(p.id);", "", "const cells = [];"),
      gridWith(PUSH, "const cells = Object.create(null);", "for (const key in cells) cells[key].length = 0;"),
      gridWith("(p.cell = cells[key] ??= []).push(p); p.x = NaN;", "", "const cells = {}; points.reverse();"),
      edit(['","', "“,”"], ["const cells", "// it’s ‘new’\n  const cells"]),
    ],
    wrong: [
      [
        /list was not made/,
        ["buildGrid([{id: 0, x: 20, y: 20}], 50)", '{"0,0": [0]}', "no answer"],
        gridWith("cells[key].push(p.id);"),
        gridWith("cells.get(key).push(p);", "", "const cells = new Map();"),
        gridWith("cells[key] = p.id;"),
        gridWith("cells[key] = p;", "let cells = {};", ""),
      ],
      [
        /replaces the cell’s old one/,
        ["buildGrid([{id: 0, x: 10, y: 20}, {id: 1, x: 40, y: 40}], 50)", '{"0,0": [0, 1]}', '{"0,0": [1]}'],
        gridWith("cells[key] = [p.id];"),
        gridWith("cells[key] = []; cells[key].push(p);"),
      ],
      [
        /stale entry/,
        [
          "buildGrid([{id: 0, x: 20, y: 20}], 50)\nbuildGrid([{id: 0, x: 70, y: 20}], 50)",
          '{"1,0": [0]}',
          '{"0,0": [0], "1,0": [0]}',
        ],
        gridWith(PUSH, "let cells = {};", ""),
        gridWith("(cells[key] ??= new Set()).add(p);", "const cells = {};", ""),
      ],
      [
        /round to the nearest/,
        undefined,
        edit(["floor", "round"]),
        edit(["floor", "round"], ["  const cells = {};", ""], ["function", "let cells = {}; function"]),
      ],
      [/truncate towards zero/, undefined, edit(["floor", "trunc"])],
      [
        /another form/,
        undefined,
        edit(['","', '", "']),
        edit(['column + "," + row', "column + row"]),
        "const buildGrid = (points) => points;",
      ],
      [/changed places in the key/, undefined, edit(['column + "," + row', 'row + "," + column'])],
      [/for \(const p of list\)/, undefined, gridWith(PUSH).replace("const p of", "p in"), edit([" of ", " in "])],
      [/cells\.get\(key\) and/, undefined, edit(["{};", "new Map();"])],
      [/^Line 4: .*cellOf.*not carried over/, undefined, edit(["Math.floor(x / size)", "cellOf(x, y, size)[0]"])],
      [/^Line 6: TypeError[^.]*\.$/, undefined, gridWith("p.position.x;")],
    ],
  },
  candidates: {
    checks: 7,
    starter: CONSTANT,
    right: [
      edit(
        ["p.id", "p"],
        ["= []", "= new Set()"],
        ["push", "add"],
        ['cells[col + "," + row]', "cells.get([col, row].join())"],
      ),
      edit(
        ["Math.hypot(p.x - x, p.y - y) <= radius", "(p.x - x) ** 2 + (p.y - y) ** 2 <= radius * radius"],
        ["push", "unshift"],
      ),
      edit(['cells[col + "," + row] ?? []', 'cells[col + "," + row]?.splice(0) ?? []']),
    ],
    wrong: [
      [
        /one cell short/,
        [
          'search({"0,0": [{id: 0, x: 25, y: 25}]}, 25, 25, 20, 50)',
          "{candidates: [0], hits: [0]}",
          "{candidates: [], hits: []}",
        ],
        edit(["<= right", "< right"], ["<= bottom", "< bottom"]),
        edit(["<= right", "< right"]),
        edit(["row <= bottom", "row !== bottom"], [" ?? []", ""]),
      ],
      [
        /^Line \d+: TypeError.*empty cell is not in the dictionary/,
        ["search({}, 25, 25, 20, 50)", "{candidates: [], hits: []}", "no answer"],
        edit([" ?? []", ""]),
        edit([" ?? []", ".slice()"]),
        edit([" ?? []", ""], ["<= radius", "<= 1e9"]),
      ],
      [
        /take candidates for hits/,
        [
          'search({"0,0": [{id: 0, x: 45, y: 45}]}, 20, 20, 15, 50)',
          "{candidates: [0], hits: []}",
          "{candidates: [0], hits: [0]}",
        ],
        edit(["<= radius", "<= 1e9"]),
        edit(["candidates, hits }", "candidates, hits: candidates }"]),
      ],
      [/^Line \d+: TypeError[^.]*\.$/, undefined, edit(['[col + "," + row] ?? []', "[col + row]"])],
      [/changed places in the key/, undefined, keyed('row + "," + col')],
      [/for \(const p of list\)/, undefined, edit([" of ", " in "])],
      [/\^ is not a power/, undefined, hitIf("(p.x - x) ^ 2 + (p.y - y) ^ 2 <= radius ^ 2")],
      [
        /one side of the comparison is squared/,
        undefined,
        hitIf("(p.x - x) ** 2 + (p.y - y) ** 2 <= radius"),
        edit(["<= radius", "<= radius ** 2"]),
      ],
      [/only the hits/, undefined, edit(["{ candidates,", "{ candidates: hits,"])],
      [/never a hit/, undefined, edit(["hits.push(p.id)", ""])],
      [/just touches/, undefined, edit(["<= radius)", "< radius) // d^2 ≤ r²"])],
      [/fixed number of cells/, undefined, edit([" radius);", " size);"]), edit([" radius);", " 0);"])],
      [/truncate towards zero/, undefined, edit(["floor", "trunc"])],
      [UNRECOGNISED, undefined, edit(["Math.hypot(", "Math.max("]), edit(["<= radius", "<= radius * radius / 19"])],
      [/another form/, undefined, edit(["{ candidates, hits }", "hits"])],
    ],
  },
  quadrant: {
    checks: 4,
    starter: /returns nothing.*a number from 0 to 3/,
    right: [
      quadrantWith("return (x >= cx) + 2 * (y >= cy);"),
      quadrantWith("return (x − cx >= 0) + (2 * (y < cy) ^ 2); /* ≥ */"),
      quadrantWith("if (y < cy) return x < cx ? -0 : 1; return x < cx ? 2 : 3;"),
    ],
    wrong: [
      [
        /point on the centre line/,
        ["quadrantOf(0, 4, 8, 4)", "2", "0"],
        edit([">=", ">"]),
        edit(["x >=", "x >"]),
        quadrantWith(
          "if (x < cx && y < cy) return 0; if (x > cx && y < cy) return 1; if (x < cx && y > cy) return 2; if (x > cx && y > cy) return 3;",
        ),
      ],
      [
        /1 and 2 have changed places/,
        undefined,
        quadrantWith("return 2 * (x >= cx) + (y >= cy);"),
        quadrantWith("return 2 * (x > cx) + (y > cy);"),
      ],
      [/y points down/, undefined, edit(["y >=", "y <"]), edit(["y >=", "y <="])],
      [
        UNRECOGNISED,
        undefined,
        quadrantWith("return Number(x >= cx);"),
        quadrantWith("return (x >= 8) + 2 * (y >= 4);"),
        quadrantWith("return (x > cx - 1) + 2 * (y > cy - 1);"),
      ],
      [/another form/, undefined, quadrantWith('return "0";')],
    ],
  },
  overlap: {
    checks: 4,
    starter: /one axis only/,
    right: [
      overlapWith("!(a.maxX <= b.minX || b.maxX <= a.minX || a.maxY <= b.minY || b.maxY <= a.minY)"),
      overlapWith(`(${ON_X}) & (${ON_Y})`),
      overlapWith(`{ const both = ${ON_X} && ${ON_Y}; a.minX = b.maxY = NaN; return both; }`),
    ],
    wrong: [
      [
        /one axis only/,
        ["overlaps({minX: 0, minY: 0, maxX: 1, maxY: 1}, {minX: 0, minY: 2, maxX: 1, maxY: 3})", "false", "true"],
        overlapWith(ON_X),
        overlapWith(ON_Y),
        overlapWith("a.minX <= b.maxX && b.minX <= a.maxX"),
      ],
      [/One axis is enough/, undefined, overlapWith(`(${ON_X}) || (${ON_Y})`)],
      [
        /Touching is not overlap/,
        ["overlaps({minX: 0, minY: 0, maxX: 1, maxY: 1}, {minX: 1, minY: 0, maxX: 2, maxY: 1})", "false", "true"],
        edit(["<", "<="]),
        edit(["b.minY <", "b.minY <="]),
        overlapWith("!(a.maxX < b.minX || b.maxX < a.minX || a.maxY < b.minY || b.maxY < a.minY)"),
      ],
      [UNRECOGNISED, undefined, overlapWith("a.minX === b.minX"), overlapWith("a.minX < b.maxX && a.minY < b.maxY")],
      [/returns nothing/, undefined, overlapWith(`{ if (${ON_X} && ${ON_Y}) return true; }`)],
    ],
  },
  hash: {
    checks: 7,
    starter: CONSTANT,
    right: [
      readFileSync(new URL("../../../web/lessons/plain/spatial-hash.js", import.meta.url), "utf8"),
      edit(["found.add(ball)", "found.add(ball.id)"], ["[...found]", "found"]),
      edit(['col + "," + row', "Math.abs((col * 92837111) ^ (row * 689287499)) % 16"]),
      // Filed by its centre, and searched as far as the largest ball reaches.
      edit(
        BY_CENTRE,
        ["insert(ball) {", "insert(ball) { this.most = Math.max(this.most ?? 0, ball.radius);"],
        ["keysUnder(circle)", "keysUnder({ ...circle, radius: circle.radius + (this.most ?? 0) })"],
      ),
      (code) => `${code.replace("class SpatialHash", "class Mine")} const SpatialHash = (size) => new Mine(size);`,
    ],
    wrong: [
      [
        /filed once/,
        [
          "new SpatialHash(50)\ninsert({id: 0, x: 75, y: 75, radius: 60})\nquery({x: 135, y: 75, radius: 10})",
          "[{id: 0, …}]",
          "[]",
        ],
        edit(BY_CENTRE),
        edit(BY_CENTRE, ...AS_LIST),
        edit(BY_CENTRE, ["keysUnder(circle)", "keysUnder({ ...circle, radius: this.size })"]),
        edit(["const keys = [];", "const keys = []; r = 0;"]),
      ],
      [
        /more than once/,
        [
          "new SpatialHash(50)\ninsert({id: 0, x: 50, y: 25, radius: 8})\nquery({x: 50, y: 25, radius: 20})",
          "[{id: 0, …}]",
          "[{id: 0, …}, {id: 0, …}]",
        ],
        edit(...AS_LIST),
        edit(["add(ball)", "add({ ...ball })"]),
        // Brackets alone work, and are not blamed.
        edit(...AS_LIST, SET_BY_BRACKETS, GET_BY_BRACKETS, ["this.cells.clear()", "this.cells = new Map()"]),
      ],
      [
        /take candidates for hits/,
        undefined,
        edit(["touches(ball, circle)", "true"]),
        edit(["touches(ball, circle)", "true"], BY_CENTRE, ...AS_LIST),
      ],
      [
        /stale entry/,
        [
          "new SpatialHash(50)\ninsert({id: 0, x: 25, y: 25, radius: 8})\nclear()\nquery({x: 25, y: 25, radius: 20})",
          "[]",
          "[{id: 0, …}]",
        ],
        edit(["this.cells.clear();", ""]),
      ],
      [/list was not made/, undefined, edit(["list = this.cells.get(key) ?? []", "list = this.cells.get(key)"])],
      [/empty cell is not in the dictionary/, undefined, edit(["?? [])", ")"]), edit([" ?? []", ""])],
      [
        /one cell short/,
        undefined,
        edit(["<= right", "< right"], ["<= bottom", "< bottom"]),
        edit(["<= bottom", "< bottom"]),
      ],
      [/just touches/, undefined, edit(["<=\n", "<\n"])],
      [/brute force/, undefined, LIST_OF_ALL, edit(["this.keysUnder(circle)", "this.cells.keys()"])],
      [/shares a key/, undefined, ...["col + row", "col - row", "String(col) + row"].map(keyed)],
      [/cells\.get\(key\) and/, undefined, edit(SET_BY_BRACKETS, GET_BY_BRACKETS), edit(GET_BY_BRACKETS)],
      [/not its id/, undefined, edit(["push(ball)", "push(ball.id)"])],
      [/another key/, undefined, keyed("[col, row]")],
      [/call clear, and your code has no function/, [], edit(["  clear() {", "  reset() {"])],
      [
        UNRECOGNISED,
        undefined,
        edit(["row++", "row += Math.max(1, bottom - top)"]),
        edit(
          ["const found = new Set();", "const found = new Set(); this.seen ??= new Set();"],
          ["(touches(ball, circle))", "(touches(ball, circle) && !this.seen.has(ball) && this.seen.add(ball))"],
        ),
      ],
    ],
  },
};

for (const [scene, { checks, starter, right, wrong }] of Object.entries(LABS)) {
  describe(`the ${scene} lab`, () => {
    test("nothing runs until it is asked; then the starter fails, and the solution passes and is drawn", async (t) => {
      inBrowser(t);
      const { started } = workers;
      const demo = openLab(t, scene, { seed: 7 });
      const blank = demo.picture;
      assert.deepEqual([demo.readout, workers.started], [{ passed: 0, failed: 0 }, started]);

      const { passed, failed } = await run(demo);
      assert.ok(failed > 0 && passed + failed === checks);
      assert.match(demo.sentence, starter);
      assert.ok(demo.colors.includes("red"));

      assert.deepEqual(await run(demo, sessionOf(demo).lab.solution), { passed: checks, failed: 0 });
      assert.match(demo.sentence, /^Every answer is the same/);
      assert.ok(!demo.colors.includes("red") && demo.picture !== blank);
      assert.equal(workers.running, 0);
    });

    test("other right answers pass", async (t) => {
      inBrowser(t);
      const demo = openLab(t, scene);
      for (const code of right) {
        const readout = await run(demo, codeOf(demo, code));
        assert.deepEqual(readout, { passed: checks, failed: 0 }, `${codeOf(demo, code)}\n${demo.sentence}`);
      }
    });

    for (const [sentence, rows, ...spellings] of wrong) {
      test(`a wrong answer is told ${sentence}`, async (t) => {
        inBrowser(t);
        const demo = openLab(t, scene);
        for (const [at, code] of spellings.entries()) {
          assert.ok((await run(demo, codeOf(demo, code))).failed > 0, codeOf(demo, code));
          assert.match(demo.sentence, sentence, `${codeOf(demo, code)}\n${demo.sentence}`);
          if (rows && at === 0) assert.deepEqual(shown(demo), rows);
          assert.equal(demo.colors.includes("red"), shown(demo).length > 0, `${codeOf(demo, code)} is not marked`);
        }
        const english = demo.sentence;
        demo.set({ lang: "tr" });
        assert.notEqual(demo.sentence, english);
      });
    }

    test("with no mistakes, the imitation of a student gives the library's answers", (t) => {
      const { lab } = sessionOf(openLab(t, scene));
      for (const input of [...lab.checks.flatMap(([, inputs]) => inputs), ...lab.field]) {
        assert.deepEqual(lab.imitate(input, {}), lab.expected(input));
      }
    });
  });
}

describe("a lab's code", () => {
  async function attempt(t, code, scene = "cell") {
    inBrowser(t);
    const demo = openLab(t, scene);
    await run(demo, codeOf(demo, code));
    return demo;
  }

  test("that fails only in a crowd is shown the fewest items that make it fail", async (t) => {
    const demo = await attempt(t, gridWith(`if (!(cells[key]?.length > 2)) ${PUSH}`), "grid");
    assert.deepEqual(demo.readout, { passed: 5, failed: 1 });
    assert.equal(shown(demo)[0].match(/id:/g).length, 4);
  });

  for (const [what, code, sentence] of [
    ["a stray sign", "function cellOf(x, y) {\n  return [x y];\n}", /^Line 2: SyntaxError/],
    ["a brace too few", "function cellOf(x, y) {\n  if (x) {\n}", /^Line 3: SyntaxError: Unexpected end/],
    ["a brace too many", "function cellOf(x, y) {\n  }\n}\n\n\n", /^Line 3: SyntaxError: Unexpected token '}'/],
    ["an import", '\nimport { cellOf } from "spacepart";', /^Line 2: SyntaxError.*import/],
    [
      "an unknown name",
      "export {\n};\nfunction cellOf(x) {\n  return floor(x);\n}",
      /^Line 4: ReferenceError: floor.* Math\.floor\.$/,
    ],
    ["a bare hypot", "const cellOf = (x, y) => hypot(x, y);", /calls it Math\.hypot\.$/],
    ["a name used too early", "max; let max;", /before initialization\.$/],
    ["a throw at its top", '\n\nthrow new Error("{x} <b>");', /^Line 3: Error: \{x\} <b>\.$/],
    ["a thrown string", 'function cellOf() { throw "no"; }', /^no\.$/],
    ["endless recursion", "function cellOf() {\n  return cellOf();\n}", /^Line [12]: RangeError/],
    ["another name", "function cell(x, y) { return [0, 0]; }", /call cellOf, and your code has no function/],
    ["nothing in it", "", /call cellOf, and your code has no function/],
    ["an endless while", "function cellOf() {\n  // for (\n  while /* ( */ (true) {}\n}", /^Line 3: This loop/],
    ["an endless outer loop", "for (;;)\n  for (const a of [1, 2]) Symbol.for(')');", /^Line 1: This loop/],
    ["an endless inner loop", "for (let i = 0; i < 2; i++)\n  for (let j = 0; j < 2; i++) {}", /^Line 2: This loop/],
    ["a list that feeds its loop", "const all = [1];\nfor (const one of all) all.push(one);", /^Line 2: This loop/],
  ]) {
    test(`with ${what} gets a message, and stays as it was typed`, async (t) => {
      const demo = await attempt(t, code);
      assert.match(demo.sentence, sentence);
      assert.deepEqual(
        [demo.readout, sessionOf(demo).draft.code, workers.running],
        [{ passed: 0, failed: 4 }, code, 0],
      );
    });
  }

  test("is told how to spell a sign of mathematics, in both languages", async (t) => {
    const demo = await attempt(t, "");
    for (const [sign, spelling] of Object.entries({
      "≥": ">=",
      "≤": "<=",
      "≠": "!==",
      "·": "*",
      "×": "*",
      "²": "** 2",
    })) {
      demo.set({ lang: "en" });
      await run(demo, `/* ÷\n */ "√";\nconst cellOf = (x, y) => x${sign}y;`);
      assert.equal(demo.sentence, `Line 3: JavaScript has no sign “${sign}”. Write ${spelling} in its place.`);
      demo.set({ lang: "tr" });
      assert.equal(demo.sentence, `Satır 3: JavaScript’te “${sign}” işareti yoktur. Yerine ${spelling} yazın.`);
    }
  });

  test("that loops for ever on some inputs is shown the smallest of them", async (t) => {
    const demo = await attempt(t, cellWith("{ let n = 0; while (n * size !== at) n++; return n; }"));
    assert.deepEqual(shown(demo), ["cellOf(1, 0, 50)", "[0, 0]", "no answer"]);
  });

  test("may return or print what is huge or circular", async (t) => {
    const circular = "const all = []; all.push(all, { all });";
    for (const value of ["all", "Array(1e6).fill(all)", "(function* () { yield 1; yield* all; })()", "globalThis"]) {
      const demo = await attempt(
        t,
        `${circular} function buildGrid() { console.log(${value}); return ${value}; }`,
        "grid",
      );
      assert.match(demo.sentence, /another form/);
      assert.ok(shown(demo).every((text) => text.length < 250));
    }
  });

  test("shows what it printed on the failing input, up to eight lines", async (t) => {
    const printing = 'for (let i = 0; i < 99; i++) console.log("x is", x, { y });\n  return';
    const demo = await attempt(t, edit(["floor", "round"], ["return", printing]));
    assert.equal(shown(demo)[3], Array(8).fill("x is 25 {y: 0}").join("\n"));
  });

  test("is marked only for its latest run, and a run ends with its scene", async (t) => {
    const demo = await attempt(t, "");
    await Promise.all([run(demo, cellWith("0")), run(demo, sessionOf(demo).lab.solution)]);
    assert.deepEqual(demo.draw(), { passed: 4, failed: 0 });
    void run(demo);
    assert.deepEqual([demo.change({ scene: "grid" }), workers.running], [{ passed: 0, failed: 0 }, 0]);
  });

  test("is drawn for the input under the pointer once it is right", async (t) => {
    const demo = await attempt(t, cellWith("Math.floor(at / size)"));
    demo.hover(30, 40);
    assert.ok(demo.labels.includes("(-87, -37)"));
  });
});

test("a lab's task says what the checks take for granted", (t) => {
  for (const [scene, en, tr] of [
    ["grid", /`cellOf` is not defined/, /`cellOf` burada tanımlı değil/],
    ["candidates", /column 2, row 1/, /2\. sütun, 1\. satır.*içinde ya da sınırında/],
    ["hash", /`Map`.*`get\(key\)`.*`set\(key, list\)`/, /`Map`.*`get\(key\)`.*`set\(key, list\)`/],
  ]) {
    const { task } = sessionOf(openLab(t, scene)).lab;
    assert.match(task.en, en);
    assert.match(task.tr, tr);
  }
});

describe("a lab's draft", () => {
  test("outlives the scene, the language and Reset, and is in no link", async (t) => {
    inBrowser(t);
    const demo = openLab(t, "cell");
    await run(demo, "// mine");
    demo.change({ scene: "grid", lang: "tr" });
    assert.equal(sessionOf(demo).draft.code, sessionOf(demo).lab.starter);
    demo.state.reset();
    assert.deepEqual([demo.draw(), sessionOf(demo).draft.code], [{ passed: 0, failed: 0 }, "// mine"]);
    assert.doesNotMatch(JSON.stringify([demo.state.portable, demo.state.attributes, demo.state.save()]), /mine/);
  });

  test("can be brought back after starting over and taking the solution, in any order", (t) => {
    inBrowser(t);
    const session = sessionOf(openLab(t, "cell"));
    const { starter, solution } = session.lab;
    session.edit("// mine");
    for (const code of [starter, starter, solution, starter]) {
      session.replace(code);
      assert.deepEqual(session.draft, { code, before: "// mine" });
    }
    session.edit("// second");
    session.replace(session.draft.before);
    assert.deepEqual(session.draft, { code: "// mine", before: "// second" });
  });

  test("that is damaged gives way to the starter", (t) => {
    for (const text of ["{", "null", "7", '{"version":1,"code":3}']) {
      inBrowser(t, { "spacepart.lab.cell": text });
      const { draft, lab } = sessionOf(openLab(t, "cell"));
      assert.equal(draft.code, lab.starter);
    }
  });

  test("of a newer version is left as it is, and work goes on beside it or with no storage", (t) => {
    const newer = '{"version":2,"code":"// newer"}';
    const stored = inBrowser(t, { "spacepart.lab.quadrant": newer });
    const session = sessionOf(openLab(t, "quadrant"));
    assert.equal(session.draft.code, session.lab.starter);
    session.edit("// mine");
    assert.deepEqual(
      [stored, session.draft.code, session.isUnsaved],
      [{ "spacepart.lab.quadrant": newer }, "// mine", true],
    );

    delete globalThis.localStorage;
    session.edit("// later");
    assert.equal(sessionOf(openLab(t, "quadrant")).draft.code, "// later");

    const empty = inBrowser(t);
    session.edit("// stored");
    assert.deepEqual([Object.keys(empty), session.isUnsaved], [["spacepart.lab.quadrant"], false]);
  });
});
