// Harmless changes to the labs' solutions. Each takes a solution and gives other code that is as right.

import { transformSync } from "esbuild";
import { edit } from "./lab.mjs";

/** Puts a statement at the start of the lab's function, or of each method but the constructor. */
const atEachStart = (statement) => (code) =>
  code.replace(/^(function \w+| {2}(?:clear|insert|query))\((.*)\) \{/gm, (head, _, names) => head + statement(names));

const eachArgument = (change) =>
  atEachStart((names) => (names.match(/\w+/g) ?? []).map((name) => `${name} = ${change(name)};`).join(""));

const forOf = (rewrite) => (code) =>
  code.replace(/for \(const (.+?) of (.+)\)( \{)?$/gm, (_, item, list, brace = "") => rewrite(item, list) + brace);

/** These suit any lab. */
export const REWRITES = [
  atEachStart((names) => `console.log(${names});`),
  atEachStart(() => "console.log(this, arguments); console.table(this?.cells); console.dir([...arguments]);"),
  atEachStart((names) => `const text = JSON.stringify([${names}]); console.info(text);`),
  atEachStart(() => "console.group(); console.count(); console.assert(true); console.groupEnd();"),
  eachArgument((name) => `structuredClone(${name})`),
  eachArgument((name) => `JSON.parse(JSON.stringify(${name}))`),
  eachArgument((name) => `Object.freeze(${name})`),
  eachArgument((name) => `typeof ${name} !== "object" ? ${name} : ${name}.slice?.() ?? { ...${name} }`),
  forOf((item, list) => `for (const [, ${item}] of (${list}).entries())`),
  forOf((item, list) => `for (let all = ${list}, at = all.length; at--; ) for (const ${item} of [all[at]])`),
  forOf((item, list) => `for (const all of [${list}]) for (const at in all) for (const ${item} of [all[at]])`),
  (code) => code.replace(/for \(let (\w+) = (\w+); \w+ <= (\w+); \w+\+\+\)/g, "for (let $1 = $3; $1 > $2 - 1; --$1)"),
  (code) => code.replace(/(\w+) \+ "," \+ (\w+)/g, "[$1, $2].join()"),
  (code) => `${code.replaceAll("Math.floor", "down")}\nfunction down(n) { return Math.floor(n); }`,
  (code) => code.replaceAll("const ", "var "),
  (code) => code.replace(/;$/gm, ""),
  (code) => code.replaceAll("\n", "\r\n"),
  (code) => code.replace(/$/gm, " // for (x ≥ 2) ^ 2 “return” }"),
  (code) => `"use strict"\n${code.replace(/^function.*\{/m, '$& "use strict"')}`,
  (code) => code.replace(/^(function|class) /gm, "export $1 "),
  (code) => code.replace(/^function (\w+)(\(.*\))/m, "const $1 = $2 =>"),
  (code) => `const name = 1, self = 2, close = 3, postMessage = 4, probe = 5;\n${code}`,
  (code) => transformSync(code, { minify: true }).code,
  (code) => transformSync(code, { target: "es2015" }).code,
];

const instead = (code) => () => code;
const inQuery = (statement) => edit(["query(circle) {", `query(circle) { ${statement}`]);

export const OTHER_SOLUTIONS = {
  cell: [
    instead("const cellOf = (...all) => all.slice(0, 2).map((at) => -Math.ceil(-at / all[2]));"),
    instead("const cellOf = (x, y, s) => [x, y].map((at) => Math.trunc(at / s) - (at % s < 0));"),
    (code) => `${code}\nconsole.log(cellOf(10, 20, 50));`,
  ],
  grid: [
    edit([
      "const cells = {};",
      "const cells = {}; for (let c = -20; c < 20; c++) for (let r = -20; r < 20; r++) cells[[c, r]] = [];",
    ]),
    edit(["return cells", "return new Map(Object.entries(cells))"]),
    edit(["return cells", "return structuredClone(cells)"]),
    edit(["cells[key].push(id)", "cells[key] = [id, ...cells[key]]"]),
    edit(["push(id)", "push({ id, x, y })"]),
    instead(`const buildGrid = (points, size) => points.reduce((cells, p) => {
      const key = [p.x, p.y].map((at) => Math.floor(at / size)).join();
      return { ...cells, [key]: (cells[key] || []).concat(p.id) };
    }, {});`),
  ],
  candidates: [
    edit(
      ["const hits = [];", "const hits = []; cells = new Map(Object.entries(cells));"],
      ['[col + "," + row]', '.get(col + "," + row)'],
    ),
    edit(['cells[col + "," + row] ?? []', "cells.hasOwnProperty([col, row]) ? cells[[col, row]] : []"]),
    edit(["Math.hypot(p.x - x, p.y - y)", "Math.sqrt(Math.pow(p.x - x, 2) + Math.pow(p.y - y, 2))"]),
    edit(["{ candidates, hits }", "{ hits: Uint32Array.from(hits), candidates: candidates.values(), top }"]),
  ],
  quadrant: [
    instead("const quadrantOf = (x, y, cx, cy) => [[0, 1], [2, 3]][+(y >= cy)][+(x >= cx)];"),
    instead("const quadrantOf = (x, y, cx, cy) => (!(y < cy) << 1) | !(x < cx);"),
  ],
  overlap: [
    instead(
      'const overlaps = (a, b) => ["X", "Y"].every((k) => Math.min(a["max" + k], b["max" + k]) > Math.max(a["min" + k], b["min" + k]));',
    ),
    instead(`const on = (a0, a1, b0, b1) => Math.abs(a0 + a1 - b0 - b1) < a1 - a0 + b1 - b0;
      const overlaps = (a, b) => on(a.minX, a.maxX, b.minX, b.maxX) && on(a.minY, a.maxY, b.minY, b.maxY);`),
  ],
  hash: [
    inQuery("console.log(this.cells);"),
    inQuery("console.log(JSON.stringify([...this.cells]));"),
    inQuery("const snapshot = structuredClone(this.cells);"),
    inQuery('for (const [key, list] of this.cells) for (const b of list) console.log(key + ": " + b.x + ", " + b.y);'),
    inQuery("let total = 0; this.cells.forEach((list) => { total += list.length; }); console.log(total);"),
    inQuery('console.log("brute force gives", [...this.cells.values()].flat().filter((b) => touches(b, circle)));'),
    edit(["this.cells.set(key, list);", "this.cells.set(key, list); console.log(this.cells);"]),
    edit(
      ["push(ball)", "push({ ...ball })"],
      ["new Set()", "new Map()"],
      ["add(ball)", "set(ball.id, ball)"],
      ["[...found]", "found.values()"],
    ),
    edit(
      ["new Map()", "{}"],
      ["cells.clear()", "cells = {}"],
      [".get(key)", "[key]"],
      [".set(key, list)", "[key] = list"],
    ),
    edit(["this.cells", "this.#cells"], ["constructor", "#cells; constructor"]),
    edit(['col + "," + row', "col * 65536 + row"]),
    // A wider search is slower, but it is still local.
    edit(["keysUnder(circle)", "keysUnder({ ...circle, radius: circle.radius + this.size })"]),
    // Printing a generator must not use it up.
    edit(
      ["  keysUnder({", "  *keysUnder({"],
      ["keys.push", "yield "],
      [
        "for (const key of this.keysUnder(circle))",
        "const keys = this.keysUnder(circle); console.log(keys); for (const key of keys)",
      ],
    ),
    // Built at the first query after a change.
    edit(
      ["this.cells.clear();", "this.cells.clear(); this.waiting = [];"],
      ["insert(ball) {", "waiting = []; insert(ball) { this.waiting.push(ball); } store(ball) {"],
      ["query(circle) {", "query(circle) { for (const ball of this.waiting.splice(0)) this.store(ball);"],
    ),
    instead(`function SpatialHash(size) { this.size = size; this.clear(); }
      Object.assign(SpatialHash.prototype, {
        clear() { this.columns = []; },
        visit({ x, y, radius }, use) {
          let i = Math.floor((x - radius) / this.size);
          do {
            let j = Math.floor((y - radius) / this.size);
            while (j * this.size <= y + radius) use(((this.columns[i] ??= [])[j++] ??= []));
          } while (++i * this.size <= x + radius);
        },
        insert(ball) { this.visit(ball, (list) => list.push(ball)); },
        query(c) {
          const near = new Set();
          this.visit(c, (list) => list.forEach(near.add, near));
          return Array.from(near).filter((b) => (b.x - c.x) ** 2 + (b.y - c.y) ** 2 <= (b.radius + c.radius) ** 2);
        },
      });`),
  ],
};
