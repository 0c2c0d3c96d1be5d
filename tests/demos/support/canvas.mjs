// A canvas for Node that remembers what was drawn on it.

import { createHash } from "node:crypto";

/** Returns a 2D context, and what has been done to it: `calls` holds each name followed by its arguments. */
export function recordingContext() {
  const calls = [];
  const context = { calls, getTransform: () => ({ a: 1 }), measureText: (text) => ({ width: 7 * text.length }) };
  const methods =
    "arc beginPath clip closePath drawImage ellipse fill fillRect fillText lineTo moveTo putImageData quadraticCurveTo " +
    "rect restore rotate roundRect save setLineDash stroke strokeRect strokeText translate";
  for (const name of methods.split(" ")) context[name] = (...given) => calls.push(name, ...given);
  for (const name of ["fillStyle", "strokeStyle", "globalAlpha", "lineWidth", "font"]) {
    Object.defineProperty(context, name, { set: (value) => calls.push(name, value) });
  }
  context.drawImage = ({ pixels }) => calls.push("drawImage", pixels());
  return context;
}

const hash = (data) => createHash("sha1").update(data).digest("hex");

/** Equal for two pictures that no eye could tell apart. */
export const fingerprint = (calls) =>
  hash(calls.map((one) => (typeof one === "number" ? Math.round(one * 20) : one)).join());

globalThis.ImageData = class {
  constructor(width, height) {
    this.data = new Uint8ClampedArray(4 * width * height);
  }
};

globalThis.OffscreenCanvas = class {
  getContext() {
    const canvas = {};
    return { canvas, fillRect() {}, putImageData: ({ data }) => Object.assign(canvas, { pixels: () => hash(data) }) };
  }
};
