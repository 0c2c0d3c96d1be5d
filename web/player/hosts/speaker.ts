// A speaker view runs more copies of each slide. This carries the shared values between them. A BroadcastChannel
// reaches only the windows of one origin, so no other site can read or set them.

import type { Entry, Shared } from "../state/shared.ts";

/** With no entries, a window that has just opened is asking for all of them. */
interface Message {
  address: string;
  entries?: Entry[] | undefined;
}

interface Copy {
  /** Keeps one kind of demo from unpacking the data of another. */
  kind: string;
  /** The same for all the copies. It is asked for each time, since decks move slides about. */
  address(): string;
  beforeAnswering?(): void;
}

export function joinCopies(shared: Shared, copy: Copy, signal: AbortSignal): void {
  const channel = new BroadcastChannel(`spacepart ${copy.kind}`);
  const send = (entries?: Entry[]) => signal.aborted || channel.postMessage({ address: copy.address(), entries });
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    if (data.address !== copy.address()) return;
    if (data.entries) return shared.receive(data.entries);
    copy.beforeAnswering?.();
    send(shared.all);
  };
  signal.addEventListener("abort", () => channel.close());
  shared.send = send;
  send();
}
