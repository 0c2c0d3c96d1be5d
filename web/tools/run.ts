import { execFile } from "node:child_process";
import { availableParallelism } from "node:os";
import { promisify } from "node:util";

/** Runs a program and resolves to its output. Its warnings are passed on; if it fails, the error holds all it printed. */
export async function run(program: string, args: string[]): Promise<string> {
  const { stdout, stderr } = await promisify(execFile)(program, args, { maxBuffer: Infinity }).catch((error) => {
    if (error.code !== "ENOENT") error.message = `${error.stdout}${error.stderr}${program} failed.`;
    throw error;
  });
  process.stderr.write(stderr);
  return stdout;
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
