/** Every piece of music, by the name that the game asks for. */

import { boss } from './boss.ts';
import { comets } from './comets.ts';
import { ending, loss, raceLost, raceWon, record } from './jingles.ts';
import { ridge } from './ridge.ts';
import { title } from './title.ts';

/** Each loop's variations. */
export const LOOPS = { title: [title], comets, ridge, boss: [boss] } as const;
export const JINGLES = { ending, record, loss, 'race-won': raceWon, 'race-lost': raceLost };

export type LoopName = keyof typeof LOOPS;
export type JingleName = keyof typeof JINGLES;
