/** A daily run as a row of symbols for a chat: one for each wave of Comets or region of Ridge. */

import type { Stage } from '../game/index.ts';
import type { Mark, Recorded } from '../game/tape.ts';

const PART: Record<Stage, Mark['kind']> = { comets: 'section', ridge: 'region' };

/** They differ in shape as well as colour. */
const SYMBOL = { razor: '⭐', clean: '🟩', hit: '🔶', lost: '💥' } as const;

/** Beyond this many, the middle of the strip is given as a count. */
const MOST_SYMBOLS = 20;

export function stripOf({ run, tape }: Recorded): string {
  const parts: (keyof typeof SYMBOL)[] = [];
  let part: keyof typeof SYMBOL = 'clean';
  for (const { kind } of tape.marks) {
    if (kind === PART[run.stage]) {
      parts.push(part);
      part = 'clean';
    } else if (kind === 'hit' || (kind === 'razor' && part === 'clean')) part = kind;
  }
  const last = SYMBOL[run.over ? 'lost' : part];
  const symbols = parts.slice(0, MOST_SYMBOLS - 1).map((each) => SYMBOL[each]);
  const leftOut = parts.length - symbols.length;
  return `${symbols.join('')}${leftOut > 0 ? ` +${leftOut} ` : ''}${last}`;
}
