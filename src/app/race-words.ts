/** The runs on a board, and a race against one, put into words. */

import { hasOneLife, type RunOptions } from '../game/index.ts';
import { parWon } from '../game/trials.ts';
import { bestsBefore, isFinish } from '../progress/attempt.ts';
import { isSlowed } from '../progress/ranking.ts';
import { sameRun } from '../progress/records.ts';
import { leadOf, type Racer } from '../progress/rivals.ts';
import { trialOf } from '../progress/trials.ts';
import type { StandingLine } from '../views/standings.ts';
import { formatList, formatNumber, t } from '../words/index.ts';
import type { Session } from './places.ts';

/** A rival who calls themselves what the game calls the player or a bot is put in quotes. */
export function racerName({ who, name, level = 0 }: Racer): string {
  if (who !== 'rival') return who === 'you' ? t('racer.you') : t('racer.bot', { level });
  if (!name) return t('racer.unnamed');
  const taken = [t('racer.you'), t('racer.bot', { level: name.slice(-1) })];
  return taken.includes(name) ? t('racer.quoted', { name }) : name;
}

/** What must be known to judge a score: a slowed run says so, and is never just "gold". */
export function racerMarks(options: RunOptions, racer: Racer): string[] {
  const { cleared, speed = 100 } = racer;
  const marks = [
    hasOneLife(options) && !cleared && t('mark.unfinished'),
    isSlowed(racer) && t('mark.speed', { speed }),
  ];
  return marks.filter((mark) => typeof mark === 'string');
}

/** The par that a finish makes, and then its marks. */
export function racerAsides(options: RunOptions, racer: Racer): string[] {
  const trial = trialOf(options);
  const par = trial && racer.cleared && parWon(trial, racer.score);
  return [...(par ? [t(`par.${par}.word`)] : []), ...racerMarks(options, racer)];
}

/** "1,200 (gold, 50% speed)". */
export function scoreWith(score: number, asides: readonly string[]): string {
  return asides.length > 0 ? t('racer.score', { score, asides: formatList(asides) }) : formatNumber(score);
}

/** People are numbered, at full speed and again slowed. A bot takes no place. */
export function standingLine(options: RunOptions, racers: readonly Racer[], racer: Racer): StandingLine {
  const alike = racers.filter((other) => other.who !== 'bot' && isSlowed(other) === isSlowed(racer));
  const place = alike.includes(racer)
    ? alike.filter((other) => leadOf(other, racer) > 0).length + 1
    : undefined;
  const [mark, slowed] = racerMarks(options, racer);
  return {
    place: place === undefined ? '' : t(isSlowed(racer) ? 'racer.slowedPlace' : 'racer.place', { place }),
    name: racerName(racer),
    // Two marks fit only if the speed is bare.
    marks:
      mark && slowed ? formatList([mark, t('value.speed', { speed: racer.speed ?? 100 })]) : (mark ?? ''),
    score: formatNumber(racer.score),
    who: racer.who,
    locked: racer.who === 'bot' && !racer.replay,
  };
}

/** The ghost within a sentence. A run of the player's own is a best only if the results count it as one. */
function ghostName(session: Session, rival: Racer): string {
  const { entry, speed = 100 } = rival;
  if (entry)
    return t(`best.${bestsBefore(session).find((best) => sameRun(best.entry, entry))?.kind ?? 'run'}.yours`);
  const name = racerName(rival);
  return isSlowed(rival) ? t('race.slowed', { name, speed }) : name;
}

/** The ghost's name in the HUD. */
export function ghostLabel({ race }: Session): string | undefined {
  return race && racerName(race.rival);
}

export function rivalLineOf(session: Session): string | undefined {
  const rival = session.race?.rival;
  return rival && t('race.against', { rival: ghostName(session, rival), score: rival.score });
}

/** A finish beats a crash, whatever their scores. */
export function outcomeOf(
  session: Session,
  rival: Racer,
): 'won' | 'lost' | 'tied' | 'wonByFinish' | 'lostByFinish' {
  const own = { cleared: isFinish(session), score: session.run.score };
  const lead = leadOf(own, rival);
  if (own.cleared !== rival.cleared) return lead > 0 ? 'wonByFinish' : 'lostByFinish';
  return lead === 0 ? 'tied' : lead > 0 ? 'won' : 'lost';
}

/** Who won the race, and by how much: as the results say it, or as the answer that Share sends. */
export function verdictOf(session: Session, voice: 'verdict' | 'answer' = 'verdict'): string | undefined {
  const rival = session.race?.rival;
  if (!rival) return undefined;
  const values = {
    rival: ghostName(session, rival),
    score: rival.score,
    points: Math.abs(session.run.score - rival.score),
  };
  return t(`${voice}.${outcomeOf(session, rival)}`, values);
}
