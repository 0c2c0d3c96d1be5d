import { checkBoolean, checkFunction, checkInteger, checkOptions, checkRange } from "../checks.ts";
import {
  SP_MAX_COORDINATE,
  SP_MAX_POISSON_TRIES,
  SP_MIN_CELL_SIZE,
  sp_fate,
  sp_poisson_options,
  sp_poisson_source,
  sp_poisson_state,
  sp_status,
} from "../wasm/bindings.ts";
import { type Callbacks, roomAtPointer, withCallbacks } from "../wasm/callbacks.ts";
import {
  copyIn,
  type Pointer,
  readFloat64,
  readInt32,
  scratch,
  succeed,
  wasm,
  writeFloat64,
  writeInt32,
} from "../wasm/instance.ts";
import { type Inspect, keepState, PRINT, print, STATE } from "../wasm/owner.ts";
import { disposeSymbol, Resource } from "../wasm/resource.ts";
import { checkPoints, checkSeed, readPoints } from "./points.ts";

export interface PoissonOptions {
  /** The region starts at (0, 0). */
  width: number;
  height: number;
  /** No two points are closer. */
  radius: number;
  /** The same seed gives the same points everywhere. The default is 0. */
  seed?: number;
  /** How many candidates in a row may fail round a point before it is given up, at most 10,000. The default is 30. */
  tries?: number;
  /** Points to keep clear of, as x, y, x, y … Each has the room that `radiusAt` gives it. They are not in the result. */
  existing?: ArrayLike<number>;
  /** A mask: says whether a point may stand here. */
  accept?: (x: number, y: number) => unknown;
  /** The room that a point wants here. Less than `radius` counts as `radius`. */
  radiusAt?: (x: number, y: number) => number;
  /** Distances are also taken round the edges, so that the points tile without a seam. */
  wrap?: boolean;
}

/** In the order of sp_fate. */
const FATES = ["placed", "outside", "too-close", "masked"] as const;

export interface PoissonStep {
  x: number;
  y: number;
  fate: (typeof FATES)[number];
  /** The candidate lies 1 to 2 radii from this active point. Null for a restart in an empty cell. */
  from: { x: number; y: number; radius: number } | null;
}

const REFUSAL = "accept and radiusAt cannot step or dispose the sampler that is calling them.";
/** What room_at says of a candidate that may not stand where it is. */
const MASKED = -1;

function checked(status: number): number {
  if (status !== sp_status.SP_TOO_MANY_POINTS) return succeed(status);
  throw new RangeError(
    "The region would exceed the limit of 20 million points. Use a larger radius or a smaller region.",
  );
}

function readSource(at: Pointer): NonNullable<PoissonStep["from"]> {
  return {
    x: readFloat64(at + sp_poisson_source.x),
    y: readFloat64(at + sp_poisson_source.y),
    radius: readFloat64(at + sp_poisson_source.radius),
  };
}

type Rules = Pick<PoissonOptions, "width" | "height" | "accept" | "radiusAt">;

function roomAt({ radiusAt }: Rules, x: number, y: number): number {
  const radius = radiusAt ? radiusAt(x, y) : 0;
  checkRange("The result of radiusAt", radius, 0);
  return radius;
}

function roomOfExisting(rules: Rules, x: number, y: number): number {
  try {
    return roomAt(rules, x, y);
  } catch (error) {
    // radiusAt need only be defined within the region, as when it reads a map of that size.
    if (x >= 0 && x < rules.width && y >= 0 && y < rules.height) throw error;
    return 0;
  }
}

/** C asks about the existing points too, and the mask does not apply to them. */
function callbacksOf(rules: Rules): Partial<Callbacks> {
  const { accept } = rules;
  return {
    roomAt(x, y, existing) {
      if (existing) return roomOfExisting(rules, x, y);
      return accept && !accept(x, y) ? MASKED : roomAt(rules, x, y);
    },
  };
}

/** Owns an sp_poisson, and puts its questions to the caller's functions. */
class Sampling extends Resource {
  readonly width: number;
  readonly height: number;
  readonly #callbacks: Partial<Callbacks> | undefined;

