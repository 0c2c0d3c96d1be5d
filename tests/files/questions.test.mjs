// Files that can be read in more than one way give the right items, ask, or say what they leave out.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import fc from "fast-check";
import { read, readConfirmed } from "./support.mjs";

/** The question, the confirmed guess's numbers, and the names of the columns that it says it leaves out. */
function outcomeOf(content, choices) {
  const file = typeof content === "string" ? content : JSON.stringify(content);
  const asked = read(file, choices);
  assert.equal(asked.items === undefined, asked.account.question !== undefined);
  const { items, account } = readConfirmed(file, choices);
  assert.deepEqual(account.rejections, []);
  return {
    question: asked.account.question?.kind,
    items: [...items.coordinates],
    leftOut: account.leftOut.map((column) => account.names[column]).join(),
  };
}

const BOX = [10, 20, 50, 50];

describe("a role with two candidates is asked about, and the guess is the item's own", () => {
  const size = { width: 640, height: 480 };
  for (const [file, question, items] of [
    ["filename,width,height,class,x,y,w,h\na.jpg,640,480,cat,10,20,40,30", "twoColumns", BOX],
    ["w,h,x,y,width,height\n640,480,10,20,40,30", "twoColumns", BOX],
    ["x,y,w,h,width,height\n10,20,40,30,640,480", "twoColumns", BOX],
    ["image_width,image_height,bbox_x,bbox_y,bbox_width,bbox_height\n640,480,10,20,40,30", "twoColumns", BOX],
    ["img_w,img_h,x_center,y_center,box_w,box_h\n640,480,30,35,40,30", "twoColumns", BOX],
    ["x,y,imagewidth,imageheight,boxwidth,boxheight\n10,20,640,480,40,30", "twoColumns", BOX],
    ["x,y,bbox_x,bbox_y,bbox_w,bbox_h\n1,2,10,20,40,30", "twoColumns", BOX],
    [[{ image: size, box: { x: 10, y: 20, width: 40, height: 30 } }], "twoColumns", BOX],
    [[{ ...size, box: { x: 10, y: 20, w: 40, h: 30 } }], "twoColumns", BOX],
    ["x,y,x\n1,2,3", "twoColumns", [1, 2]],
    ["x,y,radius,sight_radius\n1,2,3,4", "twoColumns", [1, 2, 3]],
    ["X,Y,BX,BY,Width,Height\n30,35,10,20,40,30", "twoReadings", BOX],
    ["x,y,w,h,radius\n10,20,40,30,5", "twoReadings", BOX],
    ["x,y,lat,lon\n1,2,41,29", "twoReadings", [29, 41]],
    ["x,y,right,bottom\n10,20,50,50", "twoReadings", [10, 20]],
    ["x1,y1,x2,y2,x3,y3,x4,y4\n10,20,50,50,1,1,2,2", "twoReadings", BOX],
    ["filename,width,height,x,y\na.jpg,40,30,10,20", "misfit", BOX],
    ["x (m),y (m),radius (cm)\n1,2,3", "misfit", [1, 2, 3]],
    ["x,y,half_width,half_height\n10,20,40,30", "misfit", BOX],
  ]) {
    test(JSON.stringify(file), () => {
      const outcome = outcomeOf(file);
      assert.deepEqual([outcome.question, outcome.items], [question, items]);
    });
  }

  test("however the columns are named and ordered, an image's size never becomes a box's without a question", () => {
    const sizes = fc.constantFrom(["width", "height"], ["w", "h"], ["Width", "Height"]);
    const named = (prefixes, pairs) =>
      fc.tuple(fc.constantFrom(...prefixes), pairs).map(([prefix, pair]) => pair.map((name) => prefix + name));
    const pairs = fc.tuple(
      named(["", "image_", "img ", "frame.", "source_"], sizes),
      named(["", "box_", "bbox."], fc.constantFrom(["x", "y"], ["left", "top"], ["center_x", "center_y"])),
      named(["", "box_", "bbox."], sizes),
    );
    const order = fc.shuffledSubarray([0, 1, 2, 3, 4, 5], { minLength: 6 });
    const property = fc.property(pairs, order, (names, columns) => {
      const lines = [names.flat(), [640, 480, 10, 20, 40, 30]].map((cells) => columns.map((at) => cells[at]));
      assert.equal(read(lines.join("\n")).problem?.code, "unconfirmed", lines.join("\n"));
    });
    fc.assert(property, { seed: 2, numRuns: 300 });
  });
});

