import type { Host } from "../hosts/host.ts";
import type { State } from "../state/state.ts";
import { isTextField } from "../ui/dom.ts";

function pastedFile(data: DataTransfer | null, opensText = false): File | undefined {
  const text = opensText && data?.getData("text/plain");
  // A spreadsheet offers its cells both as text and as a picture.
  return text ? new File([text], "clipboard.txt", { type: "text/plain" }) : data?.files[0];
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
    const file = event.type === "drop" && event.dataTransfer?.files[0];
    if (file) void state.open(file);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) frame.addEventListener(type, onDrag, { signal });

  const page = element.ownerDocument;
  const onPaste = (event: ClipboardEvent) => {
    if (!opensFiles() || !host.visible || isTextField(event.composedPath()[0])) return;
    const meantForAnother = page.querySelector(`${element.localName}:hover`);
    const file = pastedFile(event.clipboardData, state.show.run.opensText);
    if (!file || (meantForAnother && meantForAnother !== element)) return;
    event.preventDefault();
    void state.open(file);
  };
  page.addEventListener("paste", onPaste, { signal });
}
