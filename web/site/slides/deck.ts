/*! This deck includes reveal.js (Copyright (C) 2011-2026 Hakim El Hattab and reveal.js contributors) and, in its
speaker view, Marked (Copyright (c) 2018+ MarkedJS, 2011-2018 Christopher Jeffrey), both under the MIT licence:

Permission is hereby granted, free of charge, to any person obtaining a copy of this software and associated
documentation files (the "Software"), to deal in the Software without restriction, including without limitation the
rights to use, copy, modify, merge, publish, distribute, sublicense, and/or sell copies of the Software, and to permit
persons to whom the Software is furnished to do so, subject to the following conditions:

The above copyright notice and this permission notice shall be included in all copies or substantial portions of the
Software.

THE SOFTWARE IS PROVIDED "AS IS", WITHOUT WARRANTY OF ANY KIND, EXPRESS OR IMPLIED, INCLUDING BUT NOT LIMITED TO THE
WARRANTIES OF MERCHANTABILITY, FITNESS FOR A PARTICULAR PURPOSE AND NONINFRINGEMENT. IN NO EVENT SHALL THE AUTHORS OR
COPYRIGHT HOLDERS BE LIABLE FOR ANY CLAIM, DAMAGES OR OTHER LIABILITY, WHETHER IN AN ACTION OF CONTRACT, TORT OR
OTHERWISE, ARISING FROM, OUT OF OR IN CONNECTION WITH THE SOFTWARE OR THE USE OR OTHER DEALINGS IN THE SOFTWARE. */

import Reveal from "reveal.js";
import Notes from "reveal.js/plugin/notes";
import "../../demos/index.ts";
import { h } from "../../player/ui/dom.ts";
import { languageOf } from "../../player/words.ts";
import { glossary } from "../closing/glossary.ts";
import { programFrame, showProgramStill, switchProgram } from "../closing/program.ts";
import { tableOf } from "../closing/table.ts";
import { TABLES } from "../closing/tables.ts";
import { appearanceInAddress, withAppearance } from "../page/address.ts";
import { SLIDES, WORDS } from "./words.ts";

const G_KEY = 71;

const lang = languageOf(appearanceInAddress.lang) ?? "en";
const onPage = (address: string) => `index.html${withAppearance(address, appearanceInAddress)}`;

document.documentElement.lang = lang;
document.documentElement.classList.toggle("dark", appearanceInAddress.theme === "dark");
document.title = `${WORDS.title[lang]} · spacepart`;
for (const [id, { title, lead, notes }] of Object.entries(SLIDES)) {
  const slide = document.getElementById(id);
  slide?.prepend(h("h2", {}, title[lang]), " ", lead ? h("p", { class: "lead" }, lead[lang]) : "");
  if (notes) slide?.append(h("aside", { class: "notes" }, notes[lang]));
}
for (const element of document.querySelectorAll("[data-words]")) {
  const pieces = WORDS[element.textContent][lang].split("*");
  element.replaceChildren(...pieces.map((piece, at) => (at % 2 === 0 ? piece : h("b", {}, piece))));
}
for (const demo of document.querySelectorAll("spacepart-demo")) demo.lang = lang;
for (const link of document.links) link.href = onPage(link.hash);
for (const [id, table] of Object.entries(TABLES)) document.getElementById(id)?.append(tableOf(table, lang, onPage));
document.getElementById("glossary")?.append(glossary(lang));

const screen = document.querySelector(".screen") as Element;

/** The closing program has no pause, so it is there only while it can be seen. */
function runProgram(): void {
  const isSeen = new URLSearchParams(location.search).has("print-pdf") || Reveal.getCurrentSlide()?.id === "program";
  screen.replaceChildren(isSeen ? programFrame(lang) : "");
  // The speaker view passes keys straight to reveal.js, where G would open the box for jumping to a slide.
  if (isSeen) Reveal.addKeyBinding(G_KEY, () => switchProgram(screen.querySelector("iframe")));
  else Reveal.removeKeyBinding(G_KEY);
}

for (const event of ["ready", "slidechanged"]) Reveal.on(event, runProgram);
addEventListener("beforeprint", () => showProgramStill(screen, lang));
addEventListener("afterprint", runProgram);
Reveal.initialize({
  width: 1280,
  height: 720,
  margin: 0.01,
  center: false,
  hash: true,
  // A demo takes the swipes that start on it, and may leave little room for others.
  controls: matchMedia("(pointer: coarse)").matches,
  // In the corner, they would cover the slide on a phone that is held sideways.
  controlsLayout: "edges",
  // The scrolling page that reveal.js makes for a phone ignores the slide in the address.
  scrollActivationWidth: 0,
  pdfSeparateFragments: false,
  transition: "fade",
  transitionSpeed: "fast",
  plugins: [Notes],
});
