// Shows what the address asks for, and keeps the address in step with the screen.

import type { Demo } from "../../player/demo.ts";
import { registerElement } from "../../player/element/element.ts";
import { WORDS as PLAYER_WORDS } from "../../player/player-words.ts";
import { type Attributes, attributesOf, shortened } from "../../player/state/config.ts";
import { button, h } from "../../player/ui/dom.ts";
import { type Language, languageOf, say } from "../../player/words.ts";
import { homeSection } from "../home/home.ts";
import { SHEETS_TITLE, sheetsSection, showsSheets } from "../sheets/page.ts";
import { appearanceInAddress, demoName, isEmbedded, parametersFor, queryFor, withAppearance } from "./address.ts";
import { CHAPTERS, chapterAt } from "./chapters/path.ts";
import { forgetAnswers } from "./check.ts";
import { contents, showProgress } from "./contents.ts";
import { demoList, gallery } from "./gallery.ts";
import { deckAddress, header } from "./header.ts";
import { LiveDemos } from "./live.ts";
import { GALLERY, GALLERY_DEMOS, HOME, PLACES, type Place, placeAt } from "./places.ts";
import { clearProgress, setLatestChapter, watchProgress } from "./progress.ts";
import { chapterSection, demoSection } from "./sections.ts";
import { markTerm } from "./terms.ts";
import { earlierVisit, inTab, replaceHistoryEntry } from "./visit.ts";
import { WORDS } from "./words.ts";

const ANCHORS = [HOME, ...new Set([...CHAPTERS, ...PLACES].map(({ id }) => id)), GALLERY];

const ownPagePlace = placeAt(GALLERY_DEMOS.find((demo) => demo.name === demoName?.trim().toLowerCase())?.name);
const showsChapters = demoName === undefined && !isEmbedded && !showsSheets;
const live = new LiveDemos(showsChapters ? PLACES : [ownPagePlace ?? []].flat(), showsChapters, () =>
  updateAddress(true),
);
let appearance = isEmbedded
  ? appearanceInAddress
  : inTab("appearance", { ...appearanceInAddress, ...(earlierVisit && inTab<Attributes>("appearance")) });
let isChanged = earlierVisit?.isChanged ?? false;
/** A link that sets up a demo and has no anchor is about that demo. */
let anchor = location.hash.slice(1) || (Object.keys(live.given)[0] ?? "");
/** Offered until the user goes elsewhere. */
let undoClearing: (() => void) | undefined;

function language(): Language {
  // A slide must look the same on every machine, so an embedded demo ignores the browser's language.
  return languageOf(appearance.lang) ?? (isEmbedded ? undefined : languageOf(navigator.language)) ?? "en";
}

/** What follows a slash is a place within the section. */
const wantedId = (): string => anchor.split("/")[0];
const shownId = (): string => (ANCHORS.includes(wantedId()) ? wantedId() : HOME);
const shownChapter = () => (showsChapters ? chapterAt(shownId()) : undefined);
const shownPlace = (): Place | undefined => (showsChapters ? placeAt(shownId()) : ownPagePlace);
const langAndTheme = (): Attributes => ({ lang: language(), ...appearance });

/** There the demo has all its controls. */
function ownPageAddress(place: Place, settings: Attributes = {}): string {
  const { controls: _, ...setUp } = place.setUp;
  return queryFor([[place, { ...setUp, ...settings }]], true, appearance);
}

/** Until a demo is changed, the address stays as it was given. It holds one demo, so a link carries no other answers. */
function updateAddress(changed: boolean): void {
  if (isEmbedded || live.places.length === 0) return;
  isChanged ||= changed;
  const place = shownPlace();
  const listed: [Place, Attributes][] = place ? [[place, live.settingsAt(place)]] : [];
  if (place) document.getElementById("own-page")?.setAttribute("href", ownPageAddress(...listed[0]));
  isChanged ||= place !== undefined && live.isChangedAt(place);
  replaceHistoryEntry(() => {
    live.saveInTab();
    return [
      { written: live.written, isChanged, scrollY },
      isChanged ? queryFor(listed, !showsChapters, langAndTheme()) : location.search || "?",
      showsChapters ? anchor && `#${anchor}` : location.hash,
    ];
  });
}

