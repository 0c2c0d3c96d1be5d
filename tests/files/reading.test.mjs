import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { read, realFile, source } from "./support.mjs";

function coordinatesIn(content, choices) {
  const { items, problem } = read(content, choices);
  assert.equal(problem, undefined);
  return [...items.coordinates];
}

const problemIn = (content) => read(content).problem?.code;
const rejectionsIn = (content) => read(content).account.rejections.map(({ line, reason }) => [line, reason]);
const feature = (type, coordinates) => ({
  type: "Feature",
  properties: { x: 7, y: 7 },
  geometry: { type, coordinates },
});
const collection = (...features) => JSON.stringify({ type: "FeatureCollection", features }, null, 1);

describe("the real files", () => {
  for (const [name, count, columns, first] of [
    ["zipcodes.csv", 42_049, [2, 1], [-72.637078, 40.922326]],
    ["airports.csv", 3376, [6, 5], [-89.23450472, 31.95376472]],
    ["earthquakes.json", 1707, [0, 1], [-118.6671667, 34.4945]],
  ]) {
    test(`${name} gives ${count} points in degrees, with nothing to remark on`, () => {
      const { items, account } = read(readFileSync(realFile(name)));
      assert.equal(source.countOf(items), count);
      assert.deepEqual([...items.coordinates.subarray(0, 2)], first);
      assert.deepEqual(account.layout, { shape: "points", axes: "degrees", columns });
      assert.deepEqual([account.guessed, account.doubt, account.rejections], [false, undefined, []]);
    });
  }
});

describe("files as people save them give the same points as a clean one", () => {
  const clean = "name,x,y\nÇınar,1250.5,-2\nb,3,4.25\n";
  const wide = Buffer.from(clean, "utf16le");
  const forms = {
    clean,
    tabs: clean.replaceAll(",", "\t"),
    pipes: clean.replaceAll(",", "|"),
    "lined up with spaces": "# x   y\n  1250.5  -2\n     3   4.25\n",
    "semicolons and decimal commas": "name;x;y\na, b;1.250,5;-2\nb;3;4,25\n",
    "quoted decimal commas": 'x,y\n"1250,5",-2\n3,"4,25"\n',
    "thousands and a true minus": 'x,y\n"1,250.5",−2\n+3,4.25\n',
    "spaces for thousands": "x;y\n1\u00a0250,5;-2\n3;4,25\n",
    exponents: "x,y\n1.2505E+03,-2e0\n3,425e-2\n",
    "cells kept as text": 'x,y\n="1250.5",\'-2\n3,4.25',
    "a byte order mark": `\ufeff${clean}`,
    "UTF-16": Buffer.concat([Buffer.from([0xff, 0xfe]), wide]),
    "UTF-16 with no mark": wide,
    "UTF-16, big-endian": Buffer.from(wide).swap16(),
    "a Windows code page": Buffer.from("name,x,y\n\xc7\xfdnar,1250.5,-2\nb,3,4.25\n", "latin1"),
    CRLF: clean.replaceAll("\n", "\r\n"),
    "CR alone": clean.replaceAll("\n", "\r"),
    "a title": `Trees; x, y in metres\nCounted,2024,12\n\n${clean}`,
    "a title in brackets": `[2024] trees\n${clean}`,
    "Excel's sep line": "sep=;\nx;y\n1250,5;-2\n3;4,25",
    "no header": "1250.5,-2\n3,4.25",
    "no header, with decimal commas": "1250,5;-2\n3;4,25",
    "no header, with ids and names": "1,a,1250.5,-2\n2,b,3,4.25",
    "empty rows and columns": "\n\n,x,y,,\n,,,,\n,1250.5,-2,,\n \n,3,4.25,,\n\n",
    "any letter case, order and units": " Y (m) , Pos_X \n-2 , 1250.5\n4.25 , 3",
    "a space before a quote": 'name, x, y\n"a, b", 1250.5, -2\nb, "3", "4.25"',
    "a line break in a field": 'name,x,y\n"a\n1,2,3",1250.5,-2\nb,3,4.25',
    "JSON objects": '[{"X":1250.5,"Y":-2},{"Y":"4.25","X":3}]',
    "a code fence": `\`\`\`csv\n${clean}\`\`\`\n`,
    "full-width digits": "x,y\n１２５０.５,-2\n３,4.25",
    "JSON after a comment": "// trees\n/* two */ [[1250.5,-2],[3,4.25]]",
    "JSON arrays": "[[1250.5,-2],[3,4.25]]",
    "JSON arrays with a header": '[["y","x"],[-2,1250.5],[4.25,3]]',
    "flat JSON": "[1250.5, -2, 3, 4.25]",
    "nested JSON": '{"n":2,"data":{"rows":[{"at":{"x":1250.5,"y":-2}},{"at":{"x":3,"y":4.25}}]}}',
    "JSON Lines": '{"x":1250.5,"y":-2}\n\n{"x":3,"y":4.25}\n',
    GeoJSON: collection(feature("Point", [1250.5, -2, 9]), feature("Point", [3, 4.25])),
    "a bare MultiPoint": '{"coordinates":[[1250.5,-2],[3,4.25]],"type":"MultiPoint"}',
  };
  for (const [name, content] of Object.entries(forms)) {
    test(name, () => {
      assert.deepEqual(coordinatesIn(content), [1250.5, -2, 3, 4.25]);
      assert.deepEqual(rejectionsIn(content), []);
    });
  }
});

