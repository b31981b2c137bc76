/** Comets: a UFO's two-ended laser turns by itself, and one button reverses it. */

import { CLASSIC_COMETS, type ClassicCometsRun } from './classic.ts';

export type CometsRun = ClassicCometsRun;

export const COMETS = { classic: CLASSIC_COMETS };
