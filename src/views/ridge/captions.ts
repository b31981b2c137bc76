/** What the HUD of Ridge says under Arcade's rules, and when. */

import type { Ink } from '../../art/palette.ts';
import { TRIALS } from '../../game/index.ts';
import {
  type ArcadeRidgeRun,
  campsNear,
  FLIGHT,
  isLowOnFuel,
  isUpHigh,
  LANDING,
  placeInRegion,
  RANGE,
  REGIONS,
  sectionOf,
} from '../../game/ridge/index.ts';
import { SCREEN, STEPS_PER_SECOND } from '../../game/run.ts';
import { grouped } from '../text.ts';

type Banner = readonly [heading: string, line: string];
type Prompt = readonly [text: string, ink?: Ink];

const NO_BANNER: Banner = ['', ''];

/** Each region's new idea. */
const IDEAS = [
  '',
  'Gold pays triple. ← slows you down',
  'The roof pays too',
  'Look for gold up high',
  'Mind the gusts and falling rock',
];

/** Pixels of flight for which a region's banner stays, and steps for which a trial's idea does. */
const BANNER_LENGTH = 190;
const IDEA_STEPS = 2 * STEPS_PER_SECOND;

function endingBanner({ phase, phaseSteps, cleared, earned, plane, course }: ArcadeRidgeRun): Banner {
  const bonus =
    earned.landing > 0 ? `Landing bonus ${grouped(earned.landing)}` : 'No bonus: you were brought down';
  if (phase === 'rolling') return ['TOUCHDOWN', ''];
  if (phase === 'parked' && phaseSteps < LANDING.parkedSteps * 0.65) return ['SAFE AND SOUND', bonus];
  if (cleared) return ['WELL FLOWN', 'From here on there is no end'];
  return [
    'AIRFIELD',
    plane.x < course.finish + LANDING.lastChance ? 'Touch down gently on the mark' : 'Too late!',
  ];
}

export function bannerOf(run: ArcadeRidgeRun): Banner {
  const { section, plane, steps, crashes } = run;
  if (steps === 0 || run.contact) return NO_BANNER;
  if (run.mode !== 'arcade') return run.cleared ? ['FINISH', ''] : NO_BANNER;
  const { runway, region, origin } = sectionOf(run.course, section);
  if (runway) return endingBanner(run);
  const flown = plane.x - origin.x + (section === 0 ? RANGE.runUp : 0);
  if (placeInRegion(section) > 0 || flown > BANNER_LENGTH || (section === 0 && crashes > 0)) return NO_BANNER;
  return [REGIONS[region]?.name.toUpperCase() ?? '', IDEAS[region] ?? ''];
}

/** Arcade's first sections ask for one thing at a time, until the player has done it. */
function hintOf(run: ArcadeRidgeRun): string {
  if (run.mode !== 'arcade' || run.section > 2) return '';
  const ahead = (x: number): boolean => x > run.plane.x && x - run.plane.x < SCREEN - FLIGHT.screenX;
  const campInView = campsNear(run, run.plane.x + SCREEN / 2, SCREEN / 2).some(({ x }) => ahead(x));
  if (campInView && run.earned.camps === 0 && run.crates > 0) return '● drops a crate on the camp';
  return run.section === 0 && run.multiplier < 2 ? '↑↓ Fly close to the rock to score' : '';
}

/** A lesson has words of its own, and a trial may begin low on fuel by design. */
export function promptOf(run: ArcadeRidgeRun): Prompt {
  if (run.mode === 'lesson' || run.phase !== 'flying' || sectionOf(run.course, run.section).runway)
    return [''];
  if (run.mode === 'trial' && run.steps < IDEA_STEPS)
    return [TRIALS.find(({ id }) => id === run.trial)?.idea ?? ''];
  if (run.fuel === 0) return ['No fuel! Glide to a can', 'R'];
  if (isLowOnFuel(run)) return ['Low fuel: skim close, or take a can', 'p'];
  return isUpHigh(run) ? ['Fuel burns fast far from rock', 'p'] : [hintOf(run)];
}
