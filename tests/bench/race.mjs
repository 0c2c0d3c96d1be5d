// Times contenders in turns, on input that is new in each round, and checks that their answers agree.

/** `tiny` shrinks every size and runs one round: enough to check agreement, and no measure of speed. */
export const settings = { tiny: false };

export const sized = (count) => (settings.tiny ? Math.ceil(count / 100) : count);

const WARM_UP_MS = 250;
const ROUNDS = { least: 5, most: 41 };

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export function timed(work) {
  const start = performance.now();
  const answer = work();
  return { ms: performance.now() - start, answer };
}

/** Throws unless the lists match; `slack` is the share of entries that may be further apart than `tolerance`. */
export function checkAgreement(who, actual, expected, { tolerance = 0, slack = 0 } = {}) {
  if (actual.length !== expected.length) throw new Error(`${who}: ${actual.length} answers, not ${expected.length}`);
  const differs = (value, i) => !(Math.abs(value - expected[i]) <= tolerance);
  if (actual.filter(differs).length <= Math.ceil(slack * actual.length)) return;
  const i = actual.findIndex(differs);
  throw new Error(`${who}: answer ${i} is ${actual[i]}, not ${expected[i]}`);
}

/**
 * A contender that makes one call for each entry of its input. The loop of each `name` is compiled apart, so that V8
 * inlines the call as in a user's program.
 */
export function callEach(name, call, subject) {
  const source = `for (let i = 0; i < calls.length; i++) answers[i] = call(calls[i], subject); return answers; // ${name}`;
  const loop = new Function("call", "subject", "calls", "answers", source);
  return (calls) => loop.bind(null, call, subject, calls, new Float64Array(calls.length));
}

function playRound(round, { input, contenders, check }) {
  const given = input(round + 1);
  const names = Object.keys(contenders);
  const times = {};
  const answers = {};
  for (let turn = 0; turn < names.length; turn++) {
    const name = names[(turn + round) % names.length];
    ({ ms: times[name], answer: answers[name] } = timed(contenders[name](given)));
  }
  check?.(answers, given);
  return times;
}

/**
 * The median milliseconds of each contender. A contender takes `input(seed)`, prepares without being timed, and returns
 * the function to time. `check(answers, input)` sees what those returned. Rounds go on for about `budgetMs`.
 */
export function race({ budgetMs = 1500, ...game }) {
  if (settings.tiny) return playRound(0, game);
  let round = 0;
  const playFor = (ms, least) => {
    const rounds = [];
    const end = performance.now() + ms;
    while (rounds.length < least || (performance.now() < end && rounds.length < ROUNDS.most)) {
      rounds.push(playRound(round++, game));
    }
    return rounds;
  };
  playFor(WARM_UP_MS, 1);
  const rounds = playFor(budgetMs, ROUNDS.least);
  return Object.fromEntries(Object.keys(game.contenders).map((name) => [name, median(rounds.map((r) => r[name]))]));
}
