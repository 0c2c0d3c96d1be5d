// Working the `compare` demo.

import { openDemo } from "./index.mjs";

export const settled = (demo) => demo.until((readout) => !readout.busy);
export const openEmpty = (t, attributes) => openDemo(t, "compare", { scene: "file", ...attributes });

/** Drops `text`, repeated, which is put together in the page. */
export const drop = (demo, text, times = 1) =>
  demo.canvas.evaluate(
    (canvas, [piece, count]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([piece.repeat(count)], "dropped.csv"));
      canvas.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    [text, times],
  );
