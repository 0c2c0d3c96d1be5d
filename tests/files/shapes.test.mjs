// Formats whose rows are shapes: GeoJSON, WKT, TopoJSON, Tiled and COCO.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { read, realFile, source } from "./support.mjs";

const readJson = (value, choices) => read(JSON.stringify(value), choices);
const readReal = (name, choices) => read(readFileSync(realFile(name)), choices);
const boxesIn = ({ items }) =>
  Array.from({ length: source.countOf(items) }, (_, id) => Object.values(source.boxOf(items, id)));
const reasonsIn = ({ account }) => account.rejections.map(({ line, reason }) => [line, reason]);
const feature = (geometry) => ({ type: "Feature", properties: { x: 7, y: 7 }, geometry });
const collection = (geometries) => ({ type: "FeatureCollection", features: geometries.map(feature) });
/** "1 2, 3 4" */
const positions = (text) => text.split(", ").map((pair) => pair.split(" ").map(Number));

describe("GeoJSON and WKT", () => {
  const ring = "1 2, 5 3, 2 8, 1 2";
  const point = { type: "Point", coordinates: [0, 9] };
  const polygon = { type: "Polygon", coordinates: [positions(ring)] };

  test("earthquakes.json gives 1,707 points, north up", () => {
    const { items, account } = readReal("earthquakes.json");
    assert.deepEqual([source.countOf(items), items.stride, account.layout.axes], [1707, 2, "up"]);
    assert.deepEqual([...items.coordinates.subarray(0, 2), account.rejections], [-118.6671667, 34.4945, []]);
  });

  test("a shape is the box round it, and a MultiPoint is its points, however the file is written", () => {
    const geometries = [
      point,
      polygon,
      { type: "MultiPoint", coordinates: positions("3 4, -5 6") },
      { type: "GeometryCollection", geometries: [point, polygon] },
    ];
    const texts = [
      "POINT(0 9)",
      `POLYGON ((${ring}))`,
      "MULTIPOINT ((3 4), (-5e0 6))",
      `GEOMETRYCOLLECTION (POINT (0 9), POLYGON ((${ring})))`,
    ];
    for (const file of [
      JSON.stringify(collection(geometries)),
      JSON.stringify({ type: "GeometryCollection", geometries }),
      JSON.stringify(texts.map((shape) => ({ shape }))),
      `name,people,area,WKT\n${texts.map((text) => `a,5,6,"${text}"`).join("\n")}`,
      `name;people;geom\n${texts.map((text) => `a;5;${text}`).join("\n")}`,
      `name,geom,people\n${texts.map((text) => `a,${text},5`).join("\n")}`,
      `WKT\n${texts.map((text) => `"${text}"`).join("\n")}`,
      texts.join("\n"),
    ]) {
      assert.deepEqual(boxesIn(read(file)).join(" "), "0,9,0,9 1,2,5,8 3,4,3,4 -5,6,-5,6 0,2,5,9", file);
    }
  });

  test("WKT that is empty, cut short or no WKT is listed", () => {
    const reading = read("id;wkt\n1;POINT (1 2)\n2;POINT EMPTY\n3;\n4;POLYGON ((1 2, 3 4\n5;POINT (1)\n6;n/a");
    assert.deepEqual(
      reasonsIn(reading).join(" "),
      "3,noGeometry 4,noGeometry 5,damagedGeometry 6,damagedGeometry 7,damagedGeometry",
    );
  });

  test("any WKT with straight edges is read, and what is not supported is named", () => {
    const cells = [
      `MULTISURFACE (((${ring})))`,
      `CURVEPOLYGON (COMPOUNDCURVE ((${ring})))`,
      "MULTISURFACE (CURVEPOLYGON (CIRCULARSTRING (0 0, 4 0, 0 0)))",
      "GEOMETRYCOLLECTION (POINT (1 2), CIRCULARSTRING (0 0, 1 1, 2 0))",
      "0101000000000000000000F03F0000000000000040",
      "BOX(1 2,5 8)",
    ];
    const reading = read(`name,geom\n${cells.map((cell) => `a,"${cell}"`).join("\n")}`);
    assert.equal(boxesIn(reading).join(" "), "1,2,5,8 1,2,5,8");
    assert.deepEqual(
      reading.account.rejections.map(({ reason, facts }) => `${reason} ${facts.type}`),
      ["CIRCULARSTRING", "CIRCULARSTRING", "WKB", "BOX"].map((type) => `unsupportedGeometry ${type}`),
    );
    assert.deepEqual(reasonsIn(read(`name,geom\na,${cells[4]}`)), [[2, "unsupportedGeometry"]]);
  });

  test("several collections give all their members", () => {
    const points = [1, 2, 3, 4].map((x) => ({ type: "Point", coordinates: [x, 0] }));
    const halves = [points.slice(0, 2), points.slice(2)];
    const sequence = (texts, start) => texts.map((text) => `${start}${JSON.stringify(text)}\n`).join("");
    for (const file of [
      sequence(halves.map(collection), "\x1e"),
      sequence([collection(halves[0]), ...halves[1].map(feature)], ""),
      sequence(
        halves.map((geometries) => ({ type: "GeometryCollection", geometries })),
        "\x1e",
      ),
      JSON.stringify(halves.map(collection)),
      JSON.stringify({ type: "FeatureCollection", features: halves.map(collection) }),
    ]) {
      assert.deepEqual([...read(file).items.coordinates], [1, 0, 2, 0, 3, 0, 4, 0], file);
    }
    assert.deepEqual([...read(sequence(halves.map(collection), "")).lines], [1, 1, 2, 2]);
  });

  test("the first thousand geometries may be missing", () => {
    const geometries = [...Array(1000).fill(null), polygon, ...Array(1000).fill(null)];
    for (const file of [
      JSON.stringify(collection(geometries)),
      geometries.map((geometry) => JSON.stringify(feature(geometry))).join("\n"),
      `people,area,geometry\n${geometries.map((given) => (given ? `5,6,"POLYGON ((${ring}))"` : "5,6,")).join("\n")}`,
    ]) {
      const reading = read(file);
      assert.deepEqual([boxesIn(reading), reading.account.rejectedLines.length], [[[1, 2, 5, 8]], 2000]);
    }
  });

  test("a shape cut at the 180th meridian is remarked on, unless the coordinates are not degrees", () => {
    const cut = {
      type: "MultiPolygon",
      coordinates: [[positions("177 -17, 180 -17, 180 -16")], [positions("-180 -17, -179 -17, -180 -16")]],
    };
    assert.deepEqual(readJson(collection([polygon, cut])).account.cutLines, [2]);
    assert.deepEqual(readJson(collection([{ type: "Point", coordinates: [0, 500] }, cut])).account.cutLines, []);
  });
});

