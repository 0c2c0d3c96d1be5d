import { perform, type Reply, type Request, Workbench } from "./workbench.ts";

const bench = new Workbench();
const reply = (message: Reply) => postMessage(message);

addEventListener("message", async ({ data: { id, job, input } }: MessageEvent<Request>) => {
  try {
    reply({ id, output: await perform(bench, job, input, (done) => reply({ id, done })) });
  } catch (error) {
    reply({ id, error: error instanceof Error ? error.message : String(error) });
  }
});

// The first message tells the page that workers are allowed.
reply({ id: 0 });
