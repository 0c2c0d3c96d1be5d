import { checkFunction, checkInteger, checkOptions, checkRange } from "./checks.ts";
import { checkPoints, checkSeed, readPoints } from "./points.ts";
import { disposeSymbol, Resource } from "./resource.ts";
import { copyIn, float64s, int32s, type Pointer, readFloat64, readInt32, scratch, succeed, wasm } from "./wasm.ts";

interface PoissonFunctions {
  sp_poisson_create(created: Pointer, options: Pointer): number;
  sp_poisson_destroy(sampler: Pointer): void;
  sp_poisson_step(sampler: Pointer): number;
  sp_poisson_run(sampler: Pointer): number;
  sp_poisson_answer(sampler: Pointer, accepted: number, radius: number): number;
  sp_poisson_state_of(sampler: Pointer): Pointer;
}

export interface PoissonOptions {
  /** The region starts at (0, 0). */
  width: number;
  height: number;
  /** No two points are closer. */
  radius: number;
  /** The same seed gives the same points everywhere. The default is 0. */
  seed?: number;
  /** How many candidates in a row may fail round a point before it is given up. The default is 30. */
  tries?: number;
  /** Points to keep clear of, as x, y, x, y … They are not in the result. */
  existing?: ArrayLike<number>;
  /** A mask: says whether a point may stand here. */
  accept?: (x: number, y: number) => unknown;
  /** The room that a point wants here. Less than `radius` counts as `radius`. */
  radiusAt?: (x: number, y: number) => number;
}

const FATES = ["placed", "outside", "too-close", "masked"] as const;

export interface PoissonStep {
  x: number;
  y: number;
  fate: (typeof FATES)[number];
  /** The candidate lies 1 to 2 radii from this active point. Null for a restart in an empty cell. */
  from: { x: number; y: number; radius: number } | null;
}

const c = wasm<PoissonFunctions>;
const ASKING = 4;
const DONE = 5;
const TOO_MANY_POINTS = -11;
/** Offsets in sp_poisson_state. */
const STATE = { x: 0, y: 8, from: 16, cellSize: 40, points: 48, active: 52, count: 56, activeCount: 60 };
const SOURCE_BYTES = 24;

function checked(status: number): number {
  if (status !== TOO_MANY_POINTS) return succeed(status);
  throw new RangeError("The region holds over 20 million points, the limit. Use a larger radius or a smaller region.");
}

function readSource(at: Pointer): NonNullable<PoissonStep["from"]> {
  return { x: readFloat64(at), y: readFloat64(at + 8), radius: readFloat64(at + 16) };
}

/** Owns an sp_poisson, and puts its questions to the caller's functions. */
class Sampling {
  readonly resource: Resource;
  readonly #accept: PoissonOptions["accept"];
  readonly #radiusAt: PoissonOptions["radiusAt"];
  #asking = false;

  constructor(owner: string, options: PoissonOptions) {
    checkOptions(owner, options, ["width", "height", "radius", "seed", "tries", "existing", "accept", "radiusAt"]);
    const { width, height, radius, seed = 0, tries = 30, existing = [], accept, radiusAt } = options;
    checkRange("width", width, 1e-100);
    checkRange("height", height, 1e-100);
    checkRange("radius", radius, 1e-100);
    checkSeed(seed);
    checkInteger("tries", tries, 1);
    if (accept !== undefined) checkFunction("accept", accept);
    if (radiusAt !== undefined) checkFunction("radiusAt", radiusAt);
    const numbers = checkPoints("existing", existing);

    const points = copyIn(numbers);
    const created = scratch() + 48;
    float64s().set([width, height, radius, seed], scratch() >> 3);
    int32s().set([tries, numbers.length / 2, points, accept || radiusAt ? 1 : 0], (scratch() + 32) >> 2);
    const status = c().sp_poisson_create(created, scratch());
    c().sp_free(points);
    checked(status);
    this.resource = new Resource(owner, readInt32(created), c().sp_poisson_destroy);
    this.#accept = accept;
    this.#radiusAt = radiusAt;
  }

  get state(): Pointer {
    return c().sp_poisson_state_of(this.resource.pointer);
  }

  get points(): Float64Array {
    const { state } = this;
    return readPoints(readInt32(state + STATE.points), readInt32(state + STATE.count));
  }

  refuseDuringCallback(): void {
    if (this.#asking) throw new Error("accept and radiusAt cannot step or dispose the sampler that is calling them.");
  }

  /** Calls `sp_poisson_step` or `sp_poisson_run`, and returns the fate of the candidate that it ends on. */
  advance(propose: (sampler: Pointer) => number): number {
    this.refuseDuringCallback();
    const fate = checked(propose(this.resource.pointer));
    return fate === ASKING ? this.#answer() : fate;
  }

  /** If a callback throws, the candidate goes on waiting and the next step asks again. */
  #answer(): number {
    const { state } = this;
    const x = readFloat64(state + STATE.x);
    const y = readFloat64(state + STATE.y);
    const accept = this.#accept;
    const radiusAt = this.#radiusAt;
    this.#asking = true;
    try {
      const accepted = !accept || accept(x, y);
      const radius = accepted && radiusAt ? radiusAt(x, y) : 0;
      checkRange("The result of radiusAt", radius, 0);
      return checked(c().sp_poisson_answer(this.resource.pointer, accepted ? 1 : 0, radius));
    } finally {
      this.#asking = false;
    }
  }
}

/** Fills a region with random points that are never closer than `radius`, as x, y, x, y … */
export function poissonDisc(options: PoissonOptions): Float64Array {
  const sampling = new Sampling("poissonDisc", options);
  try {
    while (sampling.advance(c().sp_poisson_run) !== DONE);
    return sampling.points;
  } finally {
    sampling.resource.dispose();
  }
}

/** `poissonDisc` one candidate at a time. It ends with the same points. */
export class PoissonSampler {
  /** The side of the cells that find a candidate's neighbours. Their diagonal is the radius. */
  readonly cellSize: number;
  readonly #sampling: Sampling;

  constructor(options: PoissonOptions) {
    this.#sampling = new Sampling("PoissonSampler", options);
    this.cellSize = readFloat64(this.#sampling.state + STATE.cellSize);
    const cells = (options.width / this.cellSize + 5) * (options.height / this.cellSize + 5);
    this.#sampling.resource.weigh(4096 + 24 * cells);
  }

  /** Tries one candidate. Null once the region is full. */
  step(): PoissonStep | null {
    const fate = this.#sampling.advance(c().sp_poisson_step);
    if (fate === DONE) return null;
    const { state } = this.#sampling;
    const from = readSource(state + STATE.from);
    const x = readFloat64(state + STATE.x);
    return { x, y: readFloat64(state + STATE.y), fate: FATES[fate], from: from.radius > 0 ? from : null };
  }

  /** A copy of the points so far, as x, y, x, y … */
  get points(): Float64Array {
    return this.#sampling.points;
  }

  /** A copy of the points that may still get neighbours. The first is a virtual one at the centre. */
  get active(): Float64Array {
    const { state } = this.#sampling;
    const sources = readInt32(state + STATE.active);
    const active = new Float64Array(2 * readInt32(state + STATE.activeCount));
    return active.map((_, i) => readFloat64(sources + SOURCE_BYTES * (i >> 1) + 8 * (i & 1)));
  }

  /** Frees the sampler now. One that is forgotten is freed too. */
  dispose(): void {
    this.#sampling.refuseDuringCallback();
    this.#sampling.resource.dispose();
  }

  [disposeSymbol](): void {
    this.dispose();
  }
}
