// A speaker view runs more copies of each demo. What the lecturer does to one is sent to the others.

import type { Point } from "../geometry.ts";
import type { News, Saved, State } from "../state/state.ts";
import { addressOf, type Slide } from "./decks.ts";

type Message = { type: "joined" } | { type: "hover"; at: Point | undefined } | { type: "state"; saved: Saved };

export function joinCopies(state: State, slide: Slide, signal: AbortSignal): void {
  const channel = new BroadcastChannel("spacepart");
  // The address is worked out anew each time, since decks move slides about.
  const send = (message: Message) => signal.aborted || channel.postMessage({ ...message, address: addressOf(slide) });
  const sendState = () => send({ type: "state", saved: state.save() });
  let changedLast = false;
  let hovering = state.hovering;

  channel.addEventListener("message", ({ data }: MessageEvent<Message & { address: string }>) => {
    if (data.address !== addressOf(slide)) return;
    if (data.type === "joined" && changedLast) sendState();
    if (data.type === "hover") {
      hovering = data.at;
      state.hover(data.at);
    }
    if (data.type === "state") {
      changedLast = false;
      void state.restore(data.saved);
    }
  });

  const pass = (news: News) => {
    if (state.hovering !== hovering) send({ type: "hover", at: state.hovering });
    hovering = state.hovering;
    if (news !== "user") return;
    changedLast = true;
    queueMicrotask(sendState);
  };
  state.listeners.add(pass);
  signal.addEventListener("abort", () => {
    state.listeners.delete(pass);
    channel.close();
  });
  send({ type: "joined" });
}
