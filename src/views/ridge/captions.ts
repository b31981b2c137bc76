/** What the HUD of Arcade Ridge says, and when. */

import type { Ink } from '../../art/palette.ts';
import type { ArcadeRidgeRun } from '../../game/ridge/index.ts';
import {
  campsNear,
  FLIGHT,
  isLowOnFuel,
  isUpHigh,
  LANDING,
  placeInRegion,
  RANGE,
  regionIndex,
  regionOf,
} from '../../game/ridge/index.ts';
import { SCREEN } from '../../game/run.ts';
import { grouped } from '../text.ts';

type Banner = readonly [heading: string, line: string];
type Prompt = readonly [text: string, ink?: Ink];

/** Each region's new idea. */
const IDEAS = [
  '',
  'Climb early, and slow down with ←',
  'The roof pays too',
  'Duck the overhangs. Gold pays triple',
  'Mind the gusts and falling rock',
];

/** Pixels of flight for which a region's banner stays. */
const BANNER_LENGTH = 190;

function endingBanner({ phase, phaseSteps, cleared, earned }: ArcadeRidgeRun): Banner {
  if (phase === 'rolling') return ['TOUCHDOWN', ''];
  if (phase === 'parked' && phaseSteps < LANDING.parkedSteps * 0.65) {
    return ['SAFE AND SOUND', `Landing bonus ${grouped(earned.landing)}`];
  }
  return cleared ? ['WELL FLOWN', 'From here on there is no end'] : ['AIRFIELD', 'Dive to land on the mark'];
}

export function bannerOf(run: ArcadeRidgeRun): Banner {
  const { section, plane, steps, crashes } = run;
  if (steps === 0 || run.contact) return ['', ''];
  if (section === LANDING.section) return endingBanner(run);
  const flown = plane.x - section * RANGE.section + (section === 0 ? RANGE.runUp : 0);
  if (placeInRegion(section) > 0 || flown > BANNER_LENGTH || (section === 0 && crashes > 0)) return ['', ''];
  return [regionOf(section).name.toUpperCase(), IDEAS[regionIndex(section)] ?? ''];
}

/** The first stretch asks for one thing at a time, until the player has done it. */
function lessonOf(run: ArcadeRidgeRun): string {
  if (run.section > 2) return '';
  const ahead = (x: number): boolean => x > run.plane.x && x - run.plane.x < SCREEN - FLIGHT.screenX;
  const campInView = campsNear(run, run.plane.x + SCREEN / 2, SCREEN / 2).some(({ x }) => ahead(x));
  if (campInView && run.earned.camps === 0 && run.crates > 0) return '● drops a crate on the camp';
  return run.section === 0 && run.multiplier < 2 ? '↑↓ Skim the rock to score' : '';
}

export function promptOf(run: ArcadeRidgeRun): Prompt {
  if (run.phase !== 'flying' || run.section === LANDING.section) return [''];
  if (run.fuel === 0) return ['No fuel! Glide to a can', 'R'];
  if (isLowOnFuel(run)) return ['Low fuel: fly low for a can', 'p'];
  return isUpHigh(run) ? ['Fuel burns fast up high', 'p'] : [lessonOf(run)];
}
