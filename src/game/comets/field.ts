/** The field and the UFO, which both modes share. */

import { circle, point } from '../../collision/index.ts';
import { SCREEN } from '../run.ts';

export const CENTRE = point(SCREEN / 2, SCREEN / 2);
export const UFO = circle(CENTRE.x, CENTRE.y, 16);
