import { execFile } from "node:child_process";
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
