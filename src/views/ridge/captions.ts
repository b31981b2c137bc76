/** What the HUD of Ridge says under Arcade's rules, and when. */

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
import { t } from '../../words/index.ts';
import type { Prompt } from '../foot-line.ts';

type Banner = readonly [heading: string, line: string];

const NO_BANNER: Banner = ['', ''];

/** Pixels of flight for which a region's banner stays, and steps at a course's start that have no prompt. */
const BANNER_LENGTH = 190;
const QUIET_STEPS = 2 * STEPS_PER_SECOND;

function endingBanner({ phase, phaseSteps, cleared, earned, plane, finish }: ArcadeRidgeRun): Banner {
  const bonus =
    earned.landing > 0 ? t('ridge.landingBonus', { points: earned.landing }) : t('ridge.broughtDown');
  if (phase === 'rolling') return [t('ridge.touchdown'), ''];
  if (phase === 'parked' && phaseSteps < LANDING.parkedSteps * 0.65) return [t('ridge.safe'), bonus];
  if (cleared) return [t('ending.wellFlown'), t('ending.endless')];
  return [
    t('ridge.airfield'),
    plane.x < finish + LANDING.lastChance ? t('ridge.landGently') : t('ridge.tooLate'),
  ];
}

export function bannerOf(run: ArcadeRidgeRun): Banner {
  const { section, plane, steps, crashes } = run;
  if (steps === 0 || run.contact) return NO_BANNER;
  if (run.mode !== 'arcade') return run.cleared ? [t('ridge.finish'), ''] : NO_BANNER;
  const { runway, region, origin } = sectionOf(run, section);
  if (runway) return endingBanner(run);
  const flown = plane.x - origin.x + (section === 0 ? RANGE.runUp : 0);
  if (placeInRegion(section) > 0 || flown > BANNER_LENGTH || (section === 0 && crashes > 0)) return NO_BANNER;
  const { id } = REGIONS[region] ?? REGIONS[0];
  return [t(`region.${id}.name`).toUpperCase(), id === 'foothills' ? '' : t(`region.${id}.idea`)];
}

/** Arcade's first sections ask for one thing at a time, until the player has done it. */
function hintOf(run: ArcadeRidgeRun): string {
  if (run.mode !== 'arcade' || run.section > 2) return '';
  const ahead = (x: number): boolean => x > run.plane.x && x - run.plane.x < SCREEN - FLIGHT.screenX;
  const campInView = campsNear(run, run.plane.x + SCREEN / 2, SCREEN / 2).some(({ x }) => ahead(x));
  if (campInView && run.earned.camps === 0 && run.crates > 0) return t('ridge.dropHint');
  return run.section === 0 && run.multiplier < 2 ? t('ridge.skimHint') : '';
}

/** A lesson has words of its own, and a written course may begin low on fuel by design. */
export function promptOf(run: ArcadeRidgeRun): Prompt | undefined {
  if (run.mode === 'lesson' || run.phase !== 'flying' || sectionOf(run, run.section).runway) return undefined;
  if (run.course && run.steps < QUIET_STEPS) return undefined;
  if (run.fuel === 0) return { text: t('ridge.noFuel'), ink: 'R', warning: true };
  if (isLowOnFuel(run)) return { text: t('ridge.lowFuel'), ink: 'p', warning: true };
  if (isUpHigh(run)) return { text: t('ridge.upHigh'), ink: 'p' };
  const text = hintOf(run);
  return text ? { text } : undefined;
}
