// An index may put off its build until it has been asked enough, so a row that leaves the build out asks first.

export const WARM_UP_QUERIES = 300;

/** Takes a contender whose function is given the queries, and has it answer those of `input.warmUp` without being timed. */
export const warmed = (prepare) => (input) => {
  const ask = prepare(input);
  ask({ ...input, ...input.warmUp });
  return () => ask(input);
};

/** The same for one of our indexes, in a row that has no such queries. */
export function built(index) {
  for (let i = 0; i < WARM_UP_QUERIES; i++) index.searchBox(0, 0, 0, 0, { limit: 1 });
  return index;
}
