// The controls that every demo gets: pause, steps, zoom, guessing and reset.

import type { PlayerContext } from "../element/context.ts";
import { CANVAS, centerOf } from "../geometry.ts";
import { ZOOM_STEP } from "../input/keys.ts";
import { WORDS } from "../player-words.ts";
import type { Show } from "../state/stage.ts";
import { button, h, setAttribute, setText } from "./dom.ts";
import { type Icon, icon } from "./icons.ts";
import type { Part } from "./widgets.ts";

const iconButton = (name: string, picture: Icon, label: string, run: () => void) =>
  button(icon(picture), run, { name, class: "icon", "aria-label": label, title: label });

function pause(player: PlayerContext, { stage }: Show): Part {
  const element = button("", () => player.togglePause(), { name: "pause", class: "icon" });
  let shown: boolean | undefined;
  return {
    element,
    refresh() {
      setAttribute(element, "hidden", !player.show?.run.tick);
      if (player.paused === shown) return;
      shown = player.paused;
      element.title = stage.say(shown ? WORDS.play : WORDS.pause);
      element.setAttribute("aria-label", element.title);
      element.replaceChildren(icon(shown ? "play" : "pause"));
    },
  };
}

function stepper(player: PlayerContext, { stage }: Show): Part {
  const { steps } = player;
  const toggle = button("", () => player.goToStep(steps.position === undefined ? 0 : undefined), { name: "steps" });
  const previous = iconButton("previous", "previous", stage.say(WORDS.previousStep), () => player.stepBy(-1));
  const next = iconButton("next", "next", stage.say(WORDS.nextStep), () => player.stepBy(1));
  const element = h("div", { class: "joined stepper" }, previous, toggle, next);
  return {
    element,
    refresh() {
      const { position, count } = steps;
      const stepping = position !== undefined;
      setAttribute(element, "hidden", count === 0);
      setText(toggle, stepping ? `${stage.number(position)} / ${stage.number(count)}` : stage.say(WORDS.stepThrough));
      setAttribute(toggle, "aria-pressed", String(stepping));
      setAttribute(toggle, "title", stage.say(stepping ? WORDS.stopStepping : WORDS.stepThrough));
      // Not `disabled`, which would drop the keyboard's focus at the last step.
      setAttribute(previous, "aria-disabled", String(!stepping));
      setAttribute(next, "aria-disabled", String(position === count));
    },
  };
}

function zoom(player: PlayerContext, { stage }: Show): Part {
  const center = centerOf(CANVAS);
  const by = (factor: number) => () => player.pointer.moveView(center, center, factor);
  const element = h(
    "div",
    { class: "joined" },
    iconButton("zoom-out", "minus", stage.say(WORDS.zoomOut), by(1 / ZOOM_STEP)),
    iconButton("zoom-in", "plus", stage.say(WORDS.zoomIn), by(ZOOM_STEP)),
  );
  return { element, refresh: () => setAttribute(element, "hidden", !player.show?.stage.camera.zoomable) };
}

function guess(player: PlayerContext, { stage }: Show): Part {
  const toggle = () => {
    player.write({ guess: player.steps.guess === "off" ? "" : null });
    player.catchUp();
    player.goToStep(undefined);
  };
  const element = button(stage.say(WORDS.guess), toggle, { name: "guess" });
  return { element, refresh: () => setAttribute(element, "aria-pressed", String(player.steps.guess !== "off")) };
}

function reset(player: PlayerContext, { stage, config }: Show): Part {
  return {
    element: button(stage.say(WORDS.reset), () => player.apply({ scene: config.sceneName }), { name: "reset" }),
  };
}

export const toolbarParts = (player: PlayerContext, show: Show): Part[] =>
  [pause, stepper, zoom, guess, reset].map((make) => make(player, show));
