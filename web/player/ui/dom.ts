type Child = Node | string | false | undefined;

/** A piece of the interface, and how to bring it up to date. */
export interface Part {
  element: HTMLElement;
  refresh?(): void;
}

/** Makes an element. Strings become text, never markup. */
export function h<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  attributes: Record<string, string> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  element.append(...children.filter((child) => child !== false && child !== undefined));
  return element;
}

export function button(label: Node | string, run: () => void, attributes: Record<string, string> = {}) {
  const element = h("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", run);
  return element;
}

/** These two leave the DOM alone when nothing changes, as they are called on every frame. */
export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

export function setAttribute(element: Element, name: string, value: string | boolean): void {
  if (typeof value === "boolean") element.toggleAttribute(name, value);
  else if (element.getAttribute(name) !== value) element.setAttribute(name, value);
}

/** No line breaks inside a position such as (4, 1). */
export const withWholePositions = (text: string): (Node | string)[] =>
  text.split(/(\([^()]{1,16}\))/).map((piece, at) => (at % 2 === 0 ? piece : h("span", { class: "position" }, piece)));

export function setProse(element: Element, text: string): void {
  if (element.textContent !== text) element.replaceChildren(...withWholePositions(text));
}

/** A button that shows and hides `content`, which starts hidden. */
export function disclosure(name: string, label: string, content: HTMLElement, onFlip?: () => void): Part {
  const flip = () => {
    content.hidden = !content.hidden;
    element.setAttribute("aria-expanded", String(!content.hidden));
    onFlip?.();
  };
  const element = button(label, flip, { name, "aria-expanded": "false" });
  content.hidden = true;
  return { element };
}

export function isTextField(target: unknown): boolean {
  if (target instanceof HTMLInputElement) return !/^(range|checkbox|radio|file|button)$/.test(target.type);
  return target instanceof HTMLTextAreaElement || (target instanceof HTMLElement && target.isContentEditable);
}

export function download(name: string, content: Blob): void {
  const href = URL.createObjectURL(content);
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