describe("TopoJSON", () => {
  test("londonBoroughs.json gives 33 boxes, which fill Greater London", () => {
    const { items, account } = readReal("londonBoroughs.json");
    assert.deepEqual([source.countOf(items), items.stride, account.rejections], [33, 4, []]);
    assert.deepEqual(
      Object.values(items.bounds).map((value) => value.toFixed(1)),
      ["-0.5", "51.3", "0.3", "51.7"],
    );
  });

  test("with several objects the user chooses", () => {
    const { problem, account } = readReal("world-110m.json");
    assert.equal(problem.code, "unconfirmed");
    assert.deepEqual(
      account.lists.map(({ name, size }) => `${name} ${size}`),
      ["countries 177", "land 1"],
    );
    // Antarctica, Fiji and Russia.
    assert.equal(readReal("world-110m.json", { confirmed: true }).account.cutLines.length, 3);
    assert.equal(boxesIn(readReal("world-110m.json", { list: 1 })).length, 1);
  });

  test("a collection inside an object is one item among the others", () => {
    const [a, b, c, d] = positions("1 2, 3 4, 5 6, 7 8").map((coordinates) => ({ type: "Point", coordinates }));
    const of = (...geometries) => ({ type: "GeometryCollection", geometries });
    const reading = readJson({ type: "Topology", arcs: [], objects: { things: of(of(a, b), c, d) } });
    assert.equal(boxesIn(reading).join(" "), "1,2,3,4 5,6,5,6 7,8,7,8");
  });

  test("arcs are added up and scaled, and a geometry whose arc is missing fails alone", () => {
    const geometries = [{ type: "LineString", arcs: [0] }, { type: "LineString", arcs: [7] }, { type: null }];
    const reading = readJson({
      type: "Topology",
      transform: { scale: [2, 3], translate: [10, 20] },
      arcs: [positions("1 1, 2 0, 0 3")],
      objects: { roads: { type: "GeometryCollection", geometries } },
    });
    assert.deepEqual(boxesIn(reading), [[12, 23, 16, 32]]);
    assert.deepEqual(reasonsIn(reading).join(" "), "2,damagedGeometry 3,noGeometry");
  });
});

