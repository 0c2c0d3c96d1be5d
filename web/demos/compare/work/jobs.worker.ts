import { Jobs, perform, WORKER_NAME } from "./jobs.ts";

// In spacepart-demos.js the page runs this file too.
if ("name" in globalThis && self.name === WORKER_NAME) {
  const jobs = new Jobs();
  addEventListener("message", async ({ data: { id, job, input } }) => {
    try {
      postMessage({ id, output: await perform(jobs, job, input, (done) => postMessage({ id, done })) });
    } catch (error) {
      postMessage({ id, error: (error as Error).message });
    }
  });
  // The first message tells the page that workers are allowed.
  postMessage({ id: 0 });
}