describe("columns", () => {
  for (const [header, row] of [
    ["minX,minY,maxX,maxY", "1,2,5,8"],
    ["x_min,x_max,y_min,y_max", "1,5,2,8"],
    ["min_lat,min_lon,max_lat,max_lon", "2,1,8,5"],
    ["left,top,right,bottom", "1,8,5,2"],
    ["x1,y1,x2,y2", "5,8,1,2"],
    ["id,x,y,width,height", "9,1,2,4,6"],
    ["X;Y;GENİŞLİK;YÜKSEKLİK", "1;2;4;6"],
    ["cx,cy,w,h", "3,5,4,6"],
  ]) {
    test(`${header} is a box`, () => assert.deepEqual(coordinatesIn(`${header}\n${row}`), [1, 2, 5, 8]));
  }

  test("longitude is x in either order and under its usual names", () => {
    for (const file of [
      "lat,lon\n41,29",
      "LNG,LAT\n29,41",
      "Enlem;Boylam\n41;29",
      "decimalLatitude,decimalLongitude\n41° N,29°E",
    ]) {
      assert.deepEqual(coordinatesIn(file), [29, 41]);
      assert.equal(read(file).account.layout.axes, "degrees");
    }
  });

  test("a GeoJSON line or polygon is the box round it", () => {
    const ring = [
      [1, 2],
      [5, 3],
      [2, 8],
      [1, 2],
    ];
    assert.deepEqual(
      coordinatesIn(collection(feature("Point", [0, 9]), feature("Polygon", [ring]))),
      [0, 9, 0, 9, 1, 2, 5, 8],
    );
  });

  test("unknown names are kept, the guess is owned up to, and a choice overrules it", () => {
    const file = "id,u,v\n1,0.5,7.5\n2,1.5,8.5";
    const { names, guessed, layout } = read(file).account;
    assert.deepEqual([names, guessed, layout.columns], [["id", "u", "v"], true, [1, 2]]);
    assert.deepEqual(coordinatesIn(file, { layout: { ...layout, columns: [2, 0] } }), [7.5, 1, 8.5, 2]);
  });
});

describe("1.234 against 1,234", () => {
  test("with no evidence, or evidence both ways, the user is asked", () => {
    assert.deepEqual(read("x;y\n5;6\n1.234;7").problem, { code: "ambiguous", facts: { line: "3", text: "1.234" } });
    for (const file of ['x,y\n"1,234",7', "x\ty\n1,234\t7", "x;y\n1.234;1.5\n2,5;1", 'x,y\n1.234,"2,5"']) {
      assert.equal(problemIn(file), "ambiguous", file);
    }
  });

  test("the answer is obeyed", () => {
    assert.deepEqual(coordinatesIn("x;y\n1.234;7", { decimal: "." }), [1.234, 7]);
    assert.deepEqual(coordinatesIn("x;y\n1.234;7", { decimal: "," }), [1234, 7]);
  });

  test("other numbers settle it, and only a proven decimal goes without a remark", () => {
    for (const [file, x, remarked] of [
      ["x;y\n1.234;7,5", 1234, true],
      ["x,y\n1.234,7", 1.234, true],
      ["x;y\n1,234;7,5", 1.234, false],
      ["lon;lat\n1,234;7", 1.234, false],
    ]) {
      assert.deepEqual([coordinatesIn(file)[0], read(file).account.doubt !== undefined], [x, remarked], file);
    }
  });
});

