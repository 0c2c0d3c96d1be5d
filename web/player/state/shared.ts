// Named values of plain data that are the same in every window of a deck. Nothing travels between windows in any other way.

export interface Entry {
  name: string;
  value: unknown;
  /** When two windows set a value at once, both keep the later one. */
  time: number;
}

export class Shared {
  /** By name: what to do when another window has set the value. */
  readonly watchers = new Map<string, () => void>();
  /** Set while there may be other windows. */
  send: ((entries: Entry[]) => void) | undefined;
  private readonly entries = new Map<string, Entry>();
  private readonly unsent = new Map<string, Entry>();

  get all(): Entry[] {
    return [...this.entries.values()];
  }

  get<T>(name: string): T | undefined {
    return this.entries.get(name)?.value as T | undefined;
  }

  /** Values that are set together arrive together. */
  set(name: string, value: unknown): void {
    const time = Math.max(Date.now(), Math.floor(this.entries.get(name)?.time ?? 0) + 1) + Math.random();
    const entry = { name, value, time };
    this.entries.set(name, entry);
    this.unsent.set(name, entry);
    queueMicrotask(() => {
      if (this.unsent.size > 0) this.send?.([...this.unsent.values()]);
      this.unsent.clear();
    });
  }

  receive(entries: Entry[]): void {
    const newer = entries.filter(({ name, time }) => time > (this.entries.get(name)?.time ?? 0));
    for (const entry of newer) this.entries.set(entry.name, entry);
    for (const { name } of newer) this.watchers.get(name)?.();
  }

  /** In this window only. */
  forget(prefix: string): void {
    for (const map of [this.entries, this.watchers])
      for (const name of map.keys()) if (name.startsWith(prefix)) map.delete(name);
  }
}
