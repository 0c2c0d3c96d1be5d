import { Jobs, perform } from "./jobs.ts";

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
