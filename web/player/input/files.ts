import type { Host } from "../hosts/host.ts";
import type { State } from "../state/state.ts";
import { isTextField } from "../ui/dom.ts";
import { say } from "../words.ts";

const ONLY_ONE = {
  en: "Only one file can be open at a time, so {first} was taken and {count|other file was|other files were} left out: {others}.",
  tr: "Aynı anda tek bir dosya açılabildiği için {first} alındı, {count} dosya dışarıda kaldı: {others}.",
};
const MOST_NAMED = 3;

/** Opens the first, and names the rest after whatever the demo says about it. */
export async function openFirst(state: State, [first, ...others]: File[]): Promise<void> {
  if (!first) return;
  const opening = state.open(first);
  const standing = state.notices;
  await opening;
  if (others.length === 0) return;
  const names = others.slice(0, MOST_NAMED).map(({ name }) => name);
  if (others.length > MOST_NAMED) names.push("…");
  const leftOut = say(state.config.lang, ONLY_ONE, {
    first: first.name,
    count: others.length,
    others: names.join(", "),
  });
  state.notify([...state.notices.filter((notice) => !standing.includes(notice)), leftOut].join(" "));
}

function pastedFiles(data: DataTransfer | null, opensText = false): File[] {
  const text = opensText && data?.getData("text/plain");
  // A spreadsheet offers its cells both as text and as a picture.
  return text ? [new File([text], "clipboard.txt", { type: "text/plain" })] : [...(data?.files ?? [])];
}

/** Hands dropped and pasted files to a demo that opens them. */
export function listenForFiles(
  element: Element,
  frame: HTMLElement,
  state: State,
  host: Host,
  signal: AbortSignal,
): void {
  const opensFiles = () => state.hasStarted && state.show.run.open !== undefined;

  const onDrag = (event: DragEvent) => {
    if (!opensFiles()) return;
    event.preventDefault();
    frame.classList.toggle("dropping", event.type === "dragover");
    if (event.type === "drop") void openFirst(state, [...(event.dataTransfer?.files ?? [])]);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) frame.addEventListener(type, onDrag, { signal });

  const page = element.ownerDocument;
  const onPaste = (event: ClipboardEvent) => {
    if (!opensFiles() || !host.visible || isTextField(event.composedPath()[0])) return;
    const meantForAnother = page.querySelector(`${element.localName}:hover`);
    const files = pastedFiles(event.clipboardData, state.show.run.opensText);
    if (files.length === 0 || (meantForAnother && meantForAnother !== element)) return;
    event.preventDefault();
    void openFirst(state, files);
  };
  page.addEventListener("paste", onPaste, { signal });
}
