import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import fc from "fast-check";
import { importSource } from "../../support/source.mjs";
import { reset } from "../support/demo.mjs";
import { codeOf, edit, inBrowser, openLab, run, sessionOf, workers } from "../support/lab.mjs";

const { ballsOf, rowsOf, wasExamined } = await importSource(
  ...["report", "labs/hash-inputs", "labs/hash-work"].map((name) => `demos/lab/${name}.ts`),
);

/** The input, the expected answer and the student's, and then what was printed. */
const shown = (demo) => rowsOf(demo.state.playback.current.stage, sessionOf(demo)).map(([, text]) => text);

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
// biome-ignore lint/suspicious/noTemplateCurlyInString: this is the mistake
const IN_PLAIN_QUOTES = '"${col},${row}"';
const keyed = (key) => edit(['col + "," + row', key]);
const hitIf = (condition) => edit(["Math.hypot(p.x - x, p.y - y) <= radius", condition]);
const OTHER_FORM = /^Your answer differs from the library’s\. Your code must return/;
const FLOOR = /^Line \d+: .* \/ .*size can be a fraction.*Math\.floor\.$/;
const CONSTANT = /same value, whatever the input/;
const UNRECOGNISED = /^Your answer differs from the library’s\. Trace/;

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
      cellWith("{ let n = Math.ceil(at / size) + 1; do n--; while (n * size > at)\n return n }"),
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
      [
        /column and the row are swapped/,
        ["cellOf(50, 0, 50)", "[1, 0]", "[0, 1]"],
        edit(["[column, row]", "[row, column]"]),
      ],
      [
        UNRECOGNISED,
        ["cellOf(1, 0, 50)", "[0, 0]", "[1, 0]"],
        cellWith("Math.ceil(at / size)"),
        cellWith("Math.floor(at / 50)"),
        cellWith("at === 25 ? 1 : Math.floor(at / size) /* Math.round */"),
      ],
      [FLOOR, undefined, cellWith("at / size"), edit(["Math.floor", ""]), edit(["Math.floor(x /", "(Math.floor(x) /"])],
      [/returns nothing/, ["cellOf(0, 0, 50)", "[0, 0]", "undefined"], edit(["return", ""])],
      [
        /^Your answer differs.*\[column, row\]/,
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
        /list was never created/,
        ["buildGrid([{id: 7, x: 20, y: 20}], 50)", '{"0,0": [7]}', "no answer"],
        gridWith("cells[key].push(p.id);"),
        gridWith("cells.get(key).push(p);", "", "const cells = new Map();"),
        gridWith("cells[key] = p.id;"),
        gridWith("cells[key] = p;", "let cells = {};", ""),
      ],
      [
        /replaces the cell’s old one/,
        ["buildGrid([{id: 7, x: 10, y: 20}, {id: 0, x: 40, y: 40}], 50)", '{"0,0": [0, 7]}', '{"0,0": [0]}'],
        gridWith("cells[key] = [p.id];"),
        gridWith("cells[key] = []; cells[key].push(p);"),
      ],
      [
        /stale entry/,
        [
          "buildGrid([{id: 7, x: 20, y: 20}], 50)\nbuildGrid([{id: 7, x: 70, y: 20}], 50)",
          '{"1,0": [7]}',
          '{"0,0": [7], "1,0": [7]}',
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
      [FLOOR, undefined, edit(["Math.floor", ""]), edit(["Math.floor(y", "(y"])],
      [
        /^Line 7: In JavaScript, column, row gives only the value after the comma/,
        undefined,
        edit(["[key]", "[column, row]"]),
      ],
      [/^Line 7: cells\.key does not use .* Write cells\[key\]\.$/, undefined, edit(["[key]", ".key"])],
      [/"key" is the same text every time/, undefined, edit(["[key]", '["key"]'])],
      [
        UNRECOGNISED,
        ["buildGrid([{id: 7, x: 20, y: 20}], 50)", '{"0,0": [7]}', '{"0,0": [0]}'],
        edit(["{ id, x, y } of points", "[id, { x, y }] of points.entries()"]),
        gridWith("(cells[key] ??= []).push(points.indexOf(p));"),
        gridWith("if (p.id) (cells[key] ??= []).push(p.id);"),
      ],
      [
        OTHER_FORM,
        undefined,
        edit(['","', '", "']),
        edit(['column + "," + row', "column + row"]),
        "const buildGrid = (points) => points;",
      ],
      [/swapped in the key/, undefined, edit(['column + "," + row', 'row + "," + column'])],
      [
        /^Line \d+: for…in does not give the items/,
        undefined,
        gridWith(PUSH).replace("const p of", "p in"),
        edit([" of ", " in "]),
      ],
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
          'search({"0,0": [{id: 7, x: 25, y: 25}]}, 25, 25, 20, 50)',
          "{candidates: [7], hits: [7]}",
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
        /treat every candidate as a hit/,
        [
          'search({"0,0": [{id: 7, x: 45, y: 45}]}, 20, 20, 15, 50)',
          "{candidates: [7], hits: []}",
          "{candidates: [7], hits: [7]}",
        ],
        edit(["<= radius", "<= 1e9"]),
        edit(["candidates, hits }", "candidates, hits: candidates }"]),
      ],
      [/^Line \d+: TypeError[^.]*\.$/, undefined, edit(['[col + "," + row] ?? []', "[col + row]"])],
      [/swapped in the key/, undefined, keyed('row + "," + col')],
      [/^Line \d+: for…in does not give the items/, undefined, edit([" of ", " in "])],
      [/\^ does not raise to a power/, undefined, hitIf("(p.x - x) ^ 2 + (p.y - y) ^ 2 <= radius ^ 2")],
      [
        /one side of the comparison is squared/,
        undefined,
        hitIf("(p.x - x) ** 2 + (p.y - y) ** 2 <= radius"),
        edit(["<= radius", "<= radius ** 2"]),
      ],
      [FLOOR, undefined, edit(["Math.floor", ""])],
      [/col, row gives only the value after the comma/, undefined, keyed("col, row")],
      [/is the same text every time/, undefined, keyed('"col,row"'), keyed(IN_PLAIN_QUOTES)],
      [/only the hits/, undefined, edit(["{ candidates,", "{ candidates: hits,"])],
      [/never a hit/, undefined, edit(["hits.push(p.id)", ""])],
      [/just touches/, undefined, edit(["<= radius)", "< radius) // d^2 ≤ r²"])],
      [/fixed number of cells/, undefined, edit([" radius);", " size);"]), edit([" radius);", " 0);"])],
      [/truncate towards zero/, undefined, edit(["floor", "trunc"])],
      [UNRECOGNISED, undefined, edit(["Math.hypot(", "Math.max("]), edit(["<= radius", "<= radius * radius / 19"])],
      [OTHER_FORM, undefined, edit(["{ candidates, hits }", "hits"])],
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
        /point on a centre line/,
        ["quadrantOf(0, 4, 8, 4)", "2", "0"],
        edit([">=", ">"]),
        edit(["x >=", "x >"]),
        quadrantWith(
          "if (x < cx && y < cy) return 0; if (x > cx && y < cy) return 1; if (x < cx && y > cy) return 2; if (x > cx && y > cy) return 3;",
        ),
      ],
      [
        /1 and 2 are swapped/,
        undefined,
        quadrantWith("return 2 * (x >= cx) + (y >= cy);"),
        quadrantWith("return 2 * (x > cx) + (y > cy);"),
      ],
      [/y axis points down/, undefined, edit(["y >=", "y <"]), edit(["y >=", "y <="])],
      [
        UNRECOGNISED,
        undefined,
        quadrantWith("return Number(x >= cx);"),
        quadrantWith("return (x >= 8) + 2 * (y >= 4);"),
        quadrantWith("return (x > cx - 1) + 2 * (y > cy - 1);"),
      ],
      [OTHER_FORM, undefined, quadrantWith('return "0";')],
    ],
  },
  overlap: {
    checks: 4,
    starter: /check only one axis/,
    right: [
      overlapWith("!(a.maxX <= b.minX || b.maxX <= a.minX || a.maxY <= b.minY || b.maxY <= a.minY)"),
      overlapWith(`(${ON_X}) & (${ON_Y})`),
      overlapWith(`{ const both = ${ON_X} && ${ON_Y}; a.minX = b.maxY = NaN; return both; }`),
    ],
    wrong: [
      [
        /check only one axis/,
        ["overlaps({minX: 0, minY: 0, maxX: 1, maxY: 1}, {minX: 0, minY: 2, maxX: 1, maxY: 3})", "false", "true"],
        overlapWith(ON_X),
        overlapWith(ON_Y),
        overlapWith("a.minX <= b.maxX && b.minX <= a.maxX"),
      ],
      [/accepts an overlap on either axis/, undefined, overlapWith(`(${ON_X}) || (${ON_Y})`)],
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
      readFileSync(new URL("../../../web/kit/plain/spatial-hash.js", import.meta.url), "utf8"),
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
        /only in the cell of its centre/,
        [
          "new SpatialHash(50)\ninsert({id: 7, x: 75, y: 75, radius: 60})\nquery({x: 135, y: 70, radius: 10})",
          "[{id: 7, …}]",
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
          "new SpatialHash(50)\ninsert({id: 7, x: 53, y: 22, radius: 8})\nquery({x: 50, y: 25, radius: 20})",
          "[{id: 7, …}]",
          "[{id: 7, …}, {id: 7, …}]",
        ],
        edit(...AS_LIST),
        edit(["add(ball)", "add({ ...ball })"]),
        // Brackets alone work, and are not blamed.
        edit(...AS_LIST, SET_BY_BRACKETS, GET_BY_BRACKETS, ["this.cells.clear()", "this.cells = new Map()"]),
      ],
      [
        /treat every candidate as a hit/,
        undefined,
        edit(["touches(ball, circle)", "true"]),
        edit(["touches(ball, circle)", "true"], BY_CENTRE, ...AS_LIST),
      ],
      [
        /stale entry/,
        [
          "new SpatialHash(50)\ninsert({id: 7, x: 30, y: 22, radius: 8})\nclear()\nquery({x: 25, y: 25, radius: 20})",
          "[]",
          "[{id: 7, …}]",
        ],
        edit(["this.cells.clear();", ""]),
      ],
      [/list was never created/, undefined, edit(["list = this.cells.get(key) ?? []", "list = this.cells.get(key)"])],
      [/empty cell is not in the dictionary/, undefined, edit(["?? [])", ")"]), edit([" ?? []", ""])],
      [
        /one cell short/,
        undefined,
        edit(["<= right", "< right"], ["<= bottom", "< bottom"]),
        edit(["<= bottom", "< bottom"]),
      ],
      [/just touches/, undefined, edit(["<=\n", "<\n"])],
      [
        /tests a ball that is many cells away, as brute force/,
        undefined,
        LIST_OF_ALL,
        edit(["this.keysUnder(circle)", "this.cells.keys()"]),
        ...["{ ...ball }", "structuredClone(ball)", "JSON.parse(JSON.stringify(ball))"].map((copy) =>
          LIST_OF_ALL.replace("push(ball)", `push(${copy})`),
        ),
        LIST_OF_ALL.replace("return this", "console.log(c); return this"),
        `class SpatialHash {
          constructor() { this.clear(); }
          clear() { this.rows = []; }
          insert({ id, x, y, radius: r }) { this.rows.push([id, x - r, x + r, ...Float32Array.of(x, y, r)]); }
          query(c) {
            const near = this.rows.filter(([, from, to]) => from <= c.x + c.radius && to >= c.x - c.radius);
            return near.filter(([, , , x, y, r]) => Math.hypot(x - c.x, y - c.y) <= r + c.radius).map(([id]) => id);
          }
        }`,
      ],
      [/with this cell size, query tests a ball/, undefined, edit([" / this.size", ""]), edit(["/ this.size", "/ 50"])],
      [
        /takes [\d,]+ loop iterations and function calls/,
        undefined,
        edit([
          "this.keysUnder(circle)",
          "[...this.cells.keys()].filter((key) => this.keysUnder(circle).includes(key))",
        ]),
      ],
      [/get the same key/, undefined, ...["col + row", "col - row", "String(col) + row"].map(keyed)],
      [
        /^Line \d+: ReferenceError.* so write this\.(keysUnder|cells|size)\.$/,
        undefined,
        ...["keysUnder", "cells.", "size)"].map((name) => edit([`this.${name}`, name])),
      ],
      [/^Line 7: ReferenceError: size is not defined\.$/, undefined, edit(["constructor(size)", "constructor()"])],
      [
        /^Line \d+: for…in does not give the items of a list\. Write for…of: for \(const key of this/,
        undefined,
        edit(["key of", "key in"]),
        edit([" of ", " in "]),
        edit(["of this.keysUnder(circle)", "in this.keysUnder(circle)"]),
      ],
      [
        /takes one object.* Write this\.keysUnder\(\{ x: ball\.x, y: ball\.y, radius: ball\.radius \}\)\.$/,
        undefined,
        edit(["keysUnder(ball)", "keysUnder(ball.x, ball.y, ball.radius)"]),
        (code) => code.replace(/keysUnder\((\w+)\)/g, "keysUnder($1.x, $1.y, $1.radius)"),
      ],
      [/is the same text every time/, undefined, ...['"col,row"', "`col, row`", IN_PLAIN_QUOTES].map(keyed)],
      [FLOOR, undefined, edit(["Math.floor", ""])],
      [
        /^Line \d+: TypeError[^.]*(\.\w[^.]*)*\.$/,
        undefined,
        edit(["return keys;", ""]),
        edit(["this.cells = new Map();", ""]),
      ],
      [/cells\.get\(key\) and/, undefined, edit(SET_BY_BRACKETS, GET_BY_BRACKETS), edit(GET_BY_BRACKETS)],
      [/^Line 2: Your code reads x from 7, which is not an object/, undefined, edit(["push(ball)", "push(ball.id)"])],
      [/a different key/, undefined, keyed("[col, row]")],
      [/call clear, but your code has no function/, [], edit(["  clear() {", "  reset() {"])],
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
      assert.match(demo.sentence, /^All your answers match/);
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
    ["a stray name", "function cellOf(x, y) {\n  return [x y];\n}", /^Line 2: SyntaxError: “y” is not expected/],
    ["a brace too few", "function cellOf(x, y) {\n  if (x) {\n}\n\n", /^Line 3: SyntaxError: the code ends/],
    ["a brace too many", "function cellOf(x, y) {\n  }\n}\n\n\n", /^Line 3: SyntaxError: “}” is not/],
    ["a name declared twice", "let a;\nlet a;", /^Line 2: SyntaxError: Identifier 'a' has already been declared\.$/],
    ["a return after its brace", "function cellOf() {\n}\nreturn [0, 0];", /^Line 3: This return is outside any/],
    ["a return between methods", "class A {\n  b() {}\n  return [...c];\n}", /^Line 3: This return is outside any/],
    ["a name returned between methods", "class A {\n  b() {}\n  return c;\n}", /^Line 3: This return is outside any/],
    ["a return of nonsense", "function cellOf() {\n  return ...x;\n}", /^Line 2: SyntaxError/],
    ["an import", '\nimport { cellOf } from "spacepart";', /^Line 2: A lab cannot import/],
    ["a misspelt name", "const cellOf = (x, y, size) => x / sise;", /^Line 1: ReferenceError: sise is not defined\.$/],
    ["a variable that Math has too", "const cellOf = (x) => x / max;", /max is not defined\.$/],
    [
      "an unknown name",
      "export {\n};\nfunction cellOf(x) {\n  return floor(x);\n}",
      /^Line 4: ReferenceError: floor.* Math\.floor\.$/,
    ],
    ["a bare hypot", "const cellOf = (x, y) => hypot(x, y);", /calls it Math\.hypot\.$/],
    ["a name used too early", "max; let max;", /before initialization\.$/],
    ["a throw at its top", '\n\nthrow new Error("{x} <b>");', /^Line 3: Error: \{x\} <b>\.$/],
    ["a thrown string", 'function cellOf() {\n  throw "boom";\n}', /^Line 2: Your code throws "boom"\.$/],
    ["a thrown null", "function cellOf() { throw null; }", /^Line 1: Your code throws null\.$/],
    ["endless recursion", "function cellOf() {\n  return cellOf();\n}", /^Line [12]: RangeError/],
    ["another name", "function cell(x, y) { return [0, 0]; }", /call cellOf, but your code has no function/],
    ["nothing in it", "", /call cellOf, but your code has no function/],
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

  test("that throws where a usual mistake would show is not told of that mistake", async (t) => {
    for (const thrown of ['"boom"', 'new Error("boom")']) {
      const demo = await attempt(
        t,
        edit(["const right", `if (x === centerX) throw ${thrown}; const right`]),
        "quadrant",
      );
      assert.match(demo.sentence, /^Line 2: [^.]*boom"?\.$/);
    }
  });

  test("is not blamed for a for…in, a division or a text that is harmless", async (t) => {
    const harmless = 'for (const at in [1]) "x,y" + at / 2 ^ 2; return';
    const demo = await attempt(t, edit(["floor", "ceil"], ["return", harmless]));
    assert.match(demo.sentence, UNRECOGNISED);
  });

  test("is seen to examine just the balls in the circle's cells, also if it copies them", async (t) => {
    const cells = (size, { x, y, radius }) =>
      [x, y].map((at) => [at - radius, at + radius].map((side) => Math.floor(side / size)));
    for (const copy of ["ball", "structuredClone(ball)"]) {
      const demo = await attempt(t, edit(["insert(ball) {", `insert(ball) { ball = ${copy};`]), "hash");
      for (const { input, outcome } of sessionOf(demo).marks.trials) {
        const under = cells(input.size, input);
        for (const ball of ballsOf(input)) {
          const isNear = cells(input.size, ball).every(
            ([from, to], axis) => from <= under[axis][1] && to >= under[axis][0],
          );
          assert.equal(wasExamined(ball, input, outcome), isNear, JSON.stringify([ball, input.x, input.y]));
        }
      }
    }
  });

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
      assert.equal(
        demo.sentence,
        `Line 3: JavaScript does not use the symbol “${sign}”. Write ${spelling} in its place.`,
      );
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
      assert.match(demo.sentence, OTHER_FORM);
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
    ["candidates", /column 2, row 1/, /2\. sütun ve 1\. satır.*içinde ya da sınırında/],
    ["hash", /`Map`.*`get\(key\)`.*`set\(key, list\)`/, /`Map`.*`get\(key\)`.*`set\(key, list\)`/],
  ]) {
    const { task } = sessionOf(openLab(t, scene)).lab;
    assert.match(task.en, en);
    assert.match(task.tr, tr);
  }
});

