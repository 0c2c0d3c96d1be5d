import type { PlayerContext } from "../element/context.ts";
import { isTextField } from "../ui/dom.ts";

function pastedFile(data: DataTransfer | null): File | undefined {
  const text = data?.getData("text/plain");
  // A spreadsheet offers its cells both as text and as a picture.
  return text ? new File([text], "clipboard.txt", { type: "text/plain" }) : data?.files[0];
}

/** Hands dropped and pasted files to a demo that opens them. */
export function listenForFiles(player: PlayerContext, signal: AbortSignal): void {
  const { frame } = player.view;
  const opensFiles = () => player.show?.run.open !== undefined;

  const onDrag = (event: DragEvent) => {
    if (!opensFiles()) return;
    event.preventDefault();
    frame.classList.toggle("dropping", event.type === "dragover");
    const file = event.type === "drop" && event.dataTransfer?.files[0];
    if (file) void player.open(file);
  };
  for (const type of ["dragover", "dragleave", "drop"] as const) frame.addEventListener(type, onDrag, { signal });

  const onPaste = (event: ClipboardEvent) => {
    if (!opensFiles() || !player.host.visible || isTextField(event.composedPath()[0])) return;
    const meantForAnother = document.querySelector(`${player.element.localName}:hover`);
    const file = pastedFile(event.clipboardData);
    if (!file || (meantForAnother && meantForAnother !== player.element)) return;
    event.preventDefault();
    void player.open(file);
  };
  document.addEventListener("paste", onPaste, { signal });
}
