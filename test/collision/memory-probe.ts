/** Sweeps one comb through another, so that every tooth meets every other, and prints the time of contact. */

import { firstContact, point } from '../../src/collision/index.ts';
import { comb } from './figures.ts';

const TEETH = 1000;

const { time } = firstContact(comb(TEETH, -10), point(-20 * TEETH, 0), point(10 * TEETH, 0), comb(TEETH, 30));
console.log(JSON.stringify(time));