function notices(): HTMLElement[] {
  const lang = language();
  const lines: (string | Node)[][] = live.places.flatMap((place) => {
    const fillers = { demo: place.demo.name, valid: attributesOf(place.demo).join(", ") };
    return parametersFor(place).unknown.map((name) => [say(lang, PLAYER_WORDS.unknownAttribute, { ...fillers, name })]);
  });
  if (showsChapters && anchor && wantedId() !== shownId())
    lines.push([say(lang, WORDS.noAnchor, { name: shortened(anchor) })]);
  if (undoClearing) lines.push([WORDS.cleared[lang], " ", button(WORDS.undo[lang], undoClearing, { name: "undo" })]);
  return lines.map((line) => h("p", { class: "notice", role: "status" }, ...line));
}

function changeAppearance(changes: Attributes): void {
  appearance = inTab("appearance", { ...appearance, ...changes });
  live.setAppearance(langAndTheme());
  render(scrollY);
  updateAddress(true);
}

function clear(): void {
  const undos = [clearProgress(), live.clearTasks()];
  forgetAnswers();
  const show = (undo: typeof undoClearing, focused: string) => {
    undoClearing = undo;
    changeAppearance({});
    document.querySelector<HTMLElement>(focused)?.focus();
  };
  const undo = () => {
    for (const one of undos) one();
    show(undefined, "h1");
  };
  show(undo, "[name=undo]");
}

function section(id: string): HTMLElement {
  if (id !== shownId()) return h("section", { id, hidden: "" });
  const [lang, chapter, place] = [language(), chapterAt(id), placeAt(id)];
  const hrefOf = (address: string) => (address.startsWith("#") ? address : withAppearance(address, appearance));
  if (chapter) return chapterSection(chapter, place && live.slotFor(place), lang, hrefOf);
  if (place) return demoSection(place.demo, live.slotFor(place), lang, false);
  if (id === HOME) return homeSection(lang, deckAddress(lang, appearance));
  return h("section", { id }, ...gallery(lang, langAndTheme()));
}

function content(): HTMLElement[] {
  const lang = language();
  if (showsChapters) return ANCHORS.map(section);
  if (showsSheets) return [sheetsSection(langAndTheme(), lang, (lang) => changeAppearance({ lang }))];
  // The element itself explains a name that it does not know.
  const player = ownPagePlace
    ? live.slotFor(ownPagePlace)
    : h("spacepart-demo", { name: demoName ?? "", ...langAndTheme() });
  if (isEmbedded) return [h("h1", { class: "unseen" }, document.title), player];
  const linkTo = (demo: Demo) => ownPageAddress({ id: demo.name, demo, setUp: {} });
  const shown = ownPagePlace
    ? demoSection(ownPagePlace.demo, player, lang, true)
    : h("section", {}, h("h1", {}, WORDS.allDemos[lang]), player);
  return [shown, demoList(lang, linkTo)];
}

function topBar(): HTMLElement {
  const lang = language();
  const bar = header(contents(shownChapter(), lang, clear), lang, appearance, changeAppearance);
  // From a demo's own page or the sheets, an anchor is in another document.
  for (const link of showsChapters ? [] : bar.querySelectorAll<HTMLAnchorElement>("[href^='#']"))
    link.setAttribute("href", queryFor([], false, appearance) + link.hash);
  return bar;
}

function render(top?: number): void {
  const [lang, chapter, place] = [language(), shownChapter(), shownPlace()];
  const otherwise = showsSheets ? SHEETS_TITLE : showsChapters && shownId() === HOME ? WORDS.title : WORDS.allDemos;
  document.title = `${((chapter ?? place?.demo)?.title ?? otherwise)[lang]} · spacepart`;
  document.documentElement.lang = lang;
  for (const theme of ["light", "dark"]) document.documentElement.classList.toggle(theme, appearance.theme === theme);
  document.documentElement.classList.toggle("embed", isEmbedded);
  const main = h("main", {}, ...notices(), ...content());
  document.body.replaceChildren(...(isEmbedded ? [main] : [topBar(), main, h("footer", {}, WORDS.footer[lang])]));
  if (place) live.start(place, langAndTheme());
  if (chapter) setLatestChapter(chapter.id);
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
watchProgress(() => showProgress(language()));
addEventListener("scroll", () => updateAddress(false), { passive: true });
addEventListener("pagehide", () => isEmbedded || live.saveInTab());
addEventListener("popstate", ({ state }) => {
  if (!showsChapters) return;
  anchor = location.hash.slice(1);
  undoClearing = undefined;
  render(state?.scrollY);
  updateAddress(false);
});
// Following an anchor takes the focus away after `popstate`.
addEventListener("hashchange", () => {
  const target = document.querySelector<HTMLElement>("[data-term][aria-current]") ?? document.querySelector("h1");
  target?.focus({ preventScroll: true });
});
addEventListener("pageshow", ({ persisted }) => persisted && !isEmbedded && changeAppearance(inTab("appearance")));
