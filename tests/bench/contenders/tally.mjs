/** Reads every id of a result, as a caller would. Adding 1 makes id 0 count. */
export function tally(ids, count = ids.length) {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += ids[i] + 1;
  return sum;
}
