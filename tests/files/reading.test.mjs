import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { describe, test } from "node:test";
import { read, readConfirmed, realFile, source } from "./support.mjs";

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
  const forms = {
    clean,
    tabs: clean.replaceAll(",", "\t"),
    pipes: clean.replaceAll(",", "|"),
    "lined up with spaces": "# x   y\n  1250.5  -2\n     3   4.25\n",
    "semicolons and decimal commas": "name;x;y\na, b;1.250,5;-2\nb;3;4,25\n",
    "quoted decimal commas": 'x,y\n"1250,5",-2\n3,"4,25"\n',
    "thousands and a true minus": 'x,y\n"1,250.5",−2\n+3,4.25\n',
    "spaces for thousands": "x;y\n1\u00a0250,5;-2\n3;4,25\n",
    "a negative in brackets": "x,y\n1250.5,(2)\n3,4.25",
    "a trailing minus": "x,y\n1250.5,2-\n3,4.25",
    "names that start like WKT": "name,x,y\nTriangle (2),1250.5,-2\nPoint (north),3,4.25",
    "an SRID without quotes": "name,geom\na,SRID=4326;POINT(1250.5 -2)\nb,SRID=4326; POINT(3 4.25)",
    "an SRID among semicolons": "name;geom\na;SRID=4326;POINT(1250.5 -2)\nb;POINT(3 4.25)",
    "an SRID in JSON": '[{"at":"SRID=4326; POINT(1250.5 -2)"},{"at":"POINT(3 4.25)"}]',
    exponents: "x,y\n1.2505E+03,-2e0\n3,425e-2\n",
    "cells kept as text": 'x,y\n="1250.5",\'-2\n3,4.25',
    "a byte order mark": `\ufeff${clean}`,
    "a spreadsheet's Unicode text": Buffer.from(`\ufeff${clean.replaceAll(",", "\t")}`, "utf16le"),
    "UTF-16, big-endian": Buffer.from(`\ufeff${clean}`, "utf16le").swap16(),
    "a Windows code page": Buffer.from("\xdeehir,x,y\n\xc7\xfdnar,1250.5,-2\nb,3,4.25\n", "latin1"),
    "a NUL in a name": clean.replace("b", "b\0"),
    CRLF: clean.replaceAll("\n", "\r\n"),
    "CR alone": clean.replaceAll("\n", "\r"),
    "a title": `Trees; x, y in metres\nCounted,2024,12\n\n${clean}`,
    "a title in brackets": `[2024] trees\n${clean}`,
    "Excel's sep line": "sep=;\nx;y\n1250,5;-2\n3;4,25",
    "no header": "1250.5,-2\n3,4.25",
    "no header, with decimal commas": "1250,5;-2\n3;4,25",
    "semicolons, with commas in the names": "name;x;y\na, b, c, d;1250,5;-2\ne, f, g, h;3;4,25",
    "commas, with semicolons in the names": "name,x,y\na;b;c;d,1250.5,-2\ne;f;g;h,3,4.25",
    "semicolons, with a list in a field": "x;y;list\n1250,5;-2;1,2,3,4,5\n3;4,25;6,7,8,9,10",
    "a dated title over two columns": "Counted 2024-01-05, by hand\n\nx;y\n1250,5;-2\n3;4,25",
    "many empty rows first": `${"\n".repeat(30)}x;y\n1250,5;-2\n3;4,25`,
    "empty rows and columns": "\n\n,x,y,,\n,,,,\n,1250.5,-2,,\n \n,3,4.25,,\n\n",
    "any letter case, order and units": " Y (m) , Pos_X \n-2 , 1250.5\n4.25 , 3",
    "a space before a quote": 'name, x, y\n"a, b", 1250.5, -2\nb, "3", "4.25"',
    "a line break in a field": 'name,x,y\n"a\n1,2,3",1250.5,-2\nb,3,4.25',
    "JSON objects": '[{"X":1250.5,"Y":-2},{"Y":"4.25","X":3}]',
    "a code fence": `\`\`\`csv\n${clean}\`\`\`\n`,
    "JSON in a code fence": "```json\n[[1250.5,-2],[3,4.25]]\n```\n",
    "spaces, with commas in the names": 'name x y\n"a, b" 1250.5 -2\n"c, d" 3 4.25',
    "R's table with decimal commas": '"x" "y"\n"1" 1250,5 -2\n"2" 3 4,25',
    "WKT before a column of numbers": "wkt,code\nPOINT (1250.5 -2),5 6\nPOINT (3 4.25),7 8",
    "full-width digits": "x,y\n１２５０.５,-2\n３,4.25",
    "JSON after a comment": "// trees\n/* two */ [[1250.5,-2],[3,4.25]]",
    "JSON arrays": "[[1250.5,-2],[3,4.25]]",
    "JSON arrays with a header": '[["y","x"],[-2,1250.5],[4.25,3]]',
    "flat JSON": "[1250.5, -2, 3, 4.25]",
    "nested JSON": '{"n":2,"data":{"rows":[{"at":{"x":1250.5,"y":-2}},{"at":{"x":3,"y":4.25}}]}}',
    "JSON Lines": '{"x":1250.5,"y":-2}\n\n{"x":3,"y":4.25}\n',
    GeoJSON: collection(feature("Point", [1250.5, -2, 9]), feature("Point", [3, 4.25])),
    "a GeoJSON sequence": `\x1e${JSON.stringify(feature("Point", [1250.5, -2]), null, 1)}\n\x1e{"type":"Point","coordinates":[3,4.25]}\n`,
    "GeoJSON lines": `${JSON.stringify(feature("Point", [1250.5, -2]))}\n${JSON.stringify(feature("Point", [3, 4.25]))}`,
    "GeoJSON inside records":
      '[{"at":{"type":"Point","coordinates":[1250.5,-2]}},{"at":{"type":"Point","coordinates":[3,4.25]}}]',
    WKT: "people,area,shape\n7,8,POINT (1250.5 -2)\n9,6,SRID=3857;Point Z(3 4.25 1)",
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

  test("Turkish names survive a Windows code page", () => {
    for (const name of ["yar\xfd\xe7ap", "YARI\xc7AP"])
      assert.deepEqual(coordinatesIn(Buffer.from(`x;y;${name}\n1;2;4`, "latin1")), [1, 2, 4]);
    for (const names of ["geni\xfelik;y\xfckseklik", "GEN\xdd\xdeL\xddK;Y\xdcKSEKL\xddK"])
      assert.deepEqual(coordinatesIn(Buffer.from(`x;y;${names}\n1;2;4;6`, "latin1")), [1, 2, 5, 8]);
  });

  test("decimal commas in every field are not taken for the delimiter", () => {
    for (const between of ";\t|")
      assert.deepEqual(coordinatesIn(`1,5${between}2,5\n3,5${between}4,5`), [1.5, 2.5, 3.5, 4.5]);
  });
});

