/** What a player's name may hold. A name is safe to show anywhere: it has no control or direction characters. */

import { damaged, newer } from './refusal.ts';

export const MOST_NAME_CHARACTERS = 12;

/** The font has them all. A link names each by its place here, so new ones go at the end. */
export const NAME_CHARACTERS =
  'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789' +
  ' .,:;!?\'"`()[]/\\|_%#&+-=<>*@~·…−×≤≥±²←→↑↓◀▶★●✚✓' +
  'ÀÁÂÃÄÆÇÈÉÊËÍÎÏÑÓÔÕÖŒÙÚÛÜŸàáâãäæçèéêëíîïñóôõöœùúûüÿßẞ¡¿«»ªº‘’“”‚„–—';

/** As much of `text` as makes a name, which may be nothing. */
export function cleanName(text: string): string {
  const allowed = [...text.normalize('NFC')].filter((character) => NAME_CHARACTERS.includes(character));
  return allowed.join('').trim().slice(0, MOST_NAME_CHARACTERS).trim();
}

/** Throws a `RangeError` for a name that `cleanName` would change. */
export function packName(name: string): number[] {
  if (typeof name !== 'string' || name !== cleanName(name)) {
    const wanted = `up to ${MOST_NAME_CHARACTERS} of the font's characters, with no space at either end`;
    throw new RangeError(`name must be ${wanted}, not ${JSON.stringify(name)}`);
  }
  return [...name].map((character) => NAME_CHARACTERS.indexOf(character));
}

export function unpackName(places: Uint8Array): string {
  if (places.some((place) => place >= NAME_CHARACTERS.length)) throw newer();
  const name = Array.from(places, (place) => NAME_CHARACTERS[place]).join('');
  if (name !== cleanName(name)) throw damaged();
  return name;
}
