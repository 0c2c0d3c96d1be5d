/**
 * Runs in a page. From then on its animation frames and intervals stand still, and each call of `stepFrame()` lets one
 * frame pass. So a moving demo costs nothing until a test asks for frames, and no frame is ever skipped.
 */
export function installSteppedClock() {
  const realFrame = requestAnimationFrame.bind(globalThis);
  const [frames, intervals] = [new Map(), new Map()];
  let [now, lastId] = [0, 0];
  const add = (waiting, entry) => waiting.set(++lastId, entry) && lastId;

  globalThis.requestAnimationFrame = (callback) => add(frames, callback);
  globalThis.cancelAnimationFrame = (id) => frames.delete(id);
  globalThis.setInterval = (callback, period) => add(intervals, { callback, period, due: now + period });
  globalThis.clearInterval = (id) => intervals.delete(id);

  globalThis.stepFrame = (rate = 60) => {
    now += 1000 / rate;
    for (const interval of intervals.values()) {
      if (interval.due > now) continue;
      interval.due = now + interval.period;
      interval.callback();
    }
    for (const [id, callback] of [...frames]) if (frames.delete(id)) callback(now);
  };

  /** Lets events and workers have their turn. With nothing moving, a real frame's wait leaves the processor to them. */
  globalThis.betweenFrames = () => (frames.size > 0 ? scheduler.postTask(() => {}) : new Promise(realFrame));
}

/** Runs in a page. Its workers' clocks run fast, so one that repeats a job for some milliseconds to time it soon stops. */
export function hurryWorkers() {
  const hurry = "{ const now = performance.now.bind(performance); performance.now = () => 100 * now(); }";
  globalThis.Worker = class extends Worker {
    constructor(url, options) {
      super(URL.createObjectURL(new Blob([`${hurry} importScripts("${url}");`], { type: "text/javascript" })), options);
    }
  };
}
