/** The ways to look back at a run: Watch and the debrief. Each plays its runs again first, a slice in each frame. */

import { type Listener, playBack } from '../game/driver.ts';
import { createRun, type Run, type RunOptions } from '../game/index.ts';
import { createTape } from '../game/tape.ts';
import { type Account, openAccount, sumUp } from '../progress/debrief/index.ts';
import { nextRival, ownGhost, type Racer, racersOn, usualGhost } from '../progress/rivals.ts';
import type { Save } from '../progress/save.ts';
import { checkScore, decodeReplay, Refusal } from '../replay/index.ts';
import { GRAPH } from '../views/debrief.ts';
import { t } from '../words/index.ts';
import { refusalWords } from '../words/links.ts';
import { type App, notify } from './app.ts';
import { playThrough, unlessRefused } from './launch.ts';
import { open, openWith, restingPlace, startJob } from './navigation.ts';
import type { Job, Place, Reel, Session } from './places.ts';
import { racerName } from './race-words.ts';
import { sessionRacer } from './sharing.ts';

/** A run to look at, and one to hold it against. */
export interface Pair {
  readonly subject: Racer;
  readonly rival?: Racer;
}

type Played = Reel & { readonly account?: Account };

export function pairOfSession(session: Session): Pair {
  return { subject: sessionRacer(session), rival: session.race?.rival };
}

/** A row of a board, and what to hold it against: the player's best, or for a run of their own, the next rival. */
export function pairOfRow(save: Save, options: RunOptions, subject: Racer): Pair {
  if (subject.entry?.continued) return { subject };
  if (subject.who !== 'you') return { subject, rival: ownGhost(save, options) };
  const others = [usualGhost(save, options), nextRival(racersOn(save, options))];
  return { subject, rival: others.find((racer) => racer?.replay && racer.who !== 'you') };
}

/** Why a run has no debrief, if it has none. */
export function whyNoDebrief({ mode }: RunOptions, racer: Racer | undefined): string | undefined {
  if (mode === 'classic') return t('debrief.notClassic');
  if (!racer) return t('course.noRun');
  return racer.replay ? undefined : t('course.noReplay');
}

/** What to call the rival beside the subject. */
export function rivalName(subject: Reel, rival: Reel): string {
  return subject.racer.who === 'you' && rival.racer.who === 'you'
    ? t('debrief.before')
    : racerName(rival.racer);
}

function accountFor(run: Run): { account?: Account; follow?: Listener } {
  return run.mode === 'classic' ? {} : openAccount(run);
}

/** Plays a run onto a tape, as the `share` of a job that follows what is `done`. Throws a `Refusal` if it is false. */
function* playAgain(racer: Racer, done: number, share: number): Generator<number, Played> {
  const replay = decodeReplay(racer.replay ?? '');
  yield done;
  const run = createRun(replay.options);
  const [tape, { account, follow }] = [createTape(run), accountFor(run)];
  for (const part of playThrough(playBack(run, replay.buttons, { tape }), follow)) yield done + share * part;
  checkScore(replay, run);
  return { run, tape, account, racer, options: replay.options };
}

/** A rival's run that is refused costs only the comparison. */
function* playRival(app: App, rival: Racer): Generator<number, Played | undefined> {
  try {
    return yield* playAgain(rival, 1 / 2, 1 / 2);
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(app, t('race.noGhost', { cause: refusalWords(error) }));
    return undefined;
  }
}

function* playBoth(app: App, { subject, rival }: Pair): Generator<number, { reel: Played; rival?: Played }> {
  const reel = yield* playAgain(subject, 0, rival?.replay ? 1 / 2 : 1);
  return { reel, rival: rival?.replay ? yield* playRival(app, rival) : undefined };
}

/** Opens the place that `work` comes to. If the subject is refused, the open screen stays, and says why. */
function review(app: App, work: () => Generator<number, Place>): void {
  const back = restingPlace(app);
  function* arrive(): Job {
    const place = yield* work();
    return () => open(app, { ...place, back });
  }
  const job = unlessRefused(arrive(), (cause) => openWith(app, back, cause));
  startJob(app, t('job.checkRuns', { count: 1 }), job);
}

export function watch(app: App, pair: Pair): void {
  review(app, function* () {
    return { screen: 'watch', ...(yield* playBoth(app, pair)) };
  });
}

/** A debrief is of the player's own run, where one of the two is theirs. */
export function debrief(app: App, { subject, rival }: Pair): void {
  const isTheirs = subject.who !== 'you' && rival?.who === 'you';
  review(app, function* () {
    const both = yield* playBoth(app, isTheirs ? { subject: rival, rival: subject } : { subject, rival });
    if (!both.reel.account) throw new RangeError('A Classic run has no debrief');
    const findings = yield* sumUp(both.reel.account, both.rival?.account, GRAPH.width);
    return { screen: 'debrief', ...both, findings };
  });
}
