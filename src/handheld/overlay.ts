/** The overlay holds the HTML that lies over the game's screen, a text field or the dialog, which takes its own keys and taps. */

export function inOverlay(target: EventTarget | null): boolean {
  return target instanceof Element && target.closest('#overlay') !== null;
}

/** Calls `enter` for Enter and `cancel` for Escape, unless the key only ends an input method's word or was held from before. */
export function onEnterOrEscape(event: KeyboardEvent, enter: () => void, cancel: () => void): void {
  // Safari ends a composition before its last key, which then has only this code to tell it by.
  if (event.isComposing || event.keyCode === 229) return;
  if (event.key !== 'Enter' && event.key !== 'Escape') return;
  event.preventDefault();
  // Once this has closed the overlay, the game would take the key for its own.
  event.stopPropagation();
  if (!event.repeat) (event.key === 'Enter' ? enter : cancel)();
}
