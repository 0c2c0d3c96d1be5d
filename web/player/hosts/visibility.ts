import { isSlideStopped } from "./iframe.ts";

const POLL_MILLISECONDS = 250;

const isPainted = (element: Element | null): boolean =>
  element?.checkVisibility?.({ checkOpacity: true, checkVisibilityCSS: true }) ?? true;

/**
 * Reports whether an element can be seen, a few times a second. The observer alone is not enough:
 * a deck leaves faded slides in the viewport, and nothing announces a change of opacity.
 */
export function watchVisibility(element: Element, report: (visible: boolean) => void, signal: AbortSignal): void {
  let inViewport = false;
  const check = () => report(!isSlideStopped() && inViewport && isPainted(element) && isPainted(window.frameElement));
  const observer = new IntersectionObserver((entries) => {
    inViewport = entries.at(-1)?.isIntersecting ?? false;
    check();
  });
  observer.observe(element);
  const poll = setInterval(check, POLL_MILLISECONDS);
  check();
  signal.addEventListener("abort", () => {
    observer.disconnect();
    clearInterval(poll);
    report(false);
  });
}
