// The controls that every demo gets: play, steps, zoom, guessing and reset.

import type { Host } from "../hosts/host.ts";
import { ZOOM_STEP } from "../input/keys.ts";
import { WORDS } from "../player-words.ts";
import { canPlay, isPlaying, togglePlay } from "../state/autoplay.ts";
import { applyPreset, goToStep, isAltered, reset, zoomBy } from "../state/commands.ts";
import type { State } from "../state/state.ts";
import { formatNumber } from "../words.ts";
import { button, h, type Part, setAttribute, setText } from "./dom.ts";
import { type Icon, icon } from "./icons.ts";

const iconButton = (name: string, picture: Icon, label: string, run: () => void) =>
  button(icon(picture), run, { name, class: "icon", "aria-label": label, title: label });

function play(state: State): Part {
  const element = button("", () => togglePlay(state), { name: "pause", class: "icon" });
  let shown: Icon | undefined;
  return {
    element,
    refresh() {
      setAttribute(element, "hidden", !canPlay(state));
      const wanted = isPlaying(state) ? "pause" : "play";
      if (wanted === shown) return;
      shown = wanted;
      element.title = WORDS[wanted][state.config.lang];
      element.setAttribute("aria-label", element.title);
      element.replaceChildren(icon(wanted));
    },
  };
}

/** It counts clicks, as the stepper does, and not single steps. */
function scrubber(state: State): Part {
  const { steps } = state;
  const element = h("input", { type: "range", name: "scrubber", "aria-label": WORDS.step[state.config.lang] });
  element.addEventListener("input", () =>
    goToStep(state, Math.min(steps.moved(0, element.valueAsNumber), steps.count)),
  );
  return {
    element,
    refresh() {
      setAttribute(element, "hidden", steps.position === undefined);
      if (steps.position === undefined) return;
      setAttribute(element, "max", String(steps.clicksTo(steps.count)));
      element.valueAsNumber = steps.clicksTo(steps.position);
    },
  };
}

function stepper(state: State): Part {
  const { steps } = state;
  const { lang } = state.config;
  const toggle = button("", () => goToStep(state, steps.position === undefined ? steps.first : undefined), {
    name: "steps",
  });
  const previous = iconButton("previous", "previous", WORDS.previousStep[lang], () => goToStep(state, steps.next(-1)));
  const next = iconButton("next", "next", WORDS.nextStep[lang], () => goToStep(state, steps.next(1)));
  const element = h("div", { class: "joined stepper" }, previous, toggle, next);
  return {
    element,
    refresh() {
      const { position, count } = steps;
      const stepping = position !== undefined;
      setAttribute(element, "hidden", count === 0);
      const clicksTo = (step: number) => formatNumber(lang, steps.clicksTo(step));
      setText(toggle, stepping ? `${clicksTo(position)} / ${clicksTo(count)}` : WORDS.stepThrough[lang]);
      setAttribute(toggle, "aria-pressed", String(stepping));
      setAttribute(toggle, "title", (stepping ? WORDS.stopStepping : WORDS.stepThrough)[lang]);
      // Not `disabled`, which would drop the keyboard's focus at the last step.
      setAttribute(previous, "aria-disabled", String(steps.next(-1) === position));
      setAttribute(next, "aria-disabled", String(position === count));
    },
  };
}

function zoom(state: State): Part {
  const { lang } = state.config;
  const by = (factor: number) => () => zoomBy(state, factor);
  const element = h(
    "div",
    { class: "joined" },
    iconButton("zoom-out", "minus", WORDS.zoomOut[lang], by(1 / ZOOM_STEP)),
    iconButton("zoom-in", "plus", WORDS.zoomIn[lang], by(ZOOM_STEP)),
  );
  return { element, refresh: () => setAttribute(element, "hidden", !state.camera.zoomable) };
}

export const transportParts = (state: State): Part[] => [play(state), stepper(state), scrubber(state), zoom(state)];

export function guessButton(state: State): Part {
  const toggle = () => applyPreset(state, { guess: state.steps.guess === "off" });
  const element = button(WORDS.guess[state.config.lang], toggle, { name: "guess" });
  return { element, refresh: () => setAttribute(element, "aria-pressed", String(state.steps.guess !== "off")) };
}

/** With no other controls, it appears once there is something to undo. */
export function resetButton(state: State, host: Host): Part {
  // On the project's own page no author chose a scene, so the user stays in theirs.
  const run = () => reset(state, host.isOwnPage && !state.written.scene ? ["scene"] : []);
  const element = button(WORDS.reset[state.config.lang], run, { name: "reset" });
  const isBare = state.config.controls === "none" || state.config.controls === "picture";
  return { element, refresh: () => setAttribute(element, "hidden", isBare && !isAltered(state)) };
}
