/** A key or a click with Ctrl, Alt or Command belongs to the browser or the deck. Shift is the demo's. */
export const hasModifier = (event: Partial<MouseEvent> | KeyboardEvent): boolean =>
  Boolean(event.ctrlKey || event.altKey || event.metaKey);
