// Prints the milliseconds that a new process takes to import the library, and to import it and get an answer.

const start = performance.now();
const { SpatialIndex } = await import("spacepart");
const imported = performance.now();
const pairs = new SpatialIndex().loadCircles([0, 0, 5, 8, 0, 5, 90, 90, 5]).pairs();
const answered = performance.now();

if (pairs.join() !== "0,1") throw new Error("The first answer is wrong.");
console.log(JSON.stringify({ importing: imported - start, all: answered - start }));