  constructor(owner: string, options: PoissonOptions) {
    checkOptions(owner, options, [
      "width",
      "height",
      "radius",
      "seed",
      "tries",
      "existing",
      "accept",
      "radiusAt",
      "wrap",
    ]);
    const { width, height, radius, seed = 0, tries = 30, existing = [], accept, radiusAt, wrap = false } = options;
    checkBoolean("wrap", wrap);
    const longest = wrap ? SP_MAX_COORDINATE / 2 : SP_MAX_COORDINATE;
    checkRange("width", width, SP_MIN_CELL_SIZE, longest);
    checkRange("height", height, SP_MIN_CELL_SIZE, longest);
    checkRange("radius", radius, SP_MIN_CELL_SIZE);
    checkSeed(seed);
    checkInteger("tries", tries, 1, SP_MAX_POISSON_TRIES);
    if (accept !== undefined) checkFunction("accept", accept);
    if (radiusAt !== undefined) checkFunction("radiusAt", radiusAt);
    const numbers = checkPoints("existing", existing);

    const count = numbers.length / 2;
    const points = copyIn(numbers);
    const given = scratch();
    const created = given + sp_poisson_options.SIZE;
    writeFloat64(given + sp_poisson_options.width, width);
    writeFloat64(given + sp_poisson_options.height, height);
    writeFloat64(given + sp_poisson_options.radius, radius);
    writeFloat64(given + sp_poisson_options.seed, seed);
    writeInt32(given + sp_poisson_options.tries, tries);
    writeInt32(given + sp_poisson_options.existing_count, count);
    writeInt32(given + sp_poisson_options.existing, points);
    writeInt32(given + sp_poisson_options.wrap, wrap ? 1 : 0);
    writeInt32(given + sp_poisson_options.room_at, accept || radiusAt ? roomAtPointer() : 0);
    const status = wasm().sp_poisson_create(created, given);
    wasm().sp_free(points);
    checked(status);
    super(owner, readInt32(created), wasm().sp_poisson_destroy, REFUSAL);
    this.width = width;
    this.height = height;
    if (accept || radiusAt) this.#callbacks = callbacksOf({ width, height, accept, radiusAt });
  }

  get state(): Pointer {
    return wasm().sp_poisson_state_of(this.pointer);
  }

  get points(): Float64Array {
    const { state } = this;
    return readPoints(readInt32(state + sp_poisson_state.points), readInt32(state + sp_poisson_state.count));
  }

  /** Calls `sp_poisson_step` or `sp_poisson_run`. If a callback throws, the next step asks it again. */
  advance(propose: (sampler: Pointer) => number): number {
    const sampler = this.changeable;
    return checked(this.#callbacks ? withCallbacks(this, this.#callbacks, () => propose(sampler)) : propose(sampler));
  }
}

/** Fills a region with random points that are never closer than `radius`, as x, y, x, y … */
export function poissonDisc(options: PoissonOptions): Float64Array {
  const sampling = new Sampling("poissonDisc", options);
  try {
    sampling.advance(wasm().sp_poisson_run);
    return sampling.points;
  } finally {
    sampling.dispose();
  }
}

/** `poissonDisc` one candidate at a time. It ends with the same points. */
export class PoissonSampler {
  /** The side of the cells that find a candidate's neighbours. Their diagonal is the radius. */
  readonly cellSize: number;
  /** @internal */
  declare readonly [STATE]: () => Sampling;

  constructor(options: PoissonOptions) {
    const sampling = new Sampling("PoissonSampler", options);
    keepState(this, sampling);
    this.cellSize = readFloat64(sampling.state + sp_poisson_state.cell_size);
    sampling.weigh(4096 + 24 * (sampling.width / this.cellSize + 5) * (sampling.height / this.cellSize + 5));
  }

  /** Tries one candidate. Null once the region is full. */
  step(): PoissonStep | null {
    const sampling = this[STATE]();
    const fate = sampling.advance(wasm().sp_poisson_step);
    if (fate === sp_fate.SP_FATE_DONE) return null;
    const { state } = sampling;
    const from = readSource(state + sp_poisson_state.from);
    const x = readFloat64(state + sp_poisson_state.x);
    return { x, y: readFloat64(state + sp_poisson_state.y), fate: FATES[fate], from: from.radius > 0 ? from : null };
  }

  /** A copy of the points so far, as x, y, x, y … */
  get points(): Float64Array {
    return this[STATE]().points;
  }

  /** A copy of the points that may still get neighbours. The first is a virtual one at the centre. */
  get active(): Float64Array {
    const { state } = this[STATE]();
    const sources = readInt32(state + sp_poisson_state.active);
    const active = new Float64Array(2 * readInt32(state + sp_poisson_state.active_count));
    return active.map((_, i) =>
      readFloat64(sources + sp_poisson_source.SIZE * (i >> 1) + (i & 1 ? sp_poisson_source.y : sp_poisson_source.x)),
    );
  }

  /** Frees the sampler now. One that is forgotten is freed too. */
  dispose(): void {
    this[STATE]().dispose();
  }

  [disposeSymbol](): void {
    this.dispose();
  }

  /** @internal */
  [PRINT](_depth: number, options: unknown, inspect: Inspect): string {
    return print(this, ["points"], options, inspect);
  }
}
