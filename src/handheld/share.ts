/** Gets text and files into and out of the game: the share sheet, the clipboard, downloads and the file picker. */

import { t } from '../words/index.ts';
import { askForText, showLine, showToCopy } from './dialog.ts';
import { afterGesture } from './gesture.ts';

/** Milliseconds for which a download's address stays good, as a phone first asks where to save it. */
const DOWNLOAD_TIME = 60_000;

export const onPhone = (): boolean => matchMedia('(pointer: coarse)').matches;

/** Undefined if the browser has no sheet, or none that takes `data`. */
async function openSheet(data: ShareData): Promise<'shared' | 'cancelled' | undefined> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    // The second means that a sheet is open already, from a double tap.
    const ended = error instanceof DOMException && ['AbortError', 'InvalidStateError'].includes(error.name);
    return ended ? 'cancelled' : undefined;
  }
}

async function copy(text: string): Promise<'copied' | undefined> {
  try {
    await navigator.clipboard.writeText(text);
    return 'copied';
  } catch {
    return undefined;
  }
}

function show(text: string): 'shown' {
  showToCopy(t('dialog.copyThis'), text);
  return 'shown';
}

/**
 * A phone opens its share sheet. A desktop copies, as its sheet may have no Copy. Each falls back on the other,
 * and then on showing the text. The link goes in the text, because the Copy of a sheet may drop a `url`.
 */
export async function share(
  line: string,
  link: string,
): Promise<'shared' | 'cancelled' | 'copied' | 'shown'> {
  await afterGesture();
  const text = `${line} ${link}`;
  const outcome = onPhone()
    ? ((await openSheet({ text })) ?? (await copy(text)))
    : ((await copy(text)) ?? (await openSheet({ text })));
  return outcome ?? show(text);
}

export async function copyText(text: string): Promise<'copied' | 'shown'> {
  await afterGesture();
  return (await copy(text)) ?? show(text);
}

/** The clipboard's text. If the browser withholds it, the player gets a box to paste into, and may cancel. */
export async function pasteText(): Promise<string | undefined> {
  await afterGesture();
  try {
    return await navigator.clipboard.readText();
  } catch {
    return askForText();
  }
}

function download(file: File): void {
  const href = URL.createObjectURL(file);
  Object.assign(document.createElement('a'), { href, download: file.name }).click();
  setTimeout(() => URL.revokeObjectURL(href), DOWNLOAD_TIME);
}

/**
 * Hands a file, and any `text` that goes with it, to a phone's share sheet, since an installed iOS app may drop a
 * download. Otherwise downloads it. After `shown` the dialog has told the player all that is known.
 */
export async function shareFile(
  file: File,
  text?: string,
): Promise<'shared' | 'cancelled' | 'saving' | 'shown'> {
  await afterGesture();
  const outcome = onPhone() && (await openSheet({ files: [file], text }));
  if (outcome) return outcome;
  download(file);
  if (window.parent === window) return 'saving';
  // A frame's sandbox drops a download without a sign.
  if (/^text\/|json$/.test(file.type)) showToCopy(t('dialog.noDownloadCopy'), await file.text());
  else showLine(t('dialog.noDownload'));
  return 'shown';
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