describe("a lab's marks", () => {
  const NONE = { passed: 0, failed: 0 };

  test("go when other code takes the place of what ran, also during the run", async (t) => {
    inBrowser(t);
    const demo = openLab(t, "hash");
    const [session, blank] = [sessionOf(demo), demo.screen];
    const { starter, solution } = session.lab;
    for (const code of [solution, solution.replace("<= right", "< right")]) {
      await run(demo, code);
      session.replace(starter);
      demo.draw();
      assert.deepEqual(demo.screen, blank);
    }
    void run(demo, solution);
    session.replace(starter);
    await run(openLab(t, "cell"));
    assert.deepEqual([demo.draw(), session.isRunning, workers.running], [NONE, false, 0]);
  });

  test("count only for the very code that ran, though a failure stays in view during an edit", async (t) => {
    inBrowser(t);
    const demo = openLab(t, "cell");
    const [session, otherWindow] = [demo, openLab(t, "cell")].map(sessionOf);
    await run(demo);
    const rows = shown(demo);
    session.edit(session.lab.solution);
    assert.deepEqual([demo.draw(), shown(demo)], [NONE, rows]);
    assert.match(demo.sentence, /^The code has changed.*round to the nearest/);
    const passed = await run(demo);
    otherWindow.edit("// broken");
    assert.deepEqual(demo.draw(), NONE);
    assert.match(demo.sentence, /^Edit the code, then press Run/);
    session.edit(session.lab.solution);
    assert.deepEqual(demo.draw(), passed);
  });
});

