/** What the HUD of Arcade Comets says, and when. */

import {
  type ArcadeCometsRun,
  BARGAINS,
  type Bargain,
  type BossKind,
  CENTRE,
  COMETS_TRIALS,
  type CometKind,
  FIGHTS,
  pointAt,
  WAVES,
  waveOf,
} from '../../game/comets/index.ts';
import type { GameEvent } from '../../game/index.ts';
import { grouped } from '../text.ts';
import { endingTime } from './ending.ts';

export interface Banner {
  readonly heading: string;
  readonly line: string;
  /** It stands in the lower half, clear of what it announces. */
  readonly low?: boolean;
}

export const REVERSE_PROMPT = '● reverses the laser';

const HINTS: Partial<Record<CometKind | BossKind, string>> = {
  ice: 'Ice takes two passes',
  pod: 'A friend! Keep the laser off it',
  splitter: 'It splits, unless it dies in the ring',
  curver: 'This one curves',
  mace: 'Three passes turn its charge',
  prism: 'Keep off it until it opens',
  twins: 'Hit the one that is lit',
};

/** Steps that a wave's banner stays, without a line under it and with one. */
const BANNER = { plain: 70, hint: 170 } as const;

const OFFER: Banner = { heading: 'A BARGAIN', line: 'Let one dock, or burn both' };

/** The banner with which a wave opens. `taken` is the bargain that has just docked. */
function openingOf(run: ArcadeCometsRun, taken: Bargain | undefined): Banner {
  const { boss, section, course } = run;
  const trial = COMETS_TRIALS.find(({ id }) => id === run.trial);
  if (trial) return { heading: trial.name.toUpperCase(), line: '', low: true };
  const {
    debut,
    arrivals: [first],
  } = waveOf(course, section);
  const news = boss ? { bearing: boss.station, range: boss.range } : debut && first;
  const low = news ? pointAt(news.bearing, news.range).y < CENTRE.y : false;
  const hint =
    section === course.finish ? 'From here on there is no end' : HINTS[boss?.kind ?? debut ?? 'plain'];
  const line = hint ?? (taken ? `${BARGAINS[taken].gain} from now on` : '');
  return { heading: boss ? FIGHTS[boss.kind].name : `WAVE ${section + 1}`, line, low };
}

function endingBanner(run: ArcadeCometsRun, time: number): Banner {
  return time < WAVES.endingRest * 0.65
    ? { heading: 'THE SKY IS CLEAR', line: `Shield bonus ${grouped(run.earned.shields)}` }
    : { heading: 'WELL FLOWN', line: 'But more are on their way...' };
}

export interface Captions {
  react(run: ArcadeCometsRun, events: readonly GameEvent[]): void;
  banner(run: ArcadeCometsRun): Banner | undefined;
  prompt(run: ArcadeCometsRun): string;
}

/** The lesson has its cues, and of these only the two kills' pay, side by side. */
export function createCaptions(): Captions {
  let opening: Banner | undefined;
  let taken: Bargain | undefined;
  let hasReversed = false;
  const paid = { far: 0, ring: 0 };

  function lessonBanner({ section }: ArcadeCometsRun): Banner | undefined {
    if (paid.ring === 0 || section > 3) return undefined;
    return { heading: `+${paid.far}     +${paid.ring}`, line: 'far out           in the ring' };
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
      if (run.part !== 'wave') return run.part === 'bargain' ? OFFER : undefined;
      return run.clock < (opening?.line ? BANNER.hint : BANNER.plain) ? opening : undefined;
    },
    /** Arcade's first wave asks for one thing at a time, until the player has done it. */
    prompt({ mode, section, over, multiplier }) {
      if (mode !== 'arcade' || section > 0 || over) return '';
      if (!hasReversed) return REVERSE_PROMPT;
      return multiplier < 4 ? 'The closer the kill, the more it pays' : '';
    },
  };
}
