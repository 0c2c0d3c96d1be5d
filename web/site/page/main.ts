import type { Demo } from "../../player/demo.ts";
import { registerElement, stateOf } from "../../player/element/element.ts";
import { WORDS as PLAYER_WORDS } from "../../player/player-words.ts";
import { type Attributes, attributesOf, shortened } from "../../player/state/config.ts";
import { button, h } from "../../player/ui/dom.ts";
import { LANGUAGES, type Language, languageOf, say } from "../../player/words.ts";
import { SHEETS_TITLE, sheetsSection, showsSheets } from "../sheets/page.ts";
import {
  appearanceInAddress,
  changedAttributes,
  demoName,
  isEmbedded,
  parametersFor,
  queryFor,
  withAppearance,
} from "./address.ts";
import { CHAPTERS, chapterAt } from "./chapters/path.ts";
import { contents, showProgress } from "./contents.ts";
import { demoList, gallery } from "./gallery.ts";
import { GALLERY_DEMOS, PLACES, type Place, placeAt } from "./places.ts";
import { setPassed } from "./progress.ts";
import { chapterSection, demoSection } from "./sections.ts";
import { markTerm } from "./terms.ts";
import { appearanceInTab, earlierVisit, replaceHistoryEntry } from "./visit.ts";
import { MAIN_DEMOS, WORDS } from "./words.ts";

const GALLERY = "contents";
const ANCHORS = [...new Set([...CHAPTERS, ...PLACES].map(({ id }) => id)), GALLERY];

const ownPagePlace = placeAt(GALLERY_DEMOS.find((demo) => demo.name === demoName?.trim().toLowerCase())?.name);
const showsChapters = demoName === undefined && !isEmbedded && !showsSheets;
const written = ownPagePlace && (earlierVisit?.written ?? parametersFor(ownPagePlace).known);
let appearance = isEmbedded
  ? appearanceInAddress
  : appearanceInTab({ ...appearanceInAddress, ...(earlierVisit && appearanceInTab()) });
let isChanged = earlierVisit?.isChanged ?? false;
/** Kept across chapters and a change of language or theme, with whatever the user did to them. */
const slots = new Map<Place | Demo, HTMLElement>();
/** What each place's demo would be opened with now, besides the page's own set-up. */
const settings = new Map(
  (showsChapters ? PLACES : ownPagePlace ? [ownPagePlace] : []).map((one) => [one, parametersFor(one).known]),
);
/** A link that sets up a demo and has no anchor is about that demo. */
let anchor = location.hash.slice(1) || ([...settings].find(([, given]) => Object.keys(given).length > 0)?.[0].id ?? "");

function language(): Language {
  // A slide must look the same on every machine, so an embedded demo ignores the browser's language.
  return languageOf(appearance.lang) ?? (isEmbedded ? undefined : languageOf(navigator.language)) ?? "en";
}

/** What follows a slash is a place within the section. */
const wantedId = (): string => anchor.split("/")[0];
const shownId = (): string => (ANCHORS.includes(wantedId()) ? wantedId() : CHAPTERS[0].id);
const langAndTheme = (): Attributes => ({ lang: language(), ...appearance });

/** There the demo has all its controls. */
function ownPageAddress(place: Place): string {
  const { controls: _, ...setUp } = place.setUp;
  return queryFor([[place, { ...setUp, ...settings.get(place) }]], true, appearance);
}

function updateLinks(): void {
  const place = placeAt(shownId());
  if (place) document.getElementById("own-page")?.setAttribute("href", ownPageAddress(place));
  if (showsChapters) return;
  for (const link of document.querySelectorAll<HTMLAnchorElement>("header [href*='#']"))
    link.setAttribute("href", queryFor([...settings], false, appearance) + link.hash);
}

/** A link to one chapter should not carry the student's answers to the others. They stay in their own history entries. */
const isInAddress = (place: Place): boolean =>
  place.id === place.demo.name || place.id === shownId() || !slots.has(place);