describe("a lab's draft", () => {
  const earlierOf = (session) => session.earlier.map(({ code }) => code);

  test("outlives the scene, the language and Reset, and is in no link", async (t) => {
    inBrowser(t);
    const demo = openLab(t, "cell");
    await run(demo, "// mine");
    demo.change({ scene: "grid", lang: "tr" });
    assert.equal(sessionOf(demo).draft.code, sessionOf(demo).lab.starter);
    reset(demo.state);
    assert.deepEqual([demo.draw(), sessionOf(demo).draft.code], [{ passed: 0, failed: 0 }, "// mine"]);
    assert.doesNotMatch(JSON.stringify([demo.link, demo.state.attributes]), /mine/);
  });

  test("is kept as a version through starting over, the solution and any edits between them", (t) => {
    inBrowser(t);
    const session = sessionOf(openLab(t, "cell"));
    const { starter, solution } = session.lab;
    session.edit(`${starter}// mine`);
    session.replace(starter);
    session.edit(`${starter} `);
    session.replace(starter);
    assert.deepEqual(earlierOf(session), [`${starter}// mine`]);
    session.replace(solution);
    session.edit(`${solution}// theirs`);
    session.replace(starter);
    assert.deepEqual(earlierOf(sessionOf(openLab(t, "cell"))), [`${solution}// theirs`, `${starter}// mine`]);
  });

  test("is kept when it is pasted over or deleted a letter at a time, but not for ordinary typing", (t) => {
    inBrowser(t);
    const session = sessionOf(openLab(t, "quadrant"));
    const mine = session.lab.solution;
    const type = (text) => [...text].forEach((letter) => void session.edit(session.draft.code + letter));
    const backspace = (count) => Array.from({ length: count }, () => session.edit(session.draft.code.slice(0, -1)));
    session.edit("");
    type(`${mine}oops`);
    backspace(4);
    type(" ");
    assert.deepEqual(earlierOf(session), []);
    backspace(mine.length + 1);
    assert.deepEqual(earlierOf(session), [`${mine} `]);
    type(mine);
    session.edit("x".repeat(500));
    assert.deepEqual(earlierOf(session), [mine, `${mine} `]);
  });

  test("that has passed is kept, and says so", async (t) => {
    inBrowser(t);
    const demo = openLab(t, "cell");
    const session = sessionOf(demo);
    await run(demo, session.lab.solution);
    await run(demo, session.lab.solution.replace("floor", "ceil"));
    assert.deepEqual(
      session.earlier.map(({ code, passed }) => [code, passed]),
      [[session.lab.solution, true]],
    );
  });

  test("loses nothing that was replaced, in any history of two windows", (t) => {
    const actions = fc.array(fc.tuple(fc.nat(1), fc.nat(4), fc.nat(99)), { maxLength: 40 });
    inBrowser(t);
    const sessions = [0, 1].map(() => sessionOf(openLab(t, "grid")));
    const { starter, solution } = sessions[0].lab;
    const holds = fc.property(actions, (history) => {
      localStorage.setItem("spacepart.lab.grid", "");
      const written = new Set();
      for (const [window, action, pick] of history) {
        const session = sessions[window];
        const { code, earlier } = session.draft;
        if (action > 1 && code.trim() !== starter.trim()) written.add(code);
        if (action < 2) session.edit(code + [" ", `// ${pick}`][action]);
        else session.replace([starter, solution, earlier[pick % earlier.length]?.code ?? starter][action - 2]);
        const within = [session.draft.code, ...earlierOf(sessions[1 - window])];
        assert.deepEqual(
          [...written].filter((one) => !within.includes(one)),
          [],
        );
      }
    });
    fc.assert(holds, { seed: 1, numRuns: 50 });
  });

  test("keeps what is stored when the storage is full, and says that the rest is not", (t) => {
    const stored = inBrowser(t);
    const session = sessionOf(openLab(t, "overlap"));
    session.edit("// mine");
    const [before, { setItem }] = [{ ...stored }, localStorage];
    localStorage.setItem = () => assert.fail("full");
    session.replace(session.lab.starter);
    assert.deepEqual([stored, earlierOf(session), session.isUnsaved], [before, ["// mine"], true]);
    localStorage.setItem = setItem;
    session.edit("// more");
    assert.deepEqual([earlierOf(session), session.isUnsaved], [["// mine"], false]);
  });

  test("that is damaged gives way to the starter", (t) => {
    for (const text of ["{", "null", "7", '{"version":1,"code":3}', '{"version":2,"earlier":[null,{"code":3}]}']) {
      inBrowser(t, { "spacepart.lab.cell": text });
      const { draft, lab } = sessionOf(openLab(t, "cell"));
      assert.deepEqual(draft, { code: lab.starter, earlier: [] });
    }
  });

  test("of a newer version is left as it is, and work goes on beside it or with no storage", (t) => {
    const newer = '{"version":3,"code":"// newer"}';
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
