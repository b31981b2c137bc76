/** What the HUD of Arcade Comets says, and when. */

import {
  type ArcadeCometsRun,
  type Bargain,
  CENTRE,
  pointAt,
  WAVES,
  waveOf,
} from '../../game/comets/index.ts';
import type { GameEvent } from '../../game/index.ts';
import { t } from '../../words/index.ts';
import type { Prompt } from '../foot-line.ts';
import { endingTime } from './ending.ts';

export interface Banner {
  readonly heading: string;
  readonly line: string;
  /** It stands in the lower half, clear of what it announces. */
  readonly low?: boolean;
}

/** Steps that a wave's banner stays, without a line under it and with one. */
const BANNER = { plain: 70, hint: 170 } as const;

/** The banner with which a wave opens. `taken` is the bargain that has just docked. */
function openingOf(run: ArcadeCometsRun, taken: Bargain | undefined): Banner | undefined {
  const { boss, section, course } = run;
  if (course) return undefined;
  const isHigh = (bearing: number, range: number): boolean => pointAt(bearing, range).y < CENTRE.y;
  if (boss) {
    const low = isHigh(boss.station, boss.range);
    return { heading: t(`boss.${boss.kind}.name`), line: t(`boss.${boss.kind}.hint`), low };
  }
  const heading = t('comets.wave', { wave: section + 1 });
  const { debut, arrivals } = waveOf(run, section);
  const [first] = arrivals;
  if (debut && first)
    return { heading, line: t(`comets.debut.${debut}`), low: isHigh(first.bearing, first.range) };
  if (section === run.finish) return { heading, line: t('ending.endless') };
  return { heading, line: taken ? t(`bargain.${taken}.taken`) : '' };
}

function endingBanner(run: ArcadeCometsRun, time: number): Banner {
  return time < WAVES.endingRest * 0.65
    ? { heading: t('comets.clear'), line: t('comets.shieldBonus', { points: run.earned.shields }) }
    : { heading: t('ending.wellFlown'), line: t('comets.moreComing') };
}

export interface Captions {
  react(run: ArcadeCometsRun, events: readonly GameEvent[]): void;
  banner(run: ArcadeCometsRun): Banner | undefined;
  prompt(run: ArcadeCometsRun): Prompt | undefined;
}

/** The lesson has its cues, and of these only the two kills' pay, side by side. */
export function createCaptions(): Captions {
  let opening: Banner | undefined;
  let taken: Bargain | undefined;
  let hasReversed = false;
  const paid = { far: 0, ring: 0 };

  function lessonBanner({ section }: ArcadeCometsRun): Banner | undefined {
    if (paid.ring === 0 || section > 3) return undefined;
    return { heading: `+${paid.far}     +${paid.ring}`, line: t('comets.farAndRing') };
  }

  return {
    react(run, events) {
      for (const event of events) {
        if (event.type === 'reverse') hasReversed = true;
        if (event.type === 'bargain-taken') taken = event.bargain;
        if (event.type === 'section') [opening, taken] = [openingOf(run, taken), undefined];
        if (event.type === 'kill' && run.section > 0) paid[event.near ? 'ring' : 'far'] ||= event.points;
      }
    },
    banner(run) {
      if (run.mode === 'lesson') return lessonBanner(run);
      const ending = endingTime(run);
      if (ending !== undefined) return endingBanner(run, ending);
      if (run.part !== 'wave')
        return run.part === 'bargain'
          ? { heading: t('comets.bargain'), line: t('comets.bargainHint') }
          : undefined;
      return run.clock < (opening?.line ? BANNER.hint : BANNER.plain) ? opening : undefined;
    },
    /** Arcade's first wave asks for one thing at a time, until the player has done it. */
    prompt({ mode, section, over, multiplier }) {
      if (mode !== 'arcade' || section > 0 || over) return undefined;
      if (!hasReversed) return { text: t('cue.reverse') };
      return multiplier < 4 ? { text: t('comets.closerPays') } : undefined;
    },
  };
}
