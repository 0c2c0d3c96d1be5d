// Rewrites the parts of the performance page that stand between <!-- bench:NAME --> and <!-- /bench -->.

import { readFileSync, writeFileSync } from "node:fs";
import { availableParallelism, cpus, type } from "node:os";
import { chartOf } from "./chart.mjs";
import { chromiumVersion } from "./chromium.mjs";
import { resultOf, shortfallOf, targetOf } from "./findings.mjs";

const PAGE = new URL("../../web/docs/performance.md", import.meta.url);
const CHART = new URL("performance.svg", PAGE);
const MARKED = /(<!-- bench:(\S+) -->\n).*?(<!-- \/bench -->)/gs;

function tableOf(findings) {
  const lines = findings.map((finding) => {
    const shortfall = shortfallOf(finding);
    const result = shortfall ? `**${resultOf(finding)}, ${shortfall}**` : resultOf(finding);
    return [finding.label, finding.detail ?? "", result, targetOf(finding)];
  });
  const table = [["what", "measured", "result", "target"], Array(4).fill("---"), ...lines];
  return table.map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

function shortfallsOf(findings) {
  const short = findings.filter(shortfallOf);
  if (short.length === 0) return "Every target is met, and no peer wins a row.";
  const names = [...new Set(short.map(({ name }) => `\`${name}\``))].join(", ");
  return `${short.length} of ${findings.length} figures miss a target or lose to a peer. They are in bold below: ${names}.`;
}

function machine() {
  const { packages } = JSON.parse(readFileSync(new URL("package-lock.json", import.meta.url)));
  const peers = Object.keys(packages[""].devDependencies).filter((name) => name !== "buffer");
  const versions = peers.map((name) => `${name} ${packages[`node_modules/${name}`].version}`).join(", ");
  const processor = `${cpus()[0].model.trim()}, ${availableParallelism()} cores`;
  return `${processor}, ${type()}, Node ${process.versions.node}, headless Chromium ${chromiumVersion}.\n\nPeers: ${versions}.`;
}

export function writePage(findings) {
  const inTable = (name) => findings.filter(({ table }) => table === name);
  const parts = new Map(findings.map(({ table }) => [table, tableOf(inTable(table))]));
  parts.set("shortfalls", shortfallsOf(findings)).set("machine", machine());
  const page = readFileSync(PAGE, "utf8");
  const lost = [...parts.keys()].filter((name) => !page.includes(`<!-- bench:${name} -->`));
  writeFileSync(
    PAGE,
    page.replace(MARKED, (_, start, name, end) => `${start}${parts.get(name)}\n${end}`),
  );
  writeFileSync(CHART, chartOf(inTable("peers")));
  if (lost.length > 0) throw new Error(`performance.md has no place for: ${lost.join(", ")}`);
}
