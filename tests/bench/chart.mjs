import { resultOf, shortfallOf } from "./findings.mjs";

const [WIDTH, LABELS, BARS, TOP, ROW] = [880, 400, 410, 64, 20];
const TICKS = [0.5, 1, 2, 5, 10, 20, 50];
const STYLE = `
  text { font: 13px system-ui, sans-serif; fill: #1f2933; dominant-baseline: middle }
  .title { font-size: 16px; font-weight: 600 }
  .tick { stroke: #d9dee3 }
  .met { fill: #1f77b4 }
  .missed { fill: #e08a1e }
  .target { stroke: #1f2933; stroke-width: 2 }`;

/** A logarithmic scale, so that half as fast and twice as fast lie equally far from 1. */
function xOf(ratio) {
  const share = Math.log(ratio / TICKS[0]) / Math.log(TICKS.at(-1) / TICKS[0]);
  return Math.round(LABELS + BARS * Math.min(Math.max(share, 0), 1));
}

function bar(finding, position) {
  const y = TOP + ROW * (position + 0.5);
  const [left, right] = [xOf(1), xOf(finding.figure)].sort((a, b) => a - b);
  const target = xOf(finding.atLeast);
  const kind = shortfallOf(finding) ? "missed" : "met";
  return `<text x="${LABELS - 10}" y="${y}" text-anchor="end">${finding.label}</text>
<rect class="${kind}" x="${left}" y="${y - 6}" width="${right - left}" height="12"/>
<path class="target" d="M${target} ${y - 8}v16"/>
<text x="${Math.max(right, target) + 6}" y="${y}">${resultOf(finding)}</text>`;
}

/** An SVG with a bar for each finding against the peers, and a mark at its target. */
export function chartOf(findings) {
  const title = "Times as fast as the fastest peer";
  const bottom = TOP + ROW * findings.length;
  const ticks = TICKS.map(
    (tick) => `<path class="tick" d="M${xOf(tick)} ${TOP}V${bottom}"/>
<text x="${xOf(tick)}" y="${TOP - 12}" text-anchor="middle">${tick}×</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 16}" width="${WIDTH}" role="img">
<title>${title}</title>
<style>${STYLE}</style>
<rect width="100%" height="100%" fill="#fff"/>
<text class="title" x="16" y="22">${title}</text>
<text x="${WIDTH - 16}" y="22" text-anchor="end">A black mark is the target; an orange bar misses it.</text>
${[...ticks, ...findings.map(bar)].join("\n")}
</svg>
`;
}
