import { fork } from "node:child_process";
import { once } from "node:events";

const TIMEOUT_MS = 300_000;

/**
 * The first message that `script` sends. Its process is then killed, not left to end: Node 20 can deadlock once a process
 * has nothing to do. The tests avoid that with a flag (see build.sh), but a benchmark must run Node as users do.
 */
export async function answerOf(script, args) {
  const child = fork(script, args, { execArgv: [], timeout: TIMEOUT_MS, killSignal: "SIGKILL" });
  let answer;
  child.once("message", (message) => {
    answer = message;
    child.kill("SIGKILL");
  });
  const [code, signal] = await once(child, "close");
  if (answer !== undefined) return answer;
  throw new Error(
    child.killed ? `no answer in ${TIMEOUT_MS / 1000} s` : `ended with ${signal ?? `exit code ${code}`} and no answer`,
  );
}
