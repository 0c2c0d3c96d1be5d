const [WIDTH, LABELS, BARS, TOP, ROW] = [1200, 470, 570, 92, 50];
const TICKS = [0.1, 0.3, 1, 3, 10, 30];
const STYLE = `
  svg { --paper: #fff; --ink: #1b2430; --faint: #55606e; --rule: #d5dae0; --win: #1565c0; --loss: #c2500a }
  @media (prefers-color-scheme: dark) {
    svg { --paper: #0d1117; --ink: #f0f3f6; --faint: #aab4c0; --rule: #363e48; --win: #62aefc; --loss: #ffa24d }
  }
  text { font: 19px system-ui, sans-serif; fill: var(--ink); dominant-baseline: central }
  .title { font-size: 25px; font-weight: 700 }
  .faint { font-size: 16px; fill: var(--faint) }
  .figure { font-weight: 700; stroke: var(--paper); stroke-width: 8; paint-order: stroke }
  .paper { fill: var(--paper) }
  .tick { stroke: var(--rule) }
  .level { stroke: var(--ink); stroke-width: 2 }
  .win { fill: var(--win) }
  .loss { fill: var(--loss) }`;

/** A logarithmic scale, so that half as fast and twice as fast lie equally far from 1. It is cut off at both ends. */
function xOf(ratio) {
  const share = Math.log(ratio / TICKS[0]) / Math.log(TICKS.at(-1) / TICKS[0]);
  return Math.round(LABELS + BARS * Math.min(Math.max(share, 0), 1.02));
}

function bar(ratio, y, opacity) {
  const [left, right] = [xOf(1), xOf(ratio)].sort((a, b) => a - b);
  // A bar that runs off the scale ends in a point.
  const end = ratio < TICKS[0] ? "l-12 -13l12 -13" : "";
  return `<path class="${ratio < 1 ? "loss" : "win"}" opacity="${opacity}" d="M${left} ${y - 13}H${right}v26H${left}${end}z"/>`;
}

function line({ label, peers, least, most, range }, position) {
  const y = TOP + ROW * (position + 0.5);
  return `<text x="${LABELS - 22}" y="${y - 9}" text-anchor="end">${label}</text>
<text class="faint" x="${LABELS - 22}" y="${y + 10}" text-anchor="end">compared with ${peers}</text>
${bar(most, y, 0.45)}${bar(least, y, 1)}
<text class="figure" x="${xOf(Math.max(most, 1)) + 10}" y="${y}">${range}×</text>`;
}

/** An SVG with a bar for each headline: solid up to its worst figure, and pale up to its best. */
export function chartOf(headlines) {
  const title = "How many times as fast spacepart is";
  const bottom = TOP + ROW * headlines.length;
  const rule = (kind, tick) => `<path class="${kind}" d="M${xOf(tick)} ${TOP - 4}V${bottom}"/>`;
  const ticks = TICKS.map(
    (tick) => `${rule("tick", tick)}<text x="${xOf(tick)}" y="${TOP - 20}" text-anchor="middle">${tick}×</text>`,
  );
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${bottom + 16}" width="${WIDTH}" role="img">
<title>${title}</title>
<style>${STYLE}</style>
<rect class="paper" width="100%" height="100%"/>
<text class="title" x="20" y="30">${title}</text>
<text class="faint" x="${WIDTH - 20}" y="32" text-anchor="end">Solid: the worst case measured. Pale: the best. Left of 1× is slower.</text>
${[...ticks, ...headlines.map(line), rule("level", 1)].join("\n")}
</svg>
`;
}
