// A speaker view runs more copies of each demo. What the lecturer does to one is sent to the others.

import type { PlayerContext } from "../element/context.ts";
import type { Point } from "../geometry.ts";
import { attributesOf } from "../state/config.ts";
import { writeAttributes } from "../ui/dom.ts";
import type { Slide } from "./decks.ts";

interface State {
  attributes: [name: string, text: string | null][];
  resting: Point | undefined;
  step: number | undefined;
  clicks: number;
}

type News = { type: "joined" } | { type: "hover"; at: Point | undefined } | { type: "state"; state: State };

/** The same for every copy of one demo. It is worked out anew each time, since decks move slides about. */
function addressOf({ element, inner }: Slide): string {
  // Slidev gives each slide and view its own path, and keeps only some slides in the document.
  const number = element.getAttribute("data-slidev-no");
  const scope = number === null ? document : element;
  const position = [...scope.querySelectorAll(inner.localName)].indexOf(inner);
  return `${number ?? location.pathname} ${position} ${inner.getAttribute("name")}`;
}

const namesIn = ({ show }: PlayerContext): string[] => (show ? attributesOf(show.config.demo) : []);

function stateOf(player: PlayerContext): State {
  player.catchUp();
  return {
    attributes: namesIn(player).map((name) => [name, player.element.getAttribute(name)]),
    resting: player.pointer.resting,
    step: player.steps.position,
    clicks: player.host.clicks,
  };
}

function adopt(player: PlayerContext, { attributes, resting, step, clicks }: State): void {
  const known = namesIn(player);
  const ours = attributes.filter(([name]) => known.includes(name));
  writeAttributes(player.element, ours);
  player.catchUp();
  player.pointer.resting = resting;
  // The preview of what comes next is a click ahead, and keeps its own step.
  if (player.host.hasFragments && clicks === player.host.clicks) player.steps.override(step);
  player.redraw();
}

/** Returns a function that sends this copy's state to the others. */
export function joinCopies(player: PlayerContext, slide: Slide, signal: AbortSignal): () => void {
  const channel = new BroadcastChannel("spacepart");
  signal.addEventListener("abort", () => channel.close());
  const send = (news: News) => signal.aborted || channel.postMessage({ ...news, address: addressOf(slide) });
  const sendState = () => send({ type: "state", state: stateOf(player) });
  let changedLast = false;

  channel.addEventListener("message", ({ data }: MessageEvent<News & { address: string }>) => {
    if (data.address !== addressOf(slide)) return;
    if (data.type === "hover") player.pointer.hover(data.at);
    if (data.type === "joined" && changedLast) sendState();
    if (data.type === "state") {
      changedLast = false;
      adopt(player, data.state);
    }
  });

  const { surface } = player.view.picture;
  const hover = (at?: Point) => send({ type: "hover", at });
  const follow = (event: PointerEvent) => hover(event.buttons ? undefined : surface.locate(event));
  surface.canvas.addEventListener("pointermove", follow, { signal });
  surface.canvas.addEventListener("pointerleave", () => hover(), { signal });
  send({ type: "joined" });

  return () => {
    changedLast = true;
    queueMicrotask(sendState);
  };
}
