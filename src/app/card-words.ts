/** What a course's card says of it: its heading, and the facts beside its picture. */

import { BADGES } from '../art/badges.ts';
import type { RunOptions } from '../game/index.ts';
import { PARS } from '../game/trials.ts';
import { bestsOn } from '../progress/bests.ts';
import { dailyOfCourse } from '../progress/calendar.ts';
import type { Racer } from '../progress/rivals.ts';
import type { Save } from '../progress/save.ts';
import { rankOf, trialOf, trialStanding } from '../progress/trials.ts';
import type { Fact } from '../views/course-card.ts';
import { formatDay, formatList, formatNumber, t } from '../words/index.ts';
import { trialName } from '../words/rules.ts';
import { today } from './app.ts';
import { racerName } from './race-words.ts';
import { parName, sectionName, stageName } from './run-words.ts';

export function headingOf(save: Save, options: RunOptions): string {
  const [trial, stage] = [trialOf(options), stageName(options.stage)];
  if (trial) return trialName(trial);
  if (options.course) return options.course.name || t('course.unnamed');
  return dailyOfCourse(save, options, today())
    ? t('calendar.heading', { stage })
    : t(`course.${options.mode}`, { stage, name: '' });
}

/** The player's bests come first. A trial has room for one, beside its pars. */
export function factsOf(save: Save, options: RunOptions): Fact[] {
  const { stage, seed, from } = options;
  const [trial, daily] = [trialOf(options), dailyOfCourse(save, options, today())];
  if (options.mode === 'lesson') return [];
  const bests = bestsOn(save, options).map(({ kind, entry }) => ({
    name: t(`best.${kind}.name`),
    value: formatNumber(entry.score),
  }));
  const own = bests.length > 0 ? bests : [{ name: t('best.best.name'), value: '-' }];
  if (trial) {
    const rank = rankOf(trialStanding(save, trial).par);
    const pars = PARS.map((par) => ({
      icon: BADGES[par],
      name: parName(par, rank >= rankOf(par)),
      value: formatNumber(trial.pars[par]),
    }));
    return [...own.slice(0, 1), ...pars.toReversed()];
  }
  const start = from && [
    { name: t('course.start'), value: sectionName({ stage, ...from }) },
    { name: t('course.given'), value: formatNumber(from.score) },
  ];
  const which = daily
    ? [{ name: t('mode.daily'), value: formatDay(daily.day, 'short') }]
    : seed === undefined
      ? []
      : [{ name: t('course.seed'), value: String(seed) }];
  return [...(start ?? own.slice(0, 4)), ...which];
}

/** Who has finished a made course, or that nobody has. */
export function finishersOf(racers: readonly Racer[]): string {
  const nameOf = (racer: Racer): string =>
    racer.who === 'you' ? t('workshop.finisher.you') : racerName(racer);
  const names = [...new Set(racers.filter(({ cleared }) => cleared).map(nameOf))];
  return names.length > 0 ? t('workshop.finishers', { names: formatList(names) }) : t('workshop.noFinisher');
}
