/** A list of pairs that keeps its memory from frame to frame. */
export class PairList {
  ids = new Uint32Array(1024);
  length = 0;

  add(a, b) {
    if (this.length === this.ids.length) this.reserve(2);
    this.ids[this.length++] = a;
    this.ids[this.length++] = b;
  }

  reserve(more) {
    const grown = new Uint32Array(2 * (this.length + more));
    grown.set(this.ids);
    this.ids = grown;
  }

  /** The pairs so far, valid until the next `add`, which starts a new list. */
  take() {
    const pairs = this.ids.subarray(0, this.length);
    this.length = 0;
    return pairs;
  }
}