describe("names that leave no doubt need no question, and a size that is not used is named", () => {
  for (const [file, items, leftOut = ""] of [
    ["x,y,radius\n0,0,5\n8,0,5\n90,90,5", [0, 0, 5, 8, 0, 5, 90, 90, 5]],
    ["r,cy,cx\n3,2,1", [1, 2, 3]],
    ["x,y,Diameter\n1,2,6", [1, 2, 3]],
    ["X;Y;YARIÇAP\n1;2;3,5", [1, 2, 3.5]],
    ["easting,northing,radius\n1,2,3", [1, 2, 3]],
    [[{ center: [1, 2], radius: 3 }], [1, 2, 3]],
    [[{ position: { x: 10, y: 20 }, size: { x: 40, y: 30 } }], BOX],
    ["box_center_x,box_center_y,box_w,box_h\n30,35,40,30", BOX],
    ["x_center,y_center,box_w,box_h\n30,35,40,30", BOX],
    ["pos_x,pos_y,w,h\n10,20,40,30", BOX],
    ["top_left_x,top_left_y,bottom_right_x,bottom_right_y\n10,20,50,50", BOX],
    ["x,y,r,g,b\n1,2,255,0,0", [1, 2]],
    ["x,y,vel_x,vel_y\n1,2,3,4", [1, 2]],
    ["long_name,lat,lng\nAnkara,40,33", [33, 40]],
    ["filename,width,height,xmin,ymin,xmax,ymax\na.jpg,640,480,10,20,50,50", BOX, "width,height"],
    ["img_w,img_h,x,y\n640,480,1,2", [1, 2], "img_w,img_h"],
    ["lat,lon,radius\n41,29,500", [29, 41], "radius"],
    ["x,y,size\n1,2,3", [1, 2], "size"],
    ["x,y,w,h,angle\n10,20,40,30,45", BOX, "angle"],
  ]) {
    test(JSON.stringify(file), () => assert.deepEqual(outcomeOf(file), { question: undefined, items, leftOut }));
  }

  test("a radius that first appears far down a JSON list is not passed over", () => {
    const { items, account } = read(JSON.stringify([...Array(1000).fill({ x: 1, y: 2 }), { x: 3, y: 4, radius: 5 }]));
    assert.deepEqual([[...items.coordinates], account.rejectedLines.length], [[3, 4, 5], 1000]);
  });

  test("rows of several images are said to share one plane", () => {
    const columnIn = (second) => read(`x,y,image\n1,2,a.jpg\n1,2,${second}`).account.imageColumn;
    assert.deepEqual([columnIn("b.jpg"), columnIn("a.jpg")], [2, undefined]);
  });
});

describe("a flat list", () => {
  const layout = (shape, columns) => ({ layout: { shape, axes: "down", columns } });

  test("is asked about if it could be boxes or circles", () => {
    for (const [numbers, stride] of [
      [[0, 0, 2, 2, 1, 1, 3, 3], 4],
      [[0, 0, 5, 8, 0, 5, 90, 90, 5], 3],
      [[0, 0, 5, 8, 0, 5], 2],
    ]) {
      assert.deepEqual(outcomeOf(numbers), { question: "flat", items: numbers, leftOut: "" });
      assert.equal(readConfirmed(JSON.stringify(numbers)).items.stride, stride);
    }
  });

  test("is cut into rows as long as the chosen shape needs", () => {
    const numbers = [0, 0, 2, 2, 1, 1, 3, 3, 4, 4, 5, 5];
    for (const [shape, columns, items] of [
      ["min-max", [0, 1, 0, 1], numbers],
      ["center-radius", [0, 1, 1], numbers],
      ["corner-size", [0, 1, 2, 3], [0, 0, 2, 2, 1, 1, 4, 4, 4, 4, 9, 9]],
      ["center-radius", [1, 0, 2], [0, 0, 2, 1, 2, 1, 3, 3, 4, 5, 4, 5]],
    ]) {
      assert.deepEqual(outcomeOf(numbers, layout(shape, columns)), { question: undefined, items, leftOut: "" });
    }
  });

  test("is the only place where columns are made up: elsewhere only a square's sides share one", () => {
    assert.equal(read("x,y\n1,2", layout("min-max", [0, 1, 0, 1])).problem.code, "repeatedColumn");
    assert.deepEqual(outcomeOf("x,y,size\n1,2,3", layout("corner-size", [0, 1, 2, 2])).items, [1, 2, 4, 5]);
  });
});

describe("a header that is one field short", () => {
  for (const [file, question] of [
    ['"x" "y"\n"1" 1.5 2\n"2" 3 4\n'],
    ['"name" "x" "y"\n"1" "a b" 1.5 2\n"2" "c" 3 4\n'],
    ['"x","y"\n"17",1.5,2\n"4",3,4\n'],
    ['"x";"y"\n"1";1,5;2\n"2";3;4\n'],
    ["x\ty\nMazda\t1.5\t2\nFiat\t3\t4\n"],
    ['"V1" "V2"\n"1" 1.5 2\n"2" 3 4\n', "unnamed"],
    ["x y\n7 1.5 2\n2 3 4\n", "rowNames"],
    ["name,x,y\na,9,1.5,2\nb,9,3,4\n", "rowNames"],
  ]) {
    test(`has R's row names in ${JSON.stringify(file)}`, () =>
      assert.deepEqual(outcomeOf(file), { question, items: [1.5, 2, 3, 4], leftOut: "" }));
  }

  test("has them if the first fields count the rows", () => {
    assert.deepEqual([...read("x\ty\n1\t5\t6\n2\t7\t8\n3\t9\t1").items.coordinates], [5, 6, 7, 8, 9, 1]);
  });

  test("has none if the extra field is empty, text or the rest of a geometry", () => {
    assert.deepEqual(outcomeOf("x,y\n1,2,\n3,4,\n").items, [1, 2, 3, 4]);
    assert.deepEqual(outcomeOf("id,geom\n1,LINESTRING(1 2,3 4)").items, [1, 2, 3, 4]);
    assert.equal(read("x,y\n1,2,a\n2,4,b\n3,4,c").account.rejections[0].reason, "extraFields");
  });
});

test("the lists that records hold can be opened as one", () => {
  const [a, b, c] = [1, 3, 5].map((x) => ({ x, y: x + 1 }));
  const lines = (...records) => records.map((record) => JSON.stringify(record)).join("\n");
  for (const file of [
    [{ marks: [a, b] }, ...Array(30).fill({ marks: [] }), { marks: [c] }],
    lines({ marks: [a, b] }, { marks: [c] }),
  ]) {
    assert.deepEqual(outcomeOf(file), { question: "lists", items: [1, 2, 3, 4, 5, 6], leftOut: "" });
  }
  const { items, lines: places } = read(lines([a, b], [c]));
  assert.deepEqual([items.coordinates.join(), places.join()], ["1,2,3,4,5,6", "1,1,2"]);
});
