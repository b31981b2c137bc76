/** What the HUD of Arcade Comets says, and when. */

import type { ArcadeCometsRun, BossKind, CometKind } from '../../game/comets/index.ts';
import { CENTRE, debutOf, FIGHTS, pointAt, WAVES } from '../../game/comets/index.ts';
import { grouped } from '../text.ts';
import { endingTime } from './ending.ts';

type Banner = readonly [heading: string, line: string];

export const NO_BANNER: Banner = ['', ''];

export const REVERSE_LESSON = '● reverses the laser';

const HINTS: Partial<Record<CometKind | BossKind, string>> = {
  ice: 'Ice takes two passes',
  pod: 'A friend! Keep the laser off it',
  splitter: 'It splits, unless it dies in the ring',
  curver: 'This one curves',
  mace: 'Three passes turn its charge',
  prism: 'Keep off it until it opens',
  twins: 'Hit the one that is lit',
};

/** Steps that a wave's banner stays, without a hint and with one. */
const BANNER = { plain: 70, hint: 170 } as const;

/** `age` is in steps since the wave began. */
export function bannerOf(run: ArcadeCometsRun, age: number): Banner {
  const ending = endingTime(run);
  if (ending !== undefined) {
    if (ending < WAVES.endingRest * 0.65)
      return ['THE SKY IS CLEAR', `Shield bonus ${grouped(run.earned.shields)}`];
    return ['WELL FLOWN', 'But more are on their way...'];
  }
  const news = run.boss?.kind ?? debutOf(run.section);
  const hint = run.section === WAVES.count ? 'From here on there is no end' : ((news && HINTS[news]) ?? '');
  if (run.steps === 0 || age >= (hint ? BANNER.hint : BANNER.plain)) return NO_BANNER;
  return [run.boss ? FIGHTS[run.boss.kind].name : `WAVE ${run.section + 1}`, hint];
}

/** Whether a banner that opens now belongs in the lower half, clear of what it announces. */
export function bannerGoesLow(run: ArcadeCometsRun): boolean {
  const { boss, comets, section } = run;
  // The first wave's prompts are there, and so is the medal that comes with the ending.
  if (section === 0 || endingTime(run) !== undefined) return false;
  const news = boss ? pointAt(boss.station, boss.range) : comets[0]?.at;
  return news !== undefined && news.y < CENTRE.y;
}

/** The first wave asks for one thing at a time, until the player has done it. */
export function lessonOf(run: ArcadeCometsRun, hasReversed: boolean): string {
  if (run.section > 0 || run.over) return '';
  if (!hasReversed) return REVERSE_LESSON;
  return run.multiplier < 4 ? 'Kills inside the ring pay tenfold' : '';
}
