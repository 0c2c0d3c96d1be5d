import "../demos/index.ts";
import { DEMOS } from "../demos/list.ts";
import type { Demo } from "../player/demo.ts";
import { WORDS as PLAYER_WORDS } from "../player/player-words.ts";
import { attributesOf } from "../player/state/config.ts";
import { button, h } from "../player/ui/dom.ts";
import { say } from "../player/words.ts";
import { demoName, isEmbedded, linkTo, lookOfAddress, parametersFor, remember } from "./address.ts";
import { allSections, contents, demoSection } from "./sections.ts";
import { WORDS } from "./words.ts";

const look = lookOfAddress();
const chosen = DEMOS.find((demo) => demo.name === demoName?.trim().toLowerCase());
/** Kept across a change of language or theme, with whatever the user did to them. */
const players = new Map<string, HTMLElement>();
const slots = new Map<Demo, HTMLElement>();

function playerNamed(name: string): HTMLElement {
  const player = h("spacepart-demo", { name, "data-page": isEmbedded ? "embed" : "full", lang: look.language });
  if (look.theme) player.setAttribute("theme", look.theme);
  for (const [attribute, text] of chosen ? parametersFor(chosen).known : []) player.setAttribute(attribute, text);
  players.set(name, player);
  return player;
}

/** Demos after the main three start only as they come near the screen, which keeps the page quick to open. */
function slotFor(demo: Demo): HTMLElement {
  const existing = slots.get(demo);
  if (existing) return existing;
  const slot = h("div", { class: "slot" });
  slots.set(demo, slot);
  const fill = () => {
    observer.disconnect();
    slot.append(playerNamed(demo.name));
  };
  const observer = new IntersectionObserver((entries) => entries.some((entry) => entry.isIntersecting) && fill(), {
    rootMargin: "300px",
  });
  if (demo.group === "main" || demo === chosen) fill();
  else observer.observe(slot);
  return slot;
}

function unknownParameters(demo: Demo): HTMLElement[] {
  const fillers = { demo: demo.name, valid: attributesOf(demo).join(", ") };
  return parametersFor(demo).unknown.map((name) =>
    h(
      "p",
      { class: "notice", role: "status" },
      say(look.language, PLAYER_WORDS.unknownAttribute, { ...fillers, name }),
    ),
  );
}

function switchTo(name: "lang" | "theme", value: string): void {
  remember(name, value);
  Object.assign(look, lookOfAddress());
  for (const player of players.values()) player.setAttribute(name, value);
  render();
  document.getElementById(name)?.focus();
}

function header(): HTMLElement {
  const { language, theme } = look;
  const isDark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const [otherTheme, otherLanguage] = [isDark ? "light" : "dark", language === "en" ? "tr" : "en"] as const;
  return h(
    "header",
    {},
    h("a", { class: "brand", href: linkTo() }, "spacepart"),
    h("a", { href: demoName === null ? "#contents" : linkTo() }, WORDS.allDemos[language]),
    h("a", { href: "slides.html" }, WORDS.slides[language]),
    button(WORDS.otherLanguage[language], () => switchTo("lang", otherLanguage), { id: "lang", lang: otherLanguage }),
    button(WORDS[otherTheme][language], () => switchTo("theme", otherTheme), { id: "theme" }),
  );
}

function content(): HTMLElement[] {
  const { language } = look;
  if (demoName === null && !isEmbedded) return allSections(DEMOS, language, slotFor);
  // The element itself explains a name that it does not know.
  const player = chosen ? slotFor(chosen) : playerNamed(demoName ?? "");
  const notices = chosen ? unknownParameters(chosen) : [];
  if (isEmbedded) return [h("h1", { class: "unseen" }, document.title), ...notices, player];
  const main = chosen ? [demoSection(chosen, player, language, "h1")] : [h("h1", {}, WORDS.contents[language]), player];
  return [...notices, ...main, contents(DEMOS, language, linkTo)];
}

function render(): void {
  const { language, theme } = look;
  document.title = `${(chosen?.title ?? WORDS.headline)[language]} · spacepart`;
  document.documentElement.lang = language;
  document.documentElement.className = [theme, isEmbedded && "embed"].filter(Boolean).join(" ");
  const main = h("main", {}, ...content());
  document.body.replaceChildren(...(isEmbedded ? [main] : [header(), main, h("footer", {}, WORDS.footer[language])]));
}

render();
