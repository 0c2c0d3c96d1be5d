import type { Host } from "../hosts/host.ts";
import { openFirst } from "../state/files.ts";
import type { State } from "../state/state.ts";
import { isTextField } from "../ui/dom.ts";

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
  const opensFiles = () => state.playback.started?.run.open !== undefined;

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
    const files = pastedFiles(event.clipboardData, state.playback.current.run.opensText);
    if (files.length === 0 || (meantForAnother && meantForAnother !== element)) return;
    event.preventDefault();
    void openFirst(state, files);
  };
  page.addEventListener("paste", onPaste, { signal });
}
