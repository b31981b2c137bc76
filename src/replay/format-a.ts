/** Reads format A, which the first releases wrote: one run, with no name and no speed. */

import { strToU8 } from 'fflate';
import { unpackButtons } from './changes.ts';
import { fromBase36, readCourse } from './course.ts';
import { checkSteps, damaged } from './refusal.ts';
import type { DecodedReplay } from './replay.ts';

/** After the rules' number: the course, the score, the steps, the flips and the changes. */
const FIELDS = /^[^_]+_([a-z]{2}[0-9a-z-]*)_([0-9a-z]{1,11})_([0-9a-z]+)_([0-9a-z]{1,7})_([\w-]+)$/;

const fromBase64Url = (text: string): Uint8Array =>
  strToU8(atob(text.replaceAll('-', '+').replaceAll('_', '/')), true);

export function readFormatA(contents: string): DecodedReplay[] {
  const [, course, score, steps, flips, changes] = FIELDS.exec(contents) ?? [];
  // No bytes give one character over a multiple of four, and `atob` would throw.
  if (!course || !changes || changes.length % 4 === 1) throw damaged();
  if (!Number.isSafeInteger(fromBase36(score))) throw damaged();
  checkSteps(fromBase36(steps));
  const options = readCourse(course);
  const packed = { flips: fromBase36(flips), changes: fromBase64Url(changes) };
  return [{ options, buttons: unpackButtons(packed, fromBase36(steps)), score: fromBase36(score) }];
}
