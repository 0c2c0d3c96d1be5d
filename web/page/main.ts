import "../demos/index.ts";
import { DEMOS } from "../demos/list.ts";
import type { Demo } from "../player/demo.ts";
import { stateOf } from "../player/element/element.ts";
import { WORDS as PLAYER_WORDS } from "../player/player-words.ts";
import { type Attributes, attributesOf } from "../player/state/config.ts";
import { button, h } from "../player/ui/dom.ts";
import { type Language, languageOf, say } from "../player/words.ts";
import { demoName, isEmbedded, lookInAddress, parametersFor, queryFor } from "./address.ts";
import { allSections, contents, demoSection } from "./sections.ts";
import { earlierVisit, placeInView, record, returnTo, tabLook, type Visit } from "./visit.ts";
import { WORDS } from "./words.ts";

const chosen = DEMOS.find((demo) => demo.name === demoName?.trim().toLowerCase());
const showsAll = demoName === undefined && !isEmbedded;
const written = chosen && (earlierVisit?.written ?? parametersFor(chosen).known);
let look = isEmbedded ? lookInAddress : tabLook({ ...lookInAddress, ...(earlierVisit && tabLook()) });
let isChanged = false;
/** Kept across a change of language or theme, with whatever the user did to them. */
const slots = new Map<Demo, HTMLElement>();
/** What each demo would be opened with now. */
const setUps = new Map((showsAll ? DEMOS : chosen ? [chosen] : []).map((demo) => [demo, parametersFor(demo).known]));

function language(): Language {
  // A slide must look the same on every machine, so an embedded demo ignores the browser's language.
  return languageOf(look.lang) ?? (isEmbedded ? undefined : languageOf(navigator.language)) ?? "en";
}

const dress = (): Attributes => ({ lang: language(), ...look });
const linkTo = (demo: Demo): string => queryFor([[demo, setUps.get(demo) ?? {}]], true, look);
const linkToAll = (): string => queryFor([...setUps], false, look) + (chosen ? `#${chosen.name}` : "");

function updateLinks(): void {
  for (const demo of setUps.keys())
    document.querySelector(`#${demo.name} .title a`)?.setAttribute("href", linkTo(demo));
  document.getElementById("all")?.setAttribute("href", showsAll ? "#contents" : linkToAll());
}

/** Keeps the address in step with the screen. Until a demo is changed it stays as it was given. */
function remember(changed: boolean): void {
  if (isEmbedded || setUps.size === 0) return;
  isChanged ||= changed;
  record(() => {
    const query = isChanged ? queryFor([...setUps], !showsAll, dress()) : location.search || "?";
    return [{ written, place: placeInView() }, query];
  });
}

function start(demo: Demo, slot: HTMLElement): void {
  if (slot.firstChild || !slot.isConnected) return;
  const page = isEmbedded ? "embed" : "full";
  const element = h("spacepart-demo", { name: demo.name, "data-page": page, ...setUps.get(demo), ...dress() });
  slot.append(element);
  const state = stateOf(element);
  state?.creditAuthor({ name: demo.name, ...written, ...dress() });
  const follow = () => {
    if (state) setUps.set(demo, state.portable);
    updateLinks();
    remember(true);
  };
  state?.listeners.add((news) => news === "user" && queueMicrotask(follow));
}

/** Demos after the main three start only as they come near the screen, which keeps the page quick to open. */
function slotFor(demo: Demo): HTMLElement {
  const existing = slots.get(demo);
  if (existing) return existing;
  const slot = h("div", { class: "slot" });
  slots.set(demo, slot);
  const onApproach = (entries: IntersectionObserverEntry[]) =>
    entries.some((one) => one.isIntersecting) && start(demo, slot);
  new IntersectionObserver(onApproach, { rootMargin: "300px" }).observe(slot);
  return slot;
}

function unknownParameters(demo: Demo): HTMLElement[] {
  const fillers = { demo: demo.name, valid: attributesOf(demo).join(", ") };
  const notice = (name: string) => say(language(), PLAYER_WORDS.unknownAttribute, { ...fillers, name });
  return parametersFor(demo).unknown.map((name) => h("p", { class: "notice", role: "status" }, notice(name)));
}

function wear(changes: Attributes): void {
  look = tabLook({ ...look, ...changes });
  for (const [name, text] of Object.entries(dress())) {
    for (const slot of slots.values()) slot.firstElementChild?.setAttribute(name, text);
  }
  render(placeInView());
  remember(true);
}

function header(): HTMLElement {
  const lang = language();
  const isDark = look.theme ? look.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const [theme, otherLanguage] = [isDark ? "light" : "dark", lang === "en" ? "tr" : "en"] as const;
  const switchTo = (name: string, value: string) => () => {
    wear({ [name]: value });
    document.getElementById(name)?.focus();
  };
  const deckLook = lang === "en" ? look : dress();
  return h(
    "header",
    {},
    h("a", { class: "brand", href: queryFor([], false, look) }, "spacepart"),
    h("a", { id: "all" }, WORDS.allDemos[lang]),
    h("a", { href: `slides.html${queryFor([], false, deckLook)}`.replace(/\?$/, "") }, WORDS.slides[lang]),
    button(WORDS.otherLanguage[lang], switchTo("lang", otherLanguage), { id: "lang", lang: otherLanguage }),
    button(WORDS[theme][lang], switchTo("theme", theme), { id: "theme" }),
  );
}

function content(): HTMLElement[] {
  const lang = language();
  const notices = [...setUps.keys()].flatMap(unknownParameters);
  if (showsAll) return [...notices, ...allSections(DEMOS, lang, slotFor)];
  // The element itself explains a name that it does not know.
  const player = chosen ? slotFor(chosen) : h("spacepart-demo", { name: demoName ?? "", ...dress() });
  if (isEmbedded) return [h("h1", { class: "unseen" }, document.title), ...notices, player];
  const main = chosen ? [demoSection(chosen, player, lang, "h1")] : [h("h1", {}, WORDS.contents[lang]), player];
  return [...notices, ...main, contents(DEMOS, lang, linkTo)];
}

function render(place: Visit["place"]): void {
  const lang = language();
  document.title = `${(chosen?.title ?? WORDS.headline)[lang]} · spacepart`;
  document.documentElement.lang = lang;
  document.documentElement.className = [/^(light|dark)$/.test(look.theme) && look.theme, isEmbedded && "embed"]
    .filter(Boolean)
    .join(" ");
  const main = h("main", {}, ...content());
  document.body.replaceChildren(...(isEmbedded ? [main] : [header(), main, h("footer", {}, WORDS.footer[lang])]));
  updateLinks();
  // A demo that started later just above the one in view would push it down.
  const all = [...slots];
  const inView = all.findIndex(([demo]) => demo.name === (place?.id ?? location.hash.slice(1)));
  for (const [at, [demo, slot]] of all.entries()) {
    if (!showsAll || demo.group === "main" || at === inView || at === inView - 1) start(demo, slot);
  }
  if (place) returnTo(place);
}

// Demos above the place are not yet their true height, so the browser's own count of pixels would miss.
if (!isEmbedded) history.scrollRestoration = "manual";
render(earlierVisit?.place);
remember(JSON.stringify(look) !== JSON.stringify(lookInAddress));
addEventListener("scroll", () => remember(false), { passive: true });
addEventListener("popstate", ({ state }) => {
  if (state?.place) returnTo(state.place);
  else if (state) scrollTo(0, 0);
  remember(false);
});
addEventListener("pageshow", ({ persisted }) => persisted && !isEmbedded && wear(tabLook()));
