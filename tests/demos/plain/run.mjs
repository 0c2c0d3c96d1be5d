// Runs the plain listings with Node, Python and Mono.
//
// A driver reads a job from each line: the module's name, the job's own numbers, and then each item's, with semicolons
// between. It prints the watched lines that it comes to, each "answer", and an empty line.

import { execFile } from "node:child_process";
import { readFileSync } from "node:fs";
import { promisify } from "node:util";
import { temporaryFolder } from "../../support/workspace.mjs";
import { watched } from "../support/probe.mjs";

const AS_MODULES = { "package.json": '{ "type": "module" }' };
const own = (...files) => Object.fromEntries(files.map((file) => [file, readFileSync(new URL(file, import.meta.url))]));

const LANGUAGES = {
  js: {
    driver: own("driver.mjs"),
    adapt: (text) => text,
    commands: (main) => [[process.execPath, main]],
  },
  python: {
    driver: own("driver.py", "watch.py"),
    adapt: (text) => `from watch import watch\n${text}`,
    commands: (main) => [["python3", main]],
  },
  csharp: {
    driver: own("Driver.cs"),
    adapt: (text, name) => `using static Driver;\nnamespace ${name} {\n${text}\n}`,
    commands: (main, others) => [
      ["mcs", "-warn:4", "-warnaserror", "-out:main.exe", ...(others.length ? ["-main:Driver"] : []), main, ...others],
      ["mono", "main.exe"],
    ],
  },
};

export const CODES = Object.keys(LANGUAGES);

/** What the first of `files`, which maps names to texts, prints. */
export async function runProgram(code, files, input = "") {
  const cwd = temporaryFolder({ ...files, ...AS_MODULES });
  const [main, ...others] = Object.keys(files);
  const commands = LANGUAGES[code].commands(main, others);
  let printed;
  for (const command of commands) {
    const running = promisify(execFile)(command[0], command.slice(1), { cwd, maxBuffer: 1 << 28 });
    // A program that fails before it has read its input is reported by its own message.
    running.child.stdin.on("error", () => {}).end(command === commands.at(-1) ? input : "");
    printed = (await running).stdout;
  }
  return printed;
}

/** The languages print numbers in their own ways, and may differ in the last digit of a square root. */
export const rounded = (number) => Number(number.toFixed(9)) + 0;

function parse(word) {
  const number = Number(word.replace(/inf$/, "Infinity"));
  return Number.isNaN(number) ? word.toLowerCase() : rounded(number);
}

/**
 * For each job, its `answers` and its `steps`. A step has the `line` that was reached, and a list of numbers for each
 * expression that `watches[module][line]` names.
 */
export async function runJobs(code, modules, watches, jobs) {
  const { driver, adapt } = LANGUAGES[code];
  const listings = Object.entries(modules).map(([name, { [code]: listing }]) => [
    listing.file,
    adapt(watched(listing, code, watches[name]), name),
  ]);
  const input = jobs.map(({ module, given, items }) =>
    [module, ...[given, ...items].map((list) => list.join(" "))].join(";"),
  );
  const printed = await runProgram(code, { ...driver, ...Object.fromEntries(listings) }, `${input.join("\n")}\n`);
  const results = jobs.map(() => ({ steps: [], answers: [] }));
  let at = 0;
  for (const text of printed.trimEnd().split("\n")) {
    const [line, ...fields] = text.split("\t");
    const values = fields.map((field) => field.split(/[ ,]/).map(parse));
    if (!line) at++;
    else if (line === "answer") results[at].answers.push(values.flat());
    else {
      const named = values.map((value, place) => [watches[jobs[at].module][line][place], value]);
      results[at].steps.push({ line, ...Object.fromEntries(named) });
    }
  }
  return results;
}
