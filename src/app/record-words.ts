/** Stored runs put into words, for the menus. */

import type { Unfinished } from '../progress/save.ts';
import { sectionOf } from './run-words.ts';
import { STAGE_FACTS } from './stage-facts.ts';

/** "2030-01-31", as the calendar on the player's own wall had it at `moment`. */
export function localDay(moment: string): string {
  const date = new Date(moment);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** "Comets, wave 2". */
export function whereItWaits(run: Unfinished): string {
  const { name } = STAGE_FACTS[run.stage];
  return run.recording?.mode === 'classic' ? `${name} Classic` : `${name}, ${sectionOf(run)}`;
}

/** "1 day" or "3 days". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
