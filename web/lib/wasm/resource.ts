import { protectIds } from "./id-lists.ts";
import type { Pointer } from "./instance.ts";

interface Holding {
  pointer: Pointer;
  bytes: number;
  destroy: (pointer: Pointer) => void;
}

/** Until objects hold this much, forgotten ones can wait for an ordinary collection. */
const BALLAST_FREE_BYTES = 32 * 2 ** 20;
/** A small buffer takes real memory, and time in every collection, so one object carries the ballast of many. */
const LEAST_BALLAST = 2 ** 20;

let registry: FinalizationRegistry<Holding> | undefined;
let heldBytes = 0;
let owedBallast = 0;

function free(holding: Holding): void {
  heldBytes -= holding.bytes;
  holding.destroy(holding.pointer);
}

/** Owns one C object, and frees it on `dispose` or once the collector finds it forgotten. */
export class Resource {
  readonly #name: string;
  readonly #holding: Holding;
  readonly #refusal: string | undefined;
  #pointer: Pointer;
  /** How many calls into C may be running a callback on this object's behalf. */
  runningCallbacks = 0;
  /** Never touched. The collector cannot see WASM memory, so this buffer of like size makes it run sooner. */
  ballast: ArrayBuffer | undefined;

  /**
   * `destroy` must not refer to the owner, which would then never be forgotten. `refusal` is the message for a callback
   * that tries to change the object.
   */
  constructor(name: string, pointer: Pointer, destroy: (pointer: Pointer) => void, refusal?: string) {
    this.#refusal = refusal;
    this.#name = name;
    this.#pointer = pointer;
    this.#holding = { pointer, bytes: 0, destroy };
    // workerd has none before the compatibility date 2025-05-05, and there only `dispose` frees.
    if (typeof FinalizationRegistry !== "undefined") registry ??= new FinalizationRegistry(free);
    registry?.register(this, this.#holding, this);
  }

  get pointer(): Pointer {
    protectIds();
    this.refuseIfDisposed();
    return this.#pointer;
  }

  refuseIfDisposed(): void {
    if (this.#pointer === 0) throw new Error(`This ${this.#name} was disposed and cannot be used. Make a new one.`);
  }

  /** The pointer, for a call that changes the object. */
  get changeable(): Pointer {
    this.refuseInCallback();
    return this.pointer;
  }

  refuseInCallback(): void {
    if (this.runningCallbacks > 0) throw new Error(this.#refusal);
  }

  get disposed(): boolean {
    return this.#pointer === 0;
  }

  /** Notes roughly how much WASM memory the object holds. Cheap enough to call on every change. */
  weigh(bytes: number): void {
    const holding = this.#holding;
    if (bytes <= 1.5 * holding.bytes) return;
    const others = heldBytes - holding.bytes;
    heldBytes = others + bytes;
    holding.bytes = bytes;
    if (others < BALLAST_FREE_BYTES) return;
    owedBallast += bytes;
    if (owedBallast < LEAST_BALLAST) return;
    const ballastBytes = Math.min(owedBallast, others);
    owedBallast = 0;
    try {
      this.ballast = new ArrayBuffer(ballastBytes);
    } catch {
      // Only a hint, and the change that it follows has succeeded.
    }
  }

  dispose(): void {
    this.refuseInCallback();
    if (this.disposed) return;
    protectIds();
    this.#pointer = 0;
    this.ballast = undefined;
    registry?.unregister(this);
    free(this.#holding);
  }
}

/** `Symbol.dispose`, or where the engine lacks it, the symbol that compilers use in its place. */
export const disposeSymbol: typeof Symbol.dispose =
  Symbol.dispose ?? (Symbol.for("Symbol.dispose") as typeof Symbol.dispose);