describe("a guess among several choices gives no items until it is confirmed", () => {
  const point = (x, y) => ({ x, y });
  for (const [name, content, guess] of [
    ["unknown names", "id,u,v\n1,0.5,7.5\n2,1.5,8.5", [0.5, 7.5, 1.5, 8.5]],
    ["no header", "1,a,0.5,7.5\n2,b,1.5,8.5", [0.5, 7.5, 1.5, 8.5]],
    ["a place that is not understood", "where,people,area\n0101000000A,5,6", [5, 6]],
    ["the column numbers that pandas writes", ",0,1\n0,0.31,0.72\n1,0.5,0.25\n", [0.31, 0.72, 0.5, 0.25]],
    ["two places in a row", "pickup_lat,pickup_lon,dropoff_lat,dropoff_lon\n1,2,3,4", [2, 1]],
    ["two geometries in a row", "from,to\nPOINT (1 2),POINT (3 4)", [1, 2]],
    ["a bbox that may be corners", '[{"area":9,"bbox":[1,2,5,8]}]', [1, 2, 5, 8]],
    ["a bbox that cannot be", '[{"area":9,"bbox":[5,8,1,2]}]', [5, 8, 6, 10]],
    ["two lists", JSON.stringify({ a: [point(1, 2)], b: [point(3, 4), point(5, 6)] }), [3, 4, 5, 6]],
    ["a list in a list", JSON.stringify([{ x: 0, y: 0, things: [point(3, 4), point(5, 6)] }]), [3, 4, 5, 6]],
    ["a longer list with no names", '{"view":[{"x":0,"y":9}],"points":[[1,2],[3,4]]}', [0, 9]],
  ]) {
    test(name, () => {
      const { problem, items } = read(content);
      assert.deepEqual([problem.code, items], ["unconfirmed", undefined]);
      assert.deepEqual([...readConfirmed(content).items.coordinates], guess);
    });
  }

  test("the question shows names and values, and changing one column does not answer it", () => {
    const file = "id,u,v\n1,0.5,7.5\n2,1.5,8.5";
    const { names, examples, layout } = read(file).account;
    assert.deepEqual(
      [names, examples],
      [
        ["id", "u", "v"],
        ["1", "0.5", "7.5"],
      ],
    );
    const choices = { layout: { ...layout, columns: [2, 0] } };
    assert.equal(read(file, choices).problem.code, "unconfirmed");
    assert.deepEqual([...readConfirmed(file, choices).items.coordinates], [7.5, 1, 8.5, 2]);
  });

  test("with only two columns there is nothing to ask, and the guess is owned up to", () => {
    const { items, account } = read("u,v,\n1,2,\n");
    assert.deepEqual([[...items.coordinates], account.guessed], [[1, 2], true]);
  });
});

