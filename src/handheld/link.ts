/** The game's links in the page: heard as they arrive, written, and cleared from the address. */

import type { RunOptions } from '../game/run.ts';
import { encodeCourse, findLink, type Link } from '../replay/index.ts';

/** Hears a link that is put in the open page's address bar, with no reload. */
export function onLink(listener: (link: Link) => void): void {
  addEventListener('hashchange', ({ newURL }) => {
    const link = findLink(newURL);
    if (link.opens !== 'title' || link.problem) listener(link);
  });
}

/** Hears text that is pasted with the keyboard, unless it goes into a text field. */
export function onPaste(listener: (text: string) => void): void {
  addEventListener('paste', ({ target, clipboardData }) => {
    if (target instanceof Element && target.closest('input, textarea')) return;
    listener(clipboardData?.getData('text') ?? '');
  });
}

/** Takes the link out of the address and the history, so that a reload does not follow it again. */
export function clearLink(): void {
  history.replaceState(null, '', location.href.replace(/[?#].*/, ''));
}

/** The link that starts this course from its beginning, on the page at `address`. A made course is carried whole. */
export function linkTo(address: string, options: RunOptions): string {
  const { stage, mode, seed, trial } = options;
  if (mode === 'course') return replayLink(address, encodeCourse(options));
  if (mode === 'trial') return new URL(`?trial=${trial}`, address).href;
  const ending = mode === 'lesson' || seed === undefined ? '' : `&seed=${seed}`;
  return new URL(`?stage=${stage}&mode=${mode}${ending}`, address).href;
}

/** The link that opens this replay's card, on the page at `address`. */
export function replayLink(address: string, replay: string): string {
  return `${address.replace(/[?#].*/, '')}#replay=${replay}`;
}
