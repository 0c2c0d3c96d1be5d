// Which demos are being drawn.

/** Runs in each page, before it loads. */
export function countDrawings() {
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...box) {
    this.canvas.drawings = (this.canvas.drawings ?? 0) + 1;
    clearRect.apply(this, box);
  };
}

/** The positions of those canvases that are drawn on within ten of the deck's frames. */
export async function running({ page }, canvases) {
  const read = (canvas) => canvas.evaluateAll((all) => all.map(({ drawings }) => drawings));
  const counts = async () => (await Promise.all(canvases.map(read))).flat();
  const before = await counts();
  await page.evaluate(async () => {
    for (let frame = 0; frame < 10; frame++) await new Promise(requestAnimationFrame);
  });
  return (await counts()).flatMap((count, at) => (count === before[at] ? [] : [at]));
}
