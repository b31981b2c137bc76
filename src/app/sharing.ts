/** Sends a run of the player's, or a whole board: a line to read in a chat, and the link that holds the runs. */

import { hasOneLife, type RunOptions } from '../game/index.ts';
import { linkTo, replayLink } from '../handheld/link.ts';
import { share } from '../handheld/share.ts';
import { entryOf, isFinish, replayOf } from '../progress/attempt.ts';
import { dailyOfCourse } from '../progress/calendar.ts';
import { withSent } from '../progress/joining.ts';
import { isPractice } from '../progress/plan.ts';
import { ownRacer, type Racer, racersOn } from '../progress/rivals.ts';
import { type Packed, packRuns, packTop } from '../progress/sending.ts';
import { stripOf } from '../progress/strip.ts';
import { cleanName, MOST_NAME_CHARACTERS } from '../replay/index.ts';
import { formatList, t } from '../words/index.ts';
import { type App, changeSettings, notify, now, today } from './app.ts';
import { open } from './navigation.ts';
import type { Reel, Session } from './places.ts';
import { racerAsides, racerMarks, racerName, scoreWith, standingLine, verdictOf } from './race-words.ts';
import { courseName } from './run-words.ts';

/** The most characters of a board's message, which leaves room for a few words within the 2,000 that chats allow. */
const BOARD_MESSAGE = 1900;

export function askName(app: App, then = (): void => {}): void {
  open(app, {
    screen: 'name',
    back: app.place,
    heading: t('name.heading'),
    note: t('name.note'),
    value: app.store.get().settings.name ?? '',
    most: MOST_NAME_CHARACTERS,
    clean: cleanName,
    accept(name) {
      changeSettings(app, { name });
      then();
    },
  });
}

/** The name is asked for once, at the first Share. */
export function withName(app: App, then: () => void): void {
  if (app.store.get().settings.name === undefined) askName(app, then);
  else then();
}

export const linkOf = ({ text }: Packed): string => replayLink(location.href, text);

/** The course as a message or a card names it. */
export function titleOf({ store }: App, options: RunOptions): string {
  return courseName(options, dailyOfCourse(store.get(), options, today())?.day);
}

/** A run's name as others will read it. */
export function sentName({ store }: App, racer: Racer): string {
  return racer.who === 'you' ? store.get().settings.name || t('share.me') : racerName(racer);
}

const present = (parts: readonly unknown[]): string[] => parts.filter((part) => typeof part === 'string');

async function send(app: App, line: string, link: string, copied: string): Promise<void> {
  if ((await share(line, link)) === 'copied') notify(app, copied);
}

/** `marks` set the run apart, and `more` are further lines. A run with no replay shares its course. */
export function shareRun(
  app: App,
  options: RunOptions,
  own: Racer,
  marks: string[] = [],
  more: string[] = [],
): void {
  withName(app, () => {
    const { settings } = app.store.get();
    const packed = packRuns([own], settings.name);
    const daily = own.entry && dailyOfCourse(app.store.get(), options, own.entry.playedOn);
    const flags = present([daily?.late && t('mark.late'), own.entry?.continued && t('mark.continued')]);
    const asides = [...racerAsides(options, own), ...flags, ...marks];
    const scored = t('share.scored', { score: scoreWith(own.score, asides), course: titleOf(app, options) });
    if (!packed) notify(app, t('share.noReplay'));
    app.store.update((save) => withSent(save, options, own, now()));
    const link = packed ? linkOf(packed) : linkTo(location.href, options);
    void send(app, [scored, ...more, t('share.raceMe')].join('\n'), link, t('share.copied'));
  });
}

export function sessionRacer(session: Session): Racer {
  return ownRacer({ ...entryOf(session), replay: replayOf(session) }, isFinish(session));
}

export function shareSession(app: App, session: Session): void {
  const { options, race, daily, plan } = session;
  const marks = isPractice(plan) ? [t('mark.practice')] : [];
  const strip = (daily || hasOneLife(options)) && (stripOf(session) || undefined);
  const more = [strip, race?.rival.who === 'rival' && verdictOf(session, 'answer')];
  shareRun(app, options, sessionRacer(session), marks, present(more));
}

/** What goes with a clip: the score, and the link that holds the run. */
export function clipMessage(app: App, { options, racer }: Reel): string {
  const packed = packRuns([racer], app.store.get().settings.name);
  const score = scoreWith(racer.score, racerAsides(options, racer));
  const link = packed ? linkOf(packed) : linkTo(location.href, options);
  return `${t('clip.message', { score, course: titleOf(app, options) })} ${link}`;
}

/** As many of the board's top runs as `fits` allows. */
export function packBoard(
  { store }: App,
  options: RunOptions,
  fits: (packed: Packed) => boolean,
): Packed | undefined {
  return packTop(racersOn(store.get(), options), store.get().settings.name, fits);
}

/** The board as a table, with a line for each run. */
function boardLines(app: App, options: RunOptions, { racers }: Packed): string {
  const lines = racers.map((racer) => {
    const score = scoreWith(racer.score, racerMarks(options, racer));
    return `${standingLine(options, racers, racer).place} ${sentName(app, racer)} ${score}`;
  });
  return [t('share.board', { course: titleOf(app, options) }), ...lines, t('share.raceUs')].join('\n');
}

export function shareBoard(app: App, options: RunOptions): void {
  const fits = (each: Packed): boolean =>
    `${boardLines(app, options, each)} ${linkOf(each)}`.length <= BOARD_MESSAGE;
  withName(app, () => {
    const packed = packBoard(app, options, fits);
    if (!packed) return notify(app, t('share.boardTooLong'));
    const names = formatList(packed.racers.map((racer) => sentName(app, racer)));
    void send(app, boardLines(app, options, packed), linkOf(packed), t('share.boardCopied', { names }));
  });
}