describe("rows that cannot be used are listed with their lines", () => {
  test("in CSV, counting the title, empty rows and breaks inside fields", () => {
    const file =
      'Title\r\nname,x,y\r\n"a\r\nb",1,2\r\n\r\nc,,2\r\nd,0x10,2\r\ne,1e200,2\r\nf,1,5,2,5\r\n"g,1,2\r\nh,3,4\r\ni,5';
    assert.deepEqual(rejectionsIn(file), [
      [6, "missing"],
      [7, "notNumber"],
      [8, "tooLarge"],
      [9, "extraFields"],
      [10, "brokenQuote"],
      [12, "missing"],
    ]);
    assert.deepEqual([...read(file).lines], [3, 11]);
  });

  test("when they are no box, or no place on earth", () => {
    assert.deepEqual(rejectionsIn("minx,miny,maxx,maxy\n0,0,1,1\n9,9,2,2"), [[3, "inverted"]]);
    assert.deepEqual(rejectionsIn("x,y,w,h\n0,0,-1,1\n0,0,1,1"), [[2, "negativeSize"]]);
    assert.deepEqual(rejectionsIn("lat,lon\n999,0\n1,1"), [[2, "notDegrees"]]);
  });

  test("when the last is a total, though a place may be called Total", () => {
    assert.deepEqual(rejectionsIn("name,x,y\nTotal,1,2\nb,3,4\nTotal,4,6\n,,\n"), [[4, "total"]]);
  });

  test("in JSON and GeoJSON", () => {
    const file = '[\n{"x":1,"y":2},\n{"x":NaN,"y":2},\n{"x":true,"y":2},\nnull\n]';
    assert.deepEqual(rejectionsIn(file), [
      [3, "invalidJson"],
      [4, "notNumber"],
      [5, "missing"],
    ]);
    assert.deepEqual(rejectionsIn(collection({ type: "Feature", geometry: null }, feature("Point", [1, 2]))), [
      [4, "noGeometry"],
    ]);
  });

  test("however many there are", () => {
    const { rejectedLines } = read(`x,y\n1,2\n${"a,b\n".repeat(5000)}`).account;
    assert.deepEqual([rejectedLines.length, rejectedLines.at(-1)], [5000, 5002]);
  });
});

describe("a file that cannot be opened gets the cause", () => {
  for (const [content, code] of [
    [" \r\n", "empty"],
    ["x,y\n", "noRows"],
    ["[]", "noRows"],
    ["name,city\na,b\n", "noColumnsAmong"],
    ["x,y\na,b\n", "noUsableRows"],
    ["PK\x03\x04rest", "otherFormat"],
    ['<?xml version="1.0"?><kml/>', "otherFormat"],
    ["IWAD\x01\0\0\0 and the rest of a game", "notText"],
    ['[{"x":1,"y":2},{"x":', "unfinishedJson"],
    ['{"x":[1,2],"y":[3,4]}', "noList"],
    ['{"a":{"x":1,"y":2},"b":{"x":3,"y":4}}', "noList"],
    ["[[1,2]]]", "textAfterJson"],
    ["[{x:1,y:2}]", "invalidJson"],
  ]) {
    test(`${JSON.stringify(content)}: ${code}`, () => assert.equal(problemIn(content), code));
  }

  test("over 100 MB, or over 2 million rows", () => {
    assert.equal(source.sizeProblem(100 * 2 ** 20), undefined);
    assert.equal(source.sizeProblem(100 * 2 ** 20 + 1).code, "tooLarge");
    for (const file of [
      `x,y\n${"1,2\n".repeat(2_000_001)}`,
      "1,2\n".repeat(3e6),
      `[${"[1,2],".repeat(2_000_001)}[1,2]]`,
    ]) {
      const reading = source.readBytes(Buffer.from(file), {}, () => assert.fail("it began to read the rows"));
      assert.equal(reading.problem.code, "tooManyRows");
    }
  });
});

test("the column numbers that pandas writes are a header, not a point", () => {
  assert.deepEqual(coordinatesIn(",0,1\n0,0.31,0.72\n1,0.5,0.25\n"), [0.31, 0.72, 0.5, 0.25]);
  assert.deepEqual(coordinatesIn(",0,1\n,2,3\n"), [0, 1, 2, 3]);
});
