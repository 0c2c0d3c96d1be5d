// Rewrites what stands between <!--bench:NAME--> and <!--/bench--> in the README and the performance page, and the chart.
// NAME is one of `PARTS`, or the name of a finding, which gives its figure.

import { readFileSync, writeFileSync } from "node:fs";
import { chartOf } from "./chart.mjs";
import { duration, resultOf, rounded } from "./findings.mjs";
import { COMPARISONS, HEADLINES, PEER_NAMES } from "./published.mjs";

const inRoot = (path) => new URL(`../../${path}`, import.meta.url);
const PAGES = ["README.md", "web/docs/performance.md"].map(inRoot);
const CHART = inRoot("web/docs/performance.svg");
const MARKED = /(<!--bench:(\S+?)-->).*?(<!--\/bench-->)/gs;

/** In a time or a ratio, a third digit would be noise. */
const DIGITS = 2;

/** A function from a name or a pattern to the findings that it matches, of which there must be some. */
function finderOf(findings) {
  const keyed = findings.map((finding) => {
    const position = findings.filter(({ name }) => name === finding.name).indexOf(finding);
    return { ...finding, key: position === 0 ? finding.name : `${finding.name}#${position + 1}` };
  });
  return (wanted) => {
    const found = keyed.filter(({ key }) => (wanted instanceof RegExp ? wanted.test(key) : wanted === key));
    if (found.length === 0) throw new Error(`No finding is saved for ${wanted}. Run its row with --write.`);
    return found;
  };
}

const peerOf = ({ fastest }) => PEER_NAMES[fastest] ?? fastest;
const figureOf = (finding) => resultOf(finding, ["bytes", "KB"].includes(finding.unit) ? 3 : DIGITS);
const markLoss = (text, figure) => (figure < 1 ? `**${text}, slower**` : text);

function headlinesOf(find) {
  return HEADLINES.map(([label, pattern]) => {
    const figures = find(pattern).map(({ figure }) => figure);
    const [least, most] = [Math.min(...figures), Math.max(...figures)];
    const range = [...new Set([least, most].map((figure) => rounded(figure, DIGITS)))].join(" to ");
    return { label, least, most, range, peers: [...new Set(find(pattern).map(peerOf))].join(", ") };
  });
}

function tableOf(heads, lines) {
  const table = [heads, heads.map(() => "---"), ...lines];
  return `\n${table.map((cells) => `| ${cells.join(" | ")} |\n`).join("")}`;
}

function comparisonOf(label, finding) {
  const { times, fastest, figure } = finding;
  const [ours, theirs] = [times.spacepart, times[fastest]].map((ms) => duration(ms, DIGITS));
  return [label, ours, `${peerOf(finding)}, ${theirs}`, markLoss(rounded(figure, DIGITS), figure)];
}

function peerVersions() {
  const { packages } = JSON.parse(readFileSync(new URL("package-lock.json", import.meta.url)));
  const peers = Object.keys(packages[""].devDependencies).filter((name) => name !== "buffer");
  return peers.map((name) => `${name} ${packages[`node_modules/${name}`].version}`).join(", ");
}

const PARTS = {
  headlines: (find) =>
    tableOf(
      ["task, with `SpatialIndex` or `TileMap`", "times as fast", "compared with"],
      headlinesOf(find).map(({ label, range, most, peers }) => [label, markLoss(range, most), peers]),
    ),
  comparisons: (find) =>
    tableOf(
      ["task", "spacepart", "compared with", "times as fast"],
      COMPARISONS.map(([label, name]) => comparisonOf(label, find(name)[0])),
    ),
  machine: (_, saved) => saved.machine,
  chromium: (_, saved) => saved.chromium,
  versions: peerVersions,
};

/** Nothing is written unless every figure is there. */
export function writePages(saved) {
  const find = finderOf(saved.findings);
  const fill = (_, start, name, end) => start + (PARTS[name]?.(find, saved) ?? figureOf(find(name)[0])) + end;
  const files = PAGES.map((page) => [page, readFileSync(page, "utf8").replace(MARKED, fill)]);
  for (const [file, text] of [...files, [CHART, chartOf(headlinesOf(find))]]) writeFileSync(file, text);
}
