/** Every piece of music, by the name that the game asks for. */

import { boss } from './boss.ts';
import { comets } from './comets.ts';
import { ending, loss, record } from './jingles.ts';
import { ridge } from './ridge.ts';
import { title } from './title.ts';

export const LOOPS = { title, comets, ridge, boss };
export const JINGLES = { ending, record, loss };

export type LoopName = keyof typeof LOOPS;
export type JingleName = keyof typeof JINGLES;
