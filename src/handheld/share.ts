/** Gets text and files into and out of the game: the share sheet, the clipboard, downloads and the file picker. */

import { afterGesture } from './gesture.ts';

export type Shared = 'shared' | 'cancelled' | 'copied' | 'refused';

/** Milliseconds for which a download's address stays good, as a phone first asks where to save it. */
const DOWNLOAD_TIME = 60_000;

async function openSheet(text: string, url: string): Promise<Shared> {
  try {
    await navigator.share({ text, url });
    return 'shared';
  } catch (error) {
    return error instanceof DOMException && error.name === 'AbortError' ? 'cancelled' : 'refused';
  }
}

async function copy(text: string, url: string): Promise<Shared> {
  try {
    await navigator.clipboard.writeText(`${text} ${url}`);
    return 'copied';
  } catch {
    return 'refused';
  }
}

/** A phone opens its share sheet. A desktop copies, as its sheet may have no Copy. Each falls back on the other. */
export async function share(text: string, url: string): Promise<Shared> {
  await afterGesture();
  const [first, second] = matchMedia('(pointer: coarse)').matches ? [openSheet, copy] : [copy, openSheet];
  const outcome = await first(text, url);
  return outcome === 'refused' ? second(text, url) : outcome;
}

/** The clipboard's text. If the browser withholds it, the player gets a box to paste into, and may cancel. */
export async function pasteText(): Promise<string | undefined> {
  await afterGesture();
  try {
    return await navigator.clipboard.readText();
  } catch {
    return prompt('Paste the link here') ?? undefined;
  }
}

/** Hands the browser a JSON file to download. */
export async function saveFile(name: string, json: string): Promise<void> {
  await afterGesture();
  const href = URL.createObjectURL(new Blob([json], { type: 'application/json' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/**
 * The file that the player picks, of any type, or undefined if they cancel.
 * `refused` means that the browser wants a key or a tap, and got a gamepad button.
 */
export async function pickFile(): Promise<File | undefined | 'refused'> {
  await afterGesture();
  if (navigator.userActivation?.isActive === false) return 'refused';
  // Safari may drop the events of an input that is not in the page.
  const input = Object.assign(document.createElement('input'), { type: 'file', hidden: true });
  document.body.append(input);
  await new Promise((resolve) => {
    for (const type of ['change', 'cancel']) input.addEventListener(type, resolve);
    input.click();
  });
  input.remove();
  return input.files?.[0];
}
