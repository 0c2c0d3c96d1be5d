// The one bar at the top of the page.

import type { Attributes } from "../../player/state/config.ts";
import { button, h } from "../../player/ui/dom.ts";
import { LANGUAGES, type Language } from "../../player/words.ts";
import { withAppearance } from "./address.ts";
import { GALLERY, HOME } from "./places.ts";
import { WORDS } from "./words.ts";

/** `appearance` is what the user or the address chose, which may leave out the language or the theme. */
export function header(
  contents: HTMLElement,
  lang: Language,
  appearance: Attributes,
  change: (changes: Attributes) => void,
): HTMLElement {
  const isDark = appearance.theme ? appearance.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const theme = isDark ? "light" : "dark";
  const switchTo = (name: string, value: string) => () => {
    change({ [name]: value });
    document.querySelector<HTMLElement>(`header [name=${name}]`)?.focus();
  };
  return h(
    "header",
    {},
    h("a", { class: "brand", href: `#${HOME}` }, "spacepart"),
    contents,
    h("a", { href: `#${GALLERY}` }, WORDS.demos[lang]),
    h("a", { href: deckAddress(lang, appearance) }, WORDS.slides[lang]),
    ...LANGUAGES.filter((other) => other !== lang).map((other) =>
      button(WORDS.languageName[other], switchTo("lang", other), { name: "lang", lang: other }),
    ),
    button(WORDS[theme][lang], switchTo("theme", theme), { name: "theme" }),
  );
}

/** The deck is in English unless its address says otherwise. */
export const deckAddress = (lang: Language, appearance: Attributes): string =>
  `slides.html${withAppearance("", lang === "en" ? appearance : { lang, ...appearance })}`;
