// The first screen: the three structures at work, and three ways on.

import { h } from "../../player/ui/dom.ts";
import { highlight } from "../../player/ui/highlight.ts";
import { type Language, say, type Text } from "../../player/words.ts";
import { minutesOf } from "../page/chapters/minutes.ts";
import { chapterAt } from "../page/chapters/path.ts";
import { CORE } from "../page/chapters/route.ts";
import { HOME } from "../page/places.ts";
import { latestChapter } from "../page/progress.ts";
import { heading } from "../page/prose.ts";
import { WORDS as PAGE_WORDS } from "../page/words.ts";
import { Trio } from "./trio.ts";
import { WORDS } from "./words.ts";
import { DOTS } from "./world.ts";

const TAG = `<script src="spacepart-demos.js"></script>
<spacepart-demo name="quadtree" step="0">
</spacepart-demo>`;

const PROGRAM = `const index = new SpatialIndex();
index.loadPoints([0, 0, 8, 0, 90, 90]);
index.searchCircle(88, 88, 5); // => [2]`;

/** Made once, so that the scene goes on when the user comes back or changes the language. */
let trio: Trio | undefined;

export function homeSection(language: Language, deckAddress: string): HTMLElement {
  const way = (title: Text, text: string, ...rest: HTMLElement[]) =>
    h("li", {}, h("h2", {}, title[language]), h("p", {}, text), ...rest);
  const link = (label: string, href: string, kind = "") => h("a", { class: `way ${kind}`, href }, label);
  const code = (...parts: (Node | string)[]) => h("pre", { lang: "en" }, h("code", {}, ...parts));
  const latest = chapterAt(latestChapter() ?? "");
  const start = link(WORDS.start[language], `#${CORE[0].id}`, latest ? "" : "primary");
  const resume = latest && link(say(language, WORDS.resume, { title: latest.title }), `#${latest.id}`, "primary");
  const size = { chapters: CORE.length, minutes: minutesOf(CORE) };

  trio ??= new Trio();
  const { pause, element } = trio.show(language);
  return h(
    "section",
    { id: HOME },
    h(
      "div",
      { class: "pitch" },
      heading(PAGE_WORDS.title[language]),
      h("p", {}, say(language, WORDS.sentence, { dots: DOTS })),
      pause,
    ),
    element,
    h(
      "ul",
      { class: "ways" },
      way(WORDS.learn, say(language, WORDS.learnText, size), h("div", {}, resume, start)),
      way(WORDS.present, WORDS.presentText[language], link(WORDS.deck[language], deckAddress), code(TAG)),
      way(
        WORDS.program,
        WORDS.programText[language],
        link(WORDS.example[language], "#survivors"),
        code(...highlight(PROGRAM, "js").flatMap((line) => [...line, "\n"])),
      ),
    ),
  );
}
