// A finding is one line of the output: {label, detail, figure, unit}, with a target `atLeast` or `atMost` if it has one.

export const rounded = (value, digits = 3) => value.toLocaleString("en", { maximumSignificantDigits: digits });
export const counted = (value) => Math.round(value).toLocaleString("en");

export function duration(ms, digits) {
  if (ms >= 0.1) return `${rounded(ms, digits)} ms`;
  return ms >= 0.001 ? `${rounded(ms * 1e3, digits)} µs` : `${rounded(ms * 1e6, digits)} ns`;
}

const listed = (times) =>
  Object.entries(times)
    .map(([name, ms]) => `${name} ${duration(ms)}`)
    .join(", ");

/** How many times as fast as the fastest of `peers` spacepart is. */
export function againstPeers(label, times, peers, atLeast) {
  const fastest = peers.reduce((a, b) => (times[a] <= times[b] ? a : b));
  const detail = listed(Object.fromEntries(["spacepart", ...peers].map((name) => [name, times[name]])));
  return { label, detail, figure: times[fastest] / times.spacepart, unit: "×", atLeast, fastest, times };
}

/** How many times as long as the first of two times the second is. */
export function slowdown(label, times, atMost) {
  const [base, other] = Object.values(times);
  return { label, detail: listed(times), figure: other / base, unit: "×", atMost };
}

const withUnit = (value, unit, digits) => `${rounded(value, digits)}${unit === "×" ? "" : " "}${unit}`;

export const resultOf = ({ figure, unit }, digits) => withUnit(figure, unit, digits);

export function targetOf({ atLeast, atMost, unit }) {
  if (atLeast !== undefined) return `≥ ${withUnit(atLeast, unit)}`;
  return atMost === undefined ? "" : `≤ ${withUnit(atMost, unit)}`;
}

/** What is wrong with a finding, or "" if nothing is. */
export function shortfallOf({ figure, atLeast = -Infinity, atMost = Infinity, fastest }) {
  const missed = !(figure >= atLeast && figure <= atMost);
  return [missed && "missed", fastest && figure < 1 && `${fastest} wins`].filter(Boolean).join(", ");
}
