// Living in an iframe.

export type Turn = "next" | "prev";

export const isFramed = (): boolean => window.parent !== window;

/** Gives the clicker back to the deck. It works from a sandboxed iframe too. */
export function focusParent(): void {
  if (isFramed()) window.parent.focus();
}

/** A key pressed in an iframe never reaches the deck, but reveal.js takes messages. */
export function turnParentPage(method: Turn): void {
  if (isFramed()) window.parent.postMessage(JSON.stringify({ method }), "*");
}

let stopped = false;
let listening = false;

/** Whether reveal.js has said that the iframe's slide was left. */
export function isSlideStopped(): boolean {
  if (!listening && isFramed()) {
    listening = true;
    window.addEventListener("message", ({ data, source }) => {
      if (source === window.parent && (data === "slide:start" || data === "slide:stop")) {
        stopped = data === "slide:stop";
      }
    });
  }
  return stopped;
}
