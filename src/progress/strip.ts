/** A run as a row of symbols for a chat. They differ in shape as well as colour. */

import { hasOneLife, type Stage } from '../game/index.ts';
import type { Mark, Rating, Recorded } from '../game/tape.ts';

const PART: Record<Stage, Mark['kind']> = { comets: 'section', ridge: 'region' };

const PART_SYMBOLS = { razor: '⭐', clean: '🟩', hit: '🔶', lost: '💥' } as const;

const RATING_SYMBOLS: Record<Rating, string> = {
  razor: '⭐',
  close: '🟩',
  near: '🔹',
  far: '⚪',
  scrape: '🔻',
  hit: '💥',
};

/** Beyond this many, the middle of the strip is given as a count. */
const MOST_SYMBOLS = { parts: 20, ratings: 40 } as const;

/** One for each wave of Comets or region of Ridge. */
function partSymbols({ run, tape }: Recorded): string[] {
  const parts: (keyof typeof PART_SYMBOLS)[] = [];
  let part: keyof typeof PART_SYMBOLS = 'clean';
  for (const { kind } of tape.marks) {
    if (kind === PART[run.stage]) {
      parts.push(part);
      part = 'clean';
    } else if (kind === 'hit' || (kind === 'razor' && part === 'clean')) part = kind;
  }
  parts.push(run.over ? 'lost' : part);
  return parts.map((each) => PART_SYMBOLS[each]);
}

/** One for each comet or pass. */
function ratingSymbols({ tape }: Recorded): string[] {
  return tape.marks.flatMap(({ kind }) =>
    kind === 'section' || kind === 'region' ? [] : RATING_SYMBOLS[kind],
  );
}

function shortened(symbols: readonly string[], most: number): string {
  const leftOut = symbols.length - most;
  return leftOut > 0
    ? `${symbols.slice(0, most - 1).join('')} +${leftOut} ${symbols.at(-1)}`
    : symbols.join('');
}

/** A short course has room for each comet or pass, and Arcade only for its parts. */
export function stripOf(recorded: Recorded): string {
  return hasOneLife(recorded.run)
    ? shortened(ratingSymbols(recorded), MOST_SYMBOLS.ratings)
    : shortened(partSymbols(recorded), MOST_SYMBOLS.parts);
}
