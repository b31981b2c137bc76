/** Following a link or pasted text. Every run in it is played again, and then joins its course's board. */

import { playBack } from '../game/driver.ts';
import { copyOptions, createRun, type RunOptions } from '../game/index.ts';
import { pasteText } from '../handheld/share.ts';
import { beginsAsSave, readBackup } from '../progress/backup.ts';
import { type Arrival, type Joining, joinBoards } from '../progress/joining.ts';
import { waitingFor } from '../progress/plan.ts';
import { isRanked, standingOf } from '../progress/ranking.ts';
import { rivalRacer } from '../progress/rivals.ts';
import { withWaiting } from '../progress/waiting.ts';
import {
  checkScore,
  courseKey,
  decodeRuns,
  encodeReplay,
  findLink,
  type Link,
  Refusal,
} from '../replay/index.ts';
import { formatList, t } from '../words/index.ts';
import { problemWords, refusalWords } from '../words/links.ts';
import { type App, chooseStage, notify, now } from './app.ts';
import { restoreSave } from './backup.ts';
import { playThrough, startRun } from './launch.ts';
import { open, openWith, placeBefore, restingPlace, startJob } from './navigation.ts';
import type { Job, Place } from './places.ts';
import { leaveSession } from './session.ts';

interface Checked {
  readonly arrivals: Arrival[];
  readonly refusals: Refusal[];
}

function refusalOf(error: unknown): Refusal {
  if (error instanceof Refusal) return error;
  throw error;
}

/** Plays each run of one link. A false score costs only its own run. */
function* checkLink(text: string, { arrivals, refusals }: Checked): Generator<number, void> {
  const replays = decodeRuns(text);
  for (const [i, replay] of replays.entries()) {
    const { options, buttons } = replay;
    const run = createRun(options);
    for (const share of playThrough(playBack(run, buttons))) yield (i + share) / replays.length;
    try {
      checkScore(replay, run);
      const rival = { ...standingOf(replay, run), replay: encodeReplay(replay), checked: true };
      arrivals.push({ options, rival });
    } catch (error) {
      refusals.push(refusalOf(error));
    }
  }
}

function summaryOf(joinings: readonly Joining[], refusals: readonly Refusal[], cancelled: boolean): string {
  const count = (how: Joining): number => joinings.filter((each) => each === how).length;
  const always = [t('paste.new', { count: count('new') }), t('paste.known', { count: count('known') })];
  const rare = (['unranked', 'noRoom'] as const)
    .filter(count)
    .map((how) => t(`paste.${how}`, { count: count(how) }));
  const counts = formatList([...always, t('paste.refused', { count: refusals.length }), ...rare]);
  const summary = t(cancelled ? 'paste.cancelled' : 'paste.summary', { counts });
  return [summary, ...refusals.slice(0, 1).map(refusalWords)].join(' ');
}

/** Stores the runs, and says what became of them, unless one run simply joined its board. */
function admit(app: App, { arrivals, refusals }: Checked, cancelled: boolean): void {
  if (cancelled && arrivals.length === 0) return;
  let joinings: Joining[] = [];
  app.store.update((save) => {
    const joined = joinBoards(save, arrivals, now());
    joinings = joined.joinings;
    return joined.save;
  });
  const isOne = arrivals.length + refusals.length === 1 && !cancelled && joinings[0] !== 'noRoom';
  if (!isOne) notify(app, summaryOf(joinings, refusals, cancelled));
  else if (refusals[0]) notify(app, refusalWords(refusals[0]));
}

/** A link opens its course's card on its first run. A chat's runs have no first, and several courses open the rivals. */
function placeFor(app: App, arrivals: readonly Arrival[], isChat: boolean, back: Place): Place {
  const [first] = arrivals;
  if (!first) return back;
  const { options, rival } = first;
  const boards = arrivals.map((each) => each.options).filter(isRanked);
  if (new Set(boards.map(courseKey)).size > 1)
    return { screen: 'rivals', back: placeBefore(back, ['rivals', 'course', 'board']) };
  const [ranked] = isChat ? boards : [];
  const card = ranked ? { options: ranked } : { options, focus: rivalRacer(rival) };
  chooseStage(app, card.options.stage);
  return { screen: 'course', ...card, back: placeBefore(back, ['course', 'board']) };
}

/** What has been checked by the time that the player cancels is kept. */
function* openRuns(app: App, texts: readonly string[], back: Place): Job {
  const checked: Checked = { arrivals: [], refusals: [] };
  let cancelled = true;
  try {
    for (const [i, text] of texts.entries()) {
      try {
        for (const share of checkLink(text, checked)) yield (i + share) / texts.length;
      } catch (error) {
        checked.refusals.push(refusalOf(error));
      }
      yield (i + 1) / texts.length;
    }
    cancelled = false;
  } finally {
    admit(app, checked, cancelled);
  }
  return () => open(app, placeFor(app, checked.arrivals, texts.length > 1, back));
}

function openCourse(app: App, options: RunOptions): void {
  leaveSession(app);
  const waiting = waitingFor(options, app.store.get());
  if (waiting) {
    app.store.update((save) => withWaiting(save, { ...waiting, stored: now() }));
    openWith(app, { screen: 'title' }, t('link.waiting'));
  } else startRun(app, { options });
}

/** A bad link gets a notice that says why, and a run that is under way is never lost to one. */
export function followLink(app: App, link: Link): void {
  const back = restingPlace(app);
  if (link.opens === 'challenge')
    startJob(app, t('job.checkRuns', { count: link.replays.length }), openRuns(app, link.replays, back));
  else if (link.opens === 'run') openCourse(app, copyOptions(link));
  else if (link.opens === 'lab') open(app, { screen: 'lab' });
  else if (link.problem) openWith(app, back, problemWords(link.problem));
  else open(app, back);
}

/** Follows the links in pasted text, or restores the save that it is. */
export function followText(app: App, text: string): void {
  const backup = readBackup(text);
  const link = findLink(text);
  app.away = false;
  if (typeof backup !== 'string') restoreSave(app, backup);
  // The replays in a save that was cut short are the player's own, and no rivals'.
  else if (backup === 'newer' || (backup === 'damaged' && beginsAsSave(text)))
    notify(app, t(`backup.${backup}`));
  else if (link.opens !== 'title' || link.problem) followLink(app, link);
  else notify(app, t('link.none'));
}

export async function paste(app: App): Promise<void> {
  const { place } = app;
  const text = await pasteText();
  if (text !== undefined && app.place === place) followText(app, text);
}