/** Keeps the address in step with the screen. Until a demo is changed it stays as it was given. */
function updateAddress(changed: boolean): void {
  if (isEmbedded || settings.size === 0) return;
  isChanged ||= changed;
  replaceHistoryEntry(() => {
    const listed = [...settings].filter(([place]) => isInAddress(place));
    const query = isChanged ? queryFor(listed, !showsChapters, langAndTheme()) : location.search || "?";
    return [
      { written, isChanged, scrollY },
      query,
      showsChapters && (anchor || isChanged) ? `#${anchor || shownId()}` : location.hash,
    ];
  });
}

function markPassed(id: string): void {
  setPassed(id, true);
  showProgress(language());
}

function startDemo(place: Place, slot: HTMLElement): void {
  const authored = { name: place.demo.name, ...place.setUp };
  const page = isEmbedded ? "embed" : "full";
  const element = h("spacepart-demo", { ...authored, "data-page": page, ...settings.get(place), ...langAndTheme() });
  slot.append(element);
  const state = stateOf(element);
  if (!state) return;
  state.treatAsChangesTo({ ...authored, ...written, ...langAndTheme() });
  const onUserChange = () => {
    settings.set(place, changedAttributes(place.setUp, state));
    updateLinks();
    updateAddress(true);
  };
  state.listeners.add((news) => news === "user" && queueMicrotask(onUserChange));
  const check = chapterAt(place.id)?.check;
  if (check && "task" in check)
    state.listeners.add(() =>
      queueMicrotask(() => check.isDone(element.readout, Boolean(state.study.marks?.open)) && markPassed(place.id)),
    );
}

function slotFor(place: Place): HTMLElement {
  const slot = slots.get(place) ?? h("div", { class: "slot" });
  slots.set(place, slot);
  return slot;
}

/** The demo itself, held still. It starts only as it comes near the screen. */
function thumbnailOf(demo: Demo): HTMLElement {
  const existing = slots.get(demo);
  if (existing) return existing;
  const slot = h("div", { class: "thumbnail", inert: "" });
  slots.set(demo, slot);
  const onApproach = (entries: IntersectionObserverEntry[]) => {
    if (slot.firstChild || !entries.some((one) => one.isIntersecting)) return;
    slot.append(h("spacepart-demo", { name: demo.name, controls: "picture", paused: "", ...langAndTheme() }));
  };
  new IntersectionObserver(onApproach, { rootMargin: "100px" }).observe(slot);
  return slot;
}

function notices(): HTMLElement[] {
  const lines = [...settings.keys()].flatMap((place) => {
    const fillers = { demo: place.demo.name, valid: attributesOf(place.demo).join(", ") };
    const notice = (name: string) => say(language(), PLAYER_WORDS.unknownAttribute, { ...fillers, name });
    return parametersFor(place).unknown.map(notice);
  });
  if (showsChapters && anchor && wantedId() !== shownId())
    lines.push(say(language(), WORDS.noAnchor, { name: shortened(anchor) }));
  return lines.map((line) => h("p", { class: "notice", role: "status" }, line));
}

function changeAppearance(changes: Attributes): void {
  appearance = appearanceInTab({ ...appearance, ...changes });
  for (const [name, text] of Object.entries(langAndTheme())) {
    for (const slot of slots.values()) slot.firstElementChild?.setAttribute(name, text);
  }
  render(scrollY);
  updateAddress(true);
}

function header(): HTMLElement {
  const lang = language();
  const isDark = appearance.theme ? appearance.theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  const theme = isDark ? "light" : "dark";
  const switchTo = (name: string, value: string) => () => {
    changeAppearance({ [name]: value });
    document.querySelector<HTMLElement>(`header [name=${name}]`)?.focus();
  };
  const deckAppearance = lang === "en" ? appearance : langAndTheme();
  const demos = Object.entries({ ...MAIN_DEMOS, [GALLERY]: WORDS.allDemos });
  return h(
    "header",
    {},
    h("a", { class: "brand", href: `#${CHAPTERS[0].id}` }, "spacepart"),
    h("div", {}, ...demos.map(([id, title]) => h("a", { href: `#${id}` }, title[lang]))),
    h("a", { href: `slides.html${withAppearance("", deckAppearance)}` }, WORDS.slides[lang]),
    ...LANGUAGES.filter((other) => other !== lang).map((other) =>
      button(WORDS.languageName[other], switchTo("lang", other), { name: "lang", lang: other }),
    ),
    button(WORDS[theme][lang], switchTo("theme", theme), { name: "theme" }),
  );
}

