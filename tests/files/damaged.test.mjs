import assert from "node:assert/strict";
import { test } from "node:test";
import fc from "fast-check";
import { readConfirmed as read, source } from "./support.mjs";

const check = (property) => fc.assert(property, { seed: 6, numRuns: 300 });

const coordinate = fc.integer({ min: -1e6, max: 1e6 }).map((quarters) => quarters / 4);
const points = fc.array(fc.tuple(coordinate, coordinate), { minLength: 1, maxLength: 12 });
const delimiter = fc.constantFrom(",", ";", "\t", "|");
const quoted = (text) => `"${text.replaceAll('"', '""')}"`;

const WRITERS = [
  (rows) => `x,y\n${rows.join("\n")}`,
  (rows) => rows.map((row) => `"a;b";${row.join(";").replaceAll(".", ",")}`).join("\r\n"),
  (rows) => `minx miny maxx maxy\n${rows.map(([x, y]) => `${x} ${y} ${x + 1} ${y + 1}`).join("\n")}`,
  (rows) => `"x" "y" "radius"\n${rows.map(([x, y], at) => `"${at + 1}" ${x} ${y} 2`).join("\n")}`,
  (rows) => JSON.stringify(rows),
  (rows) => JSON.stringify(rows.flat()),
  (rows) => JSON.stringify({ rows: rows.map(([x, y]) => ({ x, y, w: 1, h: 2 })) }, null, 1),
  (rows) =>
    JSON.stringify({
      type: "FeatureCollection",
      features: rows.map((at) => ({ type: "Feature", geometry: { type: "LineString", coordinates: [at, [0, 0]] } })),
    }),
  (rows) => `id;wkt\n${rows.map(([x, y], id) => `${id};LINESTRING (${x} ${y}, 0 0)`).join("\n")}`,
  (rows) => rows.map((coordinates) => `\x1e${JSON.stringify({ type: "Point", coordinates })}\n`).join(""),
  (rows) => {
    const geometries = rows.map((_, arc) => ({ type: "LineString", arcs: [arc] }));
    const objects = { roads: { type: "GeometryCollection", geometries } };
    return JSON.stringify({ type: "Topology", objects, arcs: rows.map((at) => [at, [0, 0]]) });
  },
  (rows) => {
    const objects = rows.map(([x, y]) => ({ x, y, width: 1, height: 2, rotation: 30, gid: 1 }));
    return JSON.stringify({ tilewidth: 8, tilesets: [{ firstgid: 1 }], layers: [{ offsetx: 1, objects }] });
  },
];

function assertSound({ problem, account, items }) {
  const explained = [
    [source.PROBLEMS[problem?.code], problem?.facts],
    ...(account?.rejections ?? []).map(({ reason, facts }) => [source.FAULTS[reason], { column: "", ...facts }]),
  ];
  for (const [text, facts] of explained.slice(problem ? 0 : 1)) {
    for (const [, name] of `${text.en}${text.tr}`.matchAll(/\{(\w+)/g)) assert.ok(name in facts, text.en);
  }
  if (problem) return;
  // The library refuses NaN, huge numbers and inverted boxes.
  const index = source.load(new source.BruteForce(), items);
  assert.ok(index.size > 0);
  assert.equal(index.size, source.countOf(items));
  index.dispose();
}

test("any bytes give items that the library takes, or a message", () => {
  check(fc.property(fc.uint8Array({ maxLength: 200 }), (bytes) => assertSound(read(bytes))));
  check(fc.property(fc.json(), (json) => assertSound(read(json))));
});

test("so does a good file of any format with pieces cut out, put in or broken off", () => {
  const junk = fc.oneof(
    fc.constantFrom(...'",;\n\r\t[]{}:-.e\0\\', "null", "1e999", "1e-320", "9e99", "__proto__"),
    fc.string({ maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 5, 9999), junk), { minLength: 1, maxLength: 4 });
  const damage = (text, [place, cut, put]) => {
    const at = place % (text.length + 1);
    return text.slice(0, at) + put + text.slice(at + cut);
  };
  for (const write of WRITERS)
    check(fc.property(points, edits, (rows, all) => assertSound(read(all.reduce(damage, write(rows))))));
});

test("any labels, delimiter and line ending leave the numbers as they are", () => {
  const label = fc.string({ unit: fc.constantFrom(...'ab ,;|\t"\nş1.') });
  check(
    fc.property(points, label, delimiter, fc.constantFrom("\n", "\r\n"), (rows, text, between, end) => {
      const file = [["label", "x", "y"], ...rows.map((row) => [quoted(text), ...row])]
        .map((row) => row.join(between))
        .join(end);
      assert.deepEqual([...read(file).items.coordinates], rows.flat());
    }),
  );
});

test("each damaged row is listed by its line, and every other row is read", () => {
  const harm = fc.constantFrom(undefined, undefined, "", "n/a", "1..2", "Infinity", "1e101", '"5');
  check(
    fc.property(points, fc.infiniteStream(harm), delimiter, (rows, harms, between) => {
      const cells = rows.map(([x, y]) => [x, harms.next().value ?? y]);
      const { account, lines = [] } = read([["x", "y"], ...cells].map((row) => row.join(between)).join("\n"));
      const linesOf = (type) => cells.flatMap(([, y], at) => (typeof y === type ? at + 2 : []));
      assert.deepEqual([[...lines], [...account.rejectedLines]], [linesOf("number"), linesOf("string")]);
    }),
  );
});

test("the column finder finds known names among any others, in any order and case", () => {
  const others = fc.array(
    fc.constantFrom("id", "zip_code", "index", "year", "max", "", "x_error", "plateau", "__proto__", "(", "名前"),
  );
  const roles = fc.constantFrom(
    ["x", "y"],
    ["longitude", "latitude"],
    ["min_x", "min_y", "max_x", "max_y"],
    ["x", "y", "width", "height"],
    ["x", "y", "radius"],
  );
  const headers = fc
    .tuple(roles, others)
    .chain(([wanted, rest]) =>
      fc.tuple(
        fc.constant(wanted),
        fc.shuffledSubarray([...wanted, ...rest], { minLength: wanted.length + rest.length }),
      ),
    );
  check(
    fc.property(headers, fc.boolean(), ([wanted, header], upper) => {
      const { columns } = source.layoutByName(header.map((name) => (upper ? ` ${name.toUpperCase()}` : name)));
      assert.deepEqual(
        columns.map((column) => header[column]),
        wanted,
      );
    }),
  );
});

test("with damaged names or cells it gives distinct columns that exist, or none", () => {
  const cell = fc.oneof(fc.anything(), fc.constantFrom("x", "y", "lat lon", "x y", "w", "h", "1", "2,5"));
  check(
    fc.property(fc.array(cell), fc.array(fc.array(cell)), (header, sample) => {
      const names = header.map((name) => (typeof name === "string" ? name : ""));
      for (const layout of [source.layoutByName(header), source.findColumns({ names, sample })?.layout]) {
        const columns = layout?.columns ?? [];
        assert.equal(new Set(columns.filter((column) => column in header)).size, columns.length);
      }
    }),
  );
});
