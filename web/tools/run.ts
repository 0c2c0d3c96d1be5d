import { spawn } from "node:child_process";
import { availableParallelism } from "node:os";

/** Runs a program and resolves to what it printed. If it fails, that output is in the error. */
export function run(program: string, args: string[]): Promise<string> {
  return new Promise((resolve, reject) => {
    const child = spawn(program, args, { stdio: ["ignore", "pipe", "pipe"] });
    const chunks: Buffer[] = [];
    child.stdout.on("data", (chunk) => chunks.push(chunk));
    child.stderr.on("data", (chunk) => chunks.push(chunk));
    child.on("error", (error) => reject(new Error(`Cannot run ${program}: ${error.message}`)));
    child.on("close", (status, signal) => {
      const output = Buffer.concat(chunks).toString();
      if (status === 0) resolve(output);
      else reject(new Error(`${output}${program} failed (${signal ?? `status ${status}`})`));
    });
  });
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Maps with one job for each core. Every job runs, and the failures are thrown together. */
export async function inParallel<T, R>(items: T[], job: (item: T) => Promise<R>): Promise<R[]> {
  const results: R[] = [];
  const failures = new Set<string>();
  const queue = items.entries();
  const work = async () => {
    for (const [position, item] of queue) {
      try {
        results[position] = await job(item);
      } catch (error) {
        failures.add(messageOf(error));
      }
    }
  };
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  if (failures.size > 0) throw new Error([...failures].join("\n"));
  return results;
}