function section(id: string): HTMLElement {
  if (id !== shownId()) return h("section", { id, hidden: "" });
  const [lang, chapter, place] = [language(), chapterAt(id), placeAt(id)];
  if (chapter) {
    const hrefOf = (address: string) => (address.startsWith("#") ? address : withAppearance(address, appearance));
    const parts = chapterSection(chapter, place && slotFor(place), lang, hrefOf, () => markPassed(id));
    return h("section", { id, "data-chapter": id }, ...parts);
  }
  const parts = place ? demoSection(place.demo, slotFor(place), lang, false) : gallery(lang, thumbnailOf);
  return h("section", { id }, ...parts);
}

function content(): HTMLElement[] {
  const lang = language();
  if (showsChapters) return [contents(chapterAt(shownId()), lang), ...ANCHORS.map(section)];
  if (showsSheets) return [sheetsSection(langAndTheme(), lang, (lang) => changeAppearance({ lang }))];
  // The element itself explains a name that it does not know.
  const player = ownPagePlace
    ? slotFor(ownPagePlace)
    : h("spacepart-demo", { name: demoName ?? "", ...langAndTheme() });
  if (isEmbedded) return [h("h1", { class: "unseen" }, document.title), player];
  const parts = ownPagePlace
    ? demoSection(ownPagePlace.demo, player, lang, true)
    : [h("h1", {}, WORDS.allDemos[lang]), player];
  const linkTo = (demo: Demo) => ownPageAddress({ id: demo.name, demo, setUp: {} });
  return [h("section", ownPagePlace ? { id: ownPagePlace.id } : {}, ...parts), demoList(lang, linkTo)];
}

function render(top?: number): void {
  const lang = language();
  const place = showsChapters ? placeAt(shownId()) : ownPagePlace;
  const title =
    ((showsChapters && chapterAt(shownId())) || place?.demo)?.title ?? (showsSheets ? SHEETS_TITLE : WORDS.allDemos);
  document.title = `${title[lang]} · spacepart`;
  document.documentElement.lang = lang;
  for (const theme of ["light", "dark"]) document.documentElement.classList.toggle(theme, appearance.theme === theme);
  document.documentElement.classList.toggle("embed", isEmbedded);
  const main = h("main", {}, ...notices(), ...content());
  document.body.replaceChildren(...(isEmbedded ? [main] : [header(), main, h("footer", {}, WORDS.footer[lang])]));
  if (place && !slotFor(place).firstChild) startDemo(place, slotFor(place));
  updateLinks();
  showProgress(lang);
  scrollTo(0, top ?? 0);
  const term = markTerm(anchor, lang);
  if (top === undefined) term?.scrollIntoView({ block: "center" });
}

registerElement(GALLERY_DEMOS);
// The browser would scroll before the chapter is there.
if (!isEmbedded) history.scrollRestoration = "manual";
render(earlierVisit?.scrollY);
updateAddress(JSON.stringify(appearance) !== JSON.stringify(appearanceInAddress));
addEventListener("scroll", () => updateAddress(false), { passive: true });
addEventListener("popstate", ({ state }) => {
  if (!showsChapters) return;
  anchor = location.hash.slice(1);
  const place = placeAt(anchor);
  if (place && !slots.has(place)) settings.set(place, { ...parametersFor(place).known, ...settings.get(place) });
  render(state?.scrollY);
  updateAddress(false);
});
// Following an anchor takes the focus away after `popstate`.
addEventListener("hashchange", () => {
  const target = document.querySelector<HTMLElement>("[data-term][aria-current]") ?? document.querySelector("h1");
  target?.focus({ preventScroll: true });
});
addEventListener("pageshow", ({ persisted }) => persisted && !isEmbedded && changeAppearance(appearanceInTab()));
