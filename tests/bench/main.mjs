import { loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromiumVersion, closeChromium, rowsInChromium } from "./chromium.mjs";
import { resultOf, shortfallOf, targetOf } from "./findings.mjs";
import { answerOf } from "./own-process.mjs";
import { writePages } from "./page.mjs";
import { settings } from "./race.mjs";
import { rowsInNode } from "./rows/index.mjs";
import { readSaved, save } from "./saved.mjs";

const USAGE = `./build.sh bench [row...] [--tiny] [--chromium] [--write] [--rewrite]
  row          run only the rows whose names match, as a regular expression: ^frame, cliff/.*/search
  --tiny       a hundredth of the size, once: checks that answers agree, and measures nothing
  --chromium   also the rows that run in Chromium
  --write      run the rows, in Chromium too, save their findings over any earlier ones, and then do as --rewrite
  --rewrite    measure nothing: fill README.md, web/docs/performance.md and its chart from the findings saved in .build`;

const ROW_PROCESS = fileURLToPath(new URL("row-process.mjs", import.meta.url));

let tinyOutcomes;

/** A row has a process to itself, so that it inherits no heap, memory or compiled code. Tiny rows share one. */
async function measureInNode(name) {
  if (settings.tiny) tinyOutcomes ??= answerOf(ROW_PROCESS, ["tiny", ...nodeRows.map((row) => row.name)]);
  const { findings, error } = (await (tinyOutcomes ?? answerOf(ROW_PROCESS, ["full", name])))[name];
  if (error) throw new Error(error);
  return findings;
}

function stop(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readCommand() {
  const options = Object.fromEntries(
    ["tiny", "chromium", "write", "rewrite", "help"].map((name) => [name, { type: "boolean" }]),
  );
  try {
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    return { ...values, filters: positionals.map((text) => new RegExp(text)) };
  } catch (error) {
    stop(error.message);
  }
}

function print(name, finding) {
  const figures = `${resultOf(finding).padStart(10)} ${targetOf(finding).padEnd(11)}`;
  const shortfall = shortfallOf(finding).toUpperCase();
  const notes = [shortfall, finding.detail ?? finding.label].filter(Boolean).join("  ");
  console.log(`${name.padEnd(34)}${figures} ${notes}`);
}

async function measureAll(rows) {
  const findings = [];
  const failed = [];
  for (const { name, measure } of rows) {
    try {
      const found = await measure();
      findings.push(...found.map((finding) => ({ name, ...finding })));
      if (!settings.tiny) for (const finding of found) print(name, finding);
    } catch (error) {
      console.error(`${name} FAILED: ${error.message}`);
      failed.push(name);
    }
  }
  return { findings, failed };
}

const { tiny = false, chromium, write, rewrite, help, filters } = readCommand();
if (write && tiny) stop("--write needs rows at full size.");
if (rewrite && (write || tiny || filters.length > 0)) stop("--rewrite runs no rows, so it goes alone.");
settings.tiny = tiny;
const isWanted = ({ name }) => filters.length === 0 || filters.some((filter) => filter.test(name));
const nodeRows = rowsInNode.map(([name]) => ({ name, measure: () => measureInNode(name) })).filter(isWanted);
const chromiumRows = (chromium || write || help ? rowsInChromium : [])
  .map(([name, measure]) => ({ name, measure }))
  .filter(isWanted);
const rows = [...nodeRows, ...chromiumRows];

if (help) {
  console.log(`${USAGE}\n\nRows: ${rows.map(({ name }) => name).join(" ")}`);
} else if (rewrite) {
  writePages(readSaved());
} else {
  if (rows.length === 0) stop("No row matches. --help lists them.");
  if (!tiny && loadavg()[0] > 1.5) console.log("The machine is busy, so the times below are not to be trusted.");
  // Only rows that measure nothing may run side by side.
  const lanes = await Promise.all((tiny ? [nodeRows, chromiumRows] : [rows]).map(measureAll));
  await closeChromium();
  const findings = lanes.flatMap((lane) => lane.findings);
  const failed = lanes.flatMap((lane) => lane.failed);
  if (!tiny) console.log(`${findings.filter(shortfallOf).length} of ${findings.length} figures fall short.`);
  console.log(`agreement: ${rows.length - failed.length} passed, ${failed.length} failed`);
  if (write)
    save(
      rows.map(({ name }) => name),
      findings,
      chromiumVersion,
    );
  if (failed.length > 0) process.exitCode = 1;
  else if (write) writePages(readSaved());
}
