import { SpatialHash, touches } from "../../kit/plain/spatial-hash.js";

/** @typedef {import("../../kit/plain/spatial-hash.js").Ball} Ball */
/** @type {(id: string) => any} */
const element = (id) => document.getElementById(id);
const pen = element("canvas").getContext("2d");
const { width, height } = pen.canvas;
const hash = new SpatialHash(24);
const balls = Array.from({ length: 1500 }, () => ({
  x: Math.random() * width,
  y: Math.random() * height,
  dx: Math.random() * 2 - 1,
  dy: Math.random() * 2 - 1,
  radius: 4,
}));
const hit = new Set();
let [useHash, tests, frames, since] = [true, 0, 0, performance.now()];

// The narrow phase, which both methods share.
/** @type {(a: Ball, b: Ball) => boolean} */
function test(a, b) {
  tests++;
  if (!touches(a, b)) return false;
  hit.add(a).add(b);
  return true;
}

// Each ball meets only those before it, so a pair is tested once.
function findHits() {
  tests = 0;
  hit.clear();
  hash.clear();
  for (let i = 0; i < balls.length; i++) {
    if (useHash) {
      hash.query(balls[i], test);
      hash.insert(balls[i]);
    } else for (let j = 0; j < i; j++) test(balls[j], balls[i]);
  }
}

/** @param {number} now */
function frame(now) {
  for (const ball of balls) {
    ball.x += ball.dx;
    ball.y += ball.dy;
    if (ball.x < 0 || ball.x > width) ball.dx *= -1;
    if (ball.y < 0 || ball.y > height) ball.dy *= -1;
  }
  findHits();
  pen.clearRect(0, 0, width, height);
  for (const ball of balls) {
    pen.fillStyle = hit.has(ball) ? "#e5484d" : "#838c9c";
    pen.beginPath();
    pen.arc(ball.x, ball.y, ball.radius, 0, 2 * Math.PI);
    pen.fill();
  }
  element("tests").textContent = tests.toLocaleString(document.documentElement.lang);
  element("hash").hidden = !useHash;
  element("brute").hidden = useHash;
  frames++;
  if (now - since > 500) {
    element("rate").textContent = Math.round((1000 * frames) / (now - since));
    [frames, since] = [0, now];
  }
  requestAnimationFrame(frame);
}

const flip = () => (useHash = !useHash);
element("switch").onclick = flip;
addEventListener("keydown", ({ key }) => /^g$/i.test(key) && flip());
requestAnimationFrame(frame);
