/** Stored runs put into words, for the menus. */

import type { Unfinished } from '../progress/save.ts';
import { STAGE_FACTS } from './stage-facts.ts';

/** "2030-01-31", as the calendar on the player's own wall had it at `moment`. */
export function localDay(moment: string): string {
  const date = new Date(moment);
  const parts = [date.getFullYear(), date.getMonth() + 1, date.getDate()];
  return parts.map((part) => String(part).padStart(2, '0')).join('-');
}

/** "Comets, wave 2". */
export function whereItWaits({ stage, section, recording }: Unfinished): string {
  const facts = STAGE_FACTS[stage];
  return recording?.mode === 'classic'
    ? `${facts.name} Classic`
    : `${facts.name}, ${facts.section} ${section + 1}`;
}

/** "1 day" or "3 days". */
export function counted(count: number, thing: string): string {
  return `${count} ${thing}${count === 1 ? '' : 's'}`;
}
