// Runs jobs in a worker. Where there can be none, they run on the page, a task each.

import { type Input, type Job, Jobs, type Output, perform } from "./jobs.ts";
import source from "./jobs.worker.ts?text";

let sourceUrl: string | undefined;
/** Each try would put another complaint in the console. */
let isForbidden = false;

/** Made from a Blob, since a page opened from file:// cannot load a worker's file. */
async function startWorker(): Promise<Worker | undefined> {
  if (isForbidden) return undefined;
  try {
    sourceUrl ??= URL.createObjectURL(new Blob([source], { type: "text/javascript" }));
    const worker = new Worker(sourceUrl);
    await new Promise((onmessage, onerror) => Object.assign(worker, { onmessage, onerror }));
    return worker;
  } catch {
    isForbidden = true;
    return undefined;
  }
}

export class Background {
  private readonly worker = startWorker();
  private readonly onPage = new Jobs();
  private readonly ending = new AbortController();
  private latestId = 0;

  async hasWorker(): Promise<boolean> {
    return (await this.worker) !== undefined;
  }

  get disposed(): boolean {
    return this.ending.signal.aborted;
  }

  /** Jobs start in the order of the calls. After `dispose` they reject. */
  async run<J extends Job>(job: J, input: Input<J>, progress?: (done: number) => void): Promise<Output<J>> {
    const worker = await this.worker;
    if (!worker) await new Promise((resume) => setTimeout(resume));
    this.ending.signal.throwIfAborted();
    if (!worker) return perform(this.onPage, job, input, progress);
    return (await this.ask(worker, { id: ++this.latestId, job, input }, progress)) as Output<J>;
  }

  /** Stops the work at once, even in the middle of a query. */
  dispose(): void {
    this.ending.abort();
    this.onPage.dispose();
    void this.worker.then((worker) => worker?.terminate());
  }

  private ask(
    worker: Worker,
    request: { id: number; job: Job; input: unknown },
    progress?: (done: number) => void,
  ): Promise<unknown> {
    const answered = new AbortController();
    const { signal } = answered;
    return new Promise((resolve, reject) => {
      const onReply = ({ data }: MessageEvent) => {
        if (data.id !== request.id) return;
        if (data.done !== undefined) progress?.(data.done);
        else if (data.error !== undefined) reject(new Error(data.error));
        else resolve(data.output);
      };
      worker.addEventListener("message", onReply, { signal });
      worker.addEventListener("error", ({ message }) => reject(new Error(message)), { signal });
      this.ending.signal.addEventListener("abort", () => reject(this.ending.signal.reason), { signal });
      worker.postMessage(request);
    }).finally(() => answered.abort());
  }
}
