// The closing program as one HTML file. What runs on the page and on a slide is that same file, in a frame.

import spatialHash from "../../kit/plain/spatial-hash.js?listing";
import { slideAround } from "../../player/hosts/decks.ts";
import { joinCopies } from "../../player/hosts/speaker.ts";
import { Shared } from "../../player/state/shared.ts";
import { h } from "../../player/ui/dom.ts";
import type { Language } from "../../player/words.ts";
import balls from "./balls.js?listing";

const WORDS = {
  title: { en: "1,500 balls", tr: "1.500 top" },
  switch: { en: "Switch (G)", tr: "Değiştir (G)" },
  hash: { en: "Spatial hash", tr: "Uzaysal hash" },
  brute: { en: "Brute force", tr: "Kaba kuvvet" },
  tests: { en: "pair tests", tr: "çift testi" },
  rate: { en: "frames per second", tr: "kare/saniye" },
};

/** They share one script, since a page on a disk can import no other file. */
export const SOURCES = [...spatialHash, ...balls].map(({ file, text }) => ({
  file,
  text: text.replace(/^import .*\n+|^export /gm, ""),
}));

export const programFile = (language: Language, colorScheme = "light dark"): string => `<!doctype html>
<html lang="${language}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${WORDS.title[language]}</title>
<style>
  html { color-scheme: ${colorScheme}; font: clamp(14px, 2vw, 24px) system-ui, sans-serif; }
  body { display: flex; flex-direction: column; height: 100vh; margin: 0; }
  p { display: flex; flex-wrap: wrap; align-items: center; gap: 0.2em 1.2em; margin: 0.5em; }
  button { min-height: 44px; padding: 0 1em; font: inherit; }
  canvas { flex: 1; min-height: 0; width: 100%; object-fit: contain; }
  @media print { button { display: none; } }
</style>
<p>
  <button id="switch">${WORDS.switch[language]}</button>
  <b id="hash">${WORDS.hash[language]}</b>
  <b id="brute" hidden>${WORDS.brute[language]}</b>
  <span><b id="tests">…</b> ${WORDS.tests[language]}</span>
  <span><b id="rate">…</b> ${WORDS.rate[language]}</span>
</p>
<canvas id="canvas" width="1200" height="540" role="img" aria-label="${WORDS.title[language]}"></canvas>
<script type="module">
${SOURCES.map(({ text }) => text).join("\n\n")}
</script>
</html>
`;

const fileForThisPage = (language: Language): string =>
  programFile(language, getComputedStyle(document.documentElement).colorScheme);

export const switchProgram = (frame: HTMLIFrameElement | null): void =>
  frame?.contentDocument?.getElementById("switch")?.click();

/** Switches the program in a deck's other windows too. */
function shareSwitch(program: Window, flip: () => void, signal: AbortSignal): void {
  const shared = new Shared();
  let isFlipped = false;
  const note = () => {
    isFlipped = !isFlipped;
    if (isFlipped !== shared.get("flipped")) shared.set("flipped", isFlipped);
  };
  program.document.getElementById("switch")?.addEventListener("click", note);
  program.addEventListener("keydown", ({ key }) => /^g$/i.test(key) && note());
  shared.watchers.set("flipped", () => shared.get("flipped") === isFlipped || flip());
  joinCopies(shared, { kind: "program", address: () => location.pathname }, signal);
}

/** It runs for as long as it is in the document, and takes G from there too. */
export function programFrame(language: Language): HTMLElement {
  const frame = h("iframe", { title: WORDS.title[language], srcdoc: fileForThisPage(language) });
  const flip = () => switchProgram(frame);
  const onKey = (event: KeyboardEvent) => {
    if (!frame.isConnected) return removeEventListener("keydown", onKey, true);
    if (event.key.toLowerCase() !== "g" || event.ctrlKey || event.metaKey) return;
    event.stopPropagation();
    flip();
  };
  addEventListener("keydown", onKey, true);
  frame.onload = () => {
    const [program, ending] = [frame.contentWindow as Window, new AbortController()];
    program.addEventListener("pagehide", () => ending.abort());
    // A click would otherwise leave the keyboard in the frame, and a deck's clicker dead.
    program.addEventListener("pointerup", () => window.focus());
    if (slideAround(frame)) shareSwitch(program, flip, ending.signal);
  };
  return frame;
}

/** Shows the program's first frame at once, since a browser prints without waiting for an iframe to load or draw. */
export function showProgramStill(parent: Element, language: Language): void {
  const frame = h("iframe", { title: WORDS.title[language] });
  parent.replaceChildren(frame);
  const program = frame.contentWindow as Window;
  const requests: FrameRequestCallback[] = [];
  program.requestAnimationFrame = (request) => requests.push(request);
  program.document.write(fileForThisPage(language).replace('<script type="module">', "<script>"));
  program.document.close();
  requests[0](0);
}
