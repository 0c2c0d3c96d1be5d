import { loadavg } from "node:os";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { chromiumTables, closeChromium } from "./chromium.mjs";
import { resultOf, shortfallOf, targetOf } from "./findings.mjs";
import { answerOf } from "./own-process.mjs";
import { writePage } from "./page.mjs";
import { settings } from "./race.mjs";
import { nodeTables } from "./rows/index.mjs";

const USAGE = `./build.sh bench [row...] [--tiny] [--chromium] [--write]
  row          run only the rows whose names match, as a regular expression: ^frame, cliff/.*/search
  --tiny       a hundredth of the size, once: checks that answers agree, and measures nothing
  --chromium   also the rows that run in Chromium
  --write      run every row and rewrite the tables and chart of web/docs/performance.md`;

const ROW_PROCESS = fileURLToPath(new URL("row-process.mjs", import.meta.url));

let tinyOutcomes;

/** A row has a process to itself, so that it inherits no heap, memory or compiled code. Tiny rows share one. */
async function measureInNode(name) {
  if (settings.tiny) tinyOutcomes ??= answerOf(ROW_PROCESS, ["tiny", ...nodeRows.map((row) => row.name)]);
  const { findings, error } = (await (tinyOutcomes ?? answerOf(ROW_PROCESS, ["full", name])))[name];
  if (error) throw new Error(error);
  return findings;
}

const rowsOf = (tables, measureOf) =>
  Object.entries(tables).flatMap(([table, rows]) =>
    rows.map((row) => ({ table, name: row[0], measure: measureOf(row) })),
  );

function stop(message) {
  console.error(`${message}\n\n${USAGE}`);
  process.exit(2);
}

function readCommand() {
  const options = Object.fromEntries(["tiny", "chromium", "write", "help"].map((name) => [name, { type: "boolean" }]));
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
  console.log(`${name.padEnd(31)}${figures} ${notes}`);
}

async function measureAll(rows) {
  const findings = [];
  const failed = [];
  for (const { table, name, measure } of rows) {
    try {
      const found = await measure();
      findings.push(...found.map((finding) => ({ table, name, ...finding })));
      if (!settings.tiny) for (const finding of found) print(name, finding);
    } catch (error) {
      console.error(`${name} FAILED: ${error.message}`);
      failed.push(name);
    }
  }
  return { findings, failed };
}

const { tiny = false, chromium, write, help, filters } = readCommand();
if (write && (tiny || filters.length > 0)) stop("--write needs every row at full size.");
settings.tiny = tiny;
const isWanted = ({ name }) => filters.length === 0 || filters.some((filter) => filter.test(name));
const nodeRows = rowsOf(nodeTables, ([name]) => measureInNode.bind(null, name)).filter(isWanted);
const chromiumRows = rowsOf(chromium || write || help ? chromiumTables : {}, ([, measure]) => measure).filter(isWanted);
const rows = [...nodeRows, ...chromiumRows];

if (help) {
  console.log(`${USAGE}\n\nRows: ${rows.map(({ name }) => name).join(" ")}`);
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
  if (failed.length > 0) process.exitCode = 1;
  else if (write) writePage(findings);
}