describe("1.234 against 1,234", () => {
  test("with no evidence, or evidence both ways, the user is asked", () => {
    assert.deepEqual(read("x;y\n5;6\n1.234;7").problem, {
      code: "ambiguous",
      facts: { place: { en: "line 3", tr: "3. satır" }, text: "1.234" },
    });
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

  test("when they are no box or circle, or no place on earth", () => {
    assert.deepEqual(rejectionsIn("minx,miny,maxx,maxy\n0,0,1,1\n9,9,2,2"), [[3, "inverted"]]);
    assert.deepEqual(rejectionsIn("x,y,w,h\n0,0,-1,1\n0,0,1,1"), [[2, "negativeSize"]]);
    assert.deepEqual(rejectionsIn("x,y,r\n0,0,-1\n0,0,0\n9e99,0,9e99").join(" "), "2,negativeRadius 4,tooLarge");
    assert.deepEqual(rejectionsIn("lat,lon\n999,0\n1,1"), [[2, "notDegrees"]]);
  });

  test("when the last is a total, though a place may be called Total", () => {
    assert.deepEqual(rejectionsIn("name,x,y\nTotal,1,2\nb,3,4\nTotal,4,6\n,,\n"), [[4, "total"]]);
  });

  test("when a number holds a character from a Windows code page", () => {
    assert.deepEqual(rejectionsIn(Buffer.from("x;y\n1\xa0250,5;2\n3;4", "latin1")), [[2, "notUtf8"]]);
  });

  test("in JSON Lines", () => {
    const file = '{"x":NaN,"y":2}\n\n{"x":1,"y":2}\n{"x":true,"y":2}\nnull\n';
    assert.deepEqual(rejectionsIn(file), [
      [1, "invalidJson"],
      [4, "notNumber"],
      [5, "missing"],
    ]);
  });

  test("in a JSON document, by their place in the list", () => {
    const file = collection(feature("Point", [1, 2]), { type: "Feature", geometry: null }, feature("Point", [1]));
    assert.deepEqual(rejectionsIn(file), [
      [2, "noGeometry"],
      [3, "damagedGeometry"],
    ]);
    assert.equal(read(file).account.unit, "item");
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
    ["date,price\nJan 1 2000,39.81\n", "noColumnsAmong"],
    ["x,y\na,b\n", "noUsableRows"],
    ["PK\x03\x04rest", "otherFormat"],
    ['<?xml version="1.0"?><kml/>', "otherFormat"],
    [Buffer.from("x,y\n1,2", "utf16le"), "notText"],
    ['{"tilewidth":8,"layers":[{"x":0,"y":0,"width":1,"height":1,"data":[1]}]}', "noObjects"],
    ["IWAD\x01\0\0\0 and the rest of a game", "notText"],
    ['[{"x":1,"y":2},{"x":', "invalidJson"],
    ['{"x":[1,2],"y":[3,4]}', "noList"],
    ['{"a":{"x":1,"y":2},"b":{"x":3,"y":4}}', "noList"],
    ["{'x':1}\n{'x':2}", "invalidJson"],
    ['{"type":"Topology","objects":{"a":3,"b":null}}', "noUsableRows"],
    ["[[1,2]]]", "invalidJson"],
    ["[{x:1,y:2}]", "invalidJson"],
  ]) {
    test(`${JSON.stringify(String(content))}: ${code}`, () => assert.equal(problemIn(content), code));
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

test("rows that start with an empty cell are not taken for the header that pandas writes", () => {
  assert.deepEqual(coordinatesIn(",0,1\n,2,3\n"), [0, 1, 2, 3]);
});