describe("Tiled", () => {
  const ground = { type: "tilelayer", name: "ground", x: 0, y: 0, width: 2, height: 1, data: [1, 2] };
  const layer = (name, objects, rest) => ({ type: "objectgroup", name, x: 0, y: 0, objects, ...rest });
  const tilesets = [
    { firstgid: 1 },
    { firstgid: 50, objectalignment: "center" },
    {
      firstgid: 60,
      tilewidth: 40,
      tileheight: 10,
      tileoffset: { x: -32, y: 16 },
      tiles: [{ id: 1, imagewidth: 20, imageheight: 20 }],
    },
    { firstgid: 70, source: "trees.tsx" },
  ];
  const map = (...layers) => ({
    type: "map",
    tilewidth: 16,
    orientation: "orthogonal",
    tilesets,
    layers: [ground, ...layers],
  });
  const object = (rest) => ({ id: 1, x: 100, y: 200, width: 40, height: 10, rotation: 0, ...rest });
  const corners = [
    { x: 0, y: 0 },
    { x: -5, y: 7 },
    { x: 3, y: -2 },
  ];

  test("40 rectangles give 40 boxes, with y down", () => {
    const reading = readJson(
      map(
        layer(
          "walls",
          Array.from({ length: 40 }, (_, x) => object({ x })),
        ),
      ),
    );
    assert.deepEqual(
      boxesIn(reading),
      Array.from({ length: 40 }, (_, x) => [x, 200, x + 40, 210]),
    );
    assert.equal(reading.account.layout.axes, "down");
  });

  for (const [name, fields, box] of [
    ["a rectangle turns clockwise about its corner", { rotation: 90 }, [90, 200, 100, 240]],
    ["a tile stands on its place", { gid: 3 }, [100, 190, 140, 200]],
    ["and turns about it", { gid: 3, rotation: 90 }, [100, 200, 110, 240]],
    ["unless its tileset says otherwise", { gid: 50 }, [80, 195, 120, 205]],
    ["a flipped tile keeps its tileset", { gid: 2 ** 31 + 3 }, [100, 190, 140, 200]],
    ["a tileset's offset moves its tiles", { gid: 60 }, [68, 206, 108, 216]],
    ["and is stretched with each", { gid: 61 }, [36, 198, 76, 208]],
    ["a point has no size", { point: true, width: 0, height: 0 }, [100, 200, 100, 200]],
    ["a polygon's corners are measured from its place", { polygon: corners }, [95, 198, 103, 207]],
    ["a polyline turns too", { polyline: corners, rotation: 180 }, [97, 193, 105, 202]],
    [
      "a turned circle is no wider",
      { ellipse: true, width: 10, rotation: 45 },
      [95, 195 + 50 ** 0.5, 105, 205 + 50 ** 0.5],
    ],
  ]) {
    test(name, () => {
      const rounded = (values) => values.map((value) => value.toFixed(9));
      assert.deepEqual(rounded(boxesIn(readJson(map(layer("one", [object(fields)]))))[0]), rounded(box));
    });
  }

  test("all layers are read, moved by their groups, and one can be chosen", () => {
    const inner = { type: "group", offsetx: 10, layers: [layer("doors", [object()], { offsetx: 1, offsety: 2 })] };
    const file = map(layer("walls", [object()]), layer("unused", []), { type: "group", offsety: 20, layers: [inner] });
    assert.deepEqual(boxesIn(readJson(file)).join(" "), "100,200,140,210 111,222,151,232");
    assert.deepEqual(
      readJson(file).account.lists.map(({ name }) => name),
      ["", "walls", "doors"],
    );
    assert.deepEqual(boxesIn(readJson(file, { list: 2 })), [[111, 222, 151, 232]]);
  });

  test("on an isometric map a tile stands upright where it is drawn, and a rectangle is a diamond", () => {
    const objects = [object({ gid: 3 }), object(), object({ rotation: 90 })];
    const file = {
      ...map(layer("things", objects)),
      orientation: "isometric",
      tilewidth: 64,
      tileheight: 32,
      height: 10,
    };
    // The map's top corner is at x = 320, so the objects' place is drawn at (220, 150).
    assert.equal(boxesIn(readJson(file)).join(" "), "200,140,240,150 210,150,260,175 195,140,220,190");
  });

  test("an object whose box the file does not give is listed", () => {
    const objects = [
      object(),
      { id: 2, template: "chest.tx", x: 1, y: 2 },
      object({ template: "chest.tx" }),
      object({ gid: 70 }),
      object({ gid: 3, width: 0, height: 0 }),
    ];
    const file = map(layer("things", objects));
    assert.equal(reasonsIn(readJson(file)).join(" "), "2,template 3,template 4,tileset 5,sizelessTile");
    assert.deepEqual(reasonsIn(readJson({ ...file, orientation: "oblique" }))[0], [1, "orientation"]);
  });
});

test("COCO's bbox is a corner and a size, in a data set and in a model's results", () => {
  const annotations = [1, 2].map((id) => ({
    segmentation: [Array(3000).fill(1)],
    area: 9.5,
    image_id: 1,
    bbox: [id, 2, 30, 40],
    category_id: 1,
    id,
  }));
  const images = [{ id: 1, width: 640, height: 480, file_name: "a.jpg" }];
  for (const file of [{ images, annotations, categories: [{ id: 1, name: "cat" }] }, annotations])
    assert.deepEqual(boxesIn(readJson(file)).join(" "), "1,2,31,42 2,2,32,42");
});
