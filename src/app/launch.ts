/** The ways into a run and out of it: a plan, a waiting run, Retry and Quit. What is refused costs the player nothing. */

import { type Driver, driveTo, type Listener, playBack } from '../game/driver.ts';
import { hasOneLife, type RunOptions } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { entryOf, planToRetry } from '../progress/attempt.ts';
import type { Ending } from '../progress/filing.ts';
import { type Plan, planFromCheckpoint } from '../progress/plan.ts';
import { sameRun } from '../progress/records.ts';
import { racerWith } from '../progress/rivals.ts';
import type { Unfinished } from '../progress/save.ts';
import { checkpointOf, withoutRecording } from '../progress/waiting.ts';
import { checkScore, decodeReplay, Refusal } from '../replay/index.ts';
import { t } from '../words/index.ts';
import { refusalWords } from '../words/links.ts';
import { type App, chooseStage, notify, today } from './app.ts';
import { open, openWith, placeBefore, startJob } from './navigation.ts';
import type { Job, Place, Session } from './places.ts';
import { awardMedals, createSession, endSession, leaveSession, overtakenNotice } from './session.ts';

/** Plays a recording to its end, and yields the share that is done. */
export function* playThrough(driver: Driver, listener?: Listener): Generator<number, void> {
  while (!driver.ended())
    yield driveTo(driver, driver.run.steps + STEPS_PER_SECOND, listener).run.steps / driver.last;
}

/** The job; or, if it meets a replay that is refused, `refused` with the cause. */
export function* unlessRefused(job: Job, refused: (cause: string) => void): Job {
  try {
    return yield* job;
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return () => refused(refusalWords(error));
  }
}

/** A run begun from a card leads back to it. Otherwise a trial leads to the trials, and a lesson to the stages. */
function homeFor({ place }: App, { mode }: RunOptions): Place {
  if (place.screen === 'course')
    return { ...place, back: placeBefore(place, ['course', 'board', 'results']) };
  if (mode === 'trial')
    return place.screen === 'trials' ? place : { screen: 'trials', back: { screen: 'stages' } };
  return { screen: mode === 'lesson' ? 'stages' : 'title' };
}

function enter(app: App, session: Session): void {
  app.session = session;
  // A quit that is undone has no results any more.
  if (session.plan.continues && app.results && sameRun(session.plan.continues, entryOf(app.results)))
    app.results = undefined;
  chooseStage(app, session.run.stage);
  open(app, { screen: 'play', session });
}

/** A run that is under way is left waiting. */
export function startRun(app: App, plan: Plan, home = homeFor(app, plan.options)): void {
  leaveSession(app);
  enter(app, createSession(app, plan, home));
}

/** Plays a waiting run's recording again, with its medal progress and its ghost, up to the very step. */
function* findPlace(app: App, continues: Unfinished, text: string): Job {
  const replay = decodeReplay(text);
  const { options, buttons } = replay;
  const rival = racerWith(app.store.get(), options, continues.recording?.rival);
  const session = createSession(app, { options, continues, rival }, homeFor(app, options));
  const { run, tape, race } = session;
  yield* playThrough(playBack(run, buttons, { tape, ghost: race?.ghost }), (events) =>
    awardMedals(app, session, events),
  );
  checkScore(replay, run);
  return () => enter(app, session);
}

export function continueRun(app: App, listed: Unfinished): void {
  leaveSession(app);
  // Another tab may have played on since the run was listed.
  app.store.refresh();
  const waiting = app.store.get().unfinished.find((run) => sameRun(run, listed)) ?? listed;
  const refused = (cause: string): void => {
    const checkpoint = checkpointOf(waiting);
    app.store.update((save) => withoutRecording(save, waiting));
    notify(app, t(checkpoint ? 'run.fromCheckpoint' : 'run.cannotGoOn', { cause }));
    if (checkpoint) startRun(app, planFromCheckpoint(checkpoint));
    else open(app, { screen: 'title' });
  };
  if (!waiting.recording) startRun(app, planFromCheckpoint(waiting));
  else
    startJob(
      app,
      t('job.findPlace'),
      unlessRefused(findPlace(app, waiting, waiting.recording.replay), refused),
    );
}

/** Returns false, and says why on the title, if the run is no longer this tab's to end. */
function giveUp(app: App, session: Session, ending: Ending): boolean {
  const notice = overtakenNotice(app, session);
  if (notice) openWith(app, { screen: 'title' }, notice);
  else endSession(app, session, ending);
  return !notice;
}

/** Ends the run if it is under way, and starts its course again. */
export function retry(app: App, session: Session): void {
  const plan = planToRetry(session, today());
  if (!giveUp(app, session, 'restarted')) return;
  if (session.daily && plan.options.seed !== session.run.seed) notify(app, t('daily.newDay'));
  startRun(app, { ...plan, again: true }, session.home);
}

export function showResults(app: App, session: Session): void {
  app.results = session;
  open(app, { screen: 'results', session, back: session.home });
}

export function quit(app: App, session: Session): void {
  if (!giveUp(app, session, 'quit')) return;
  if (hasOneLife(session.run) || session.run.mode === 'lesson') open(app, session.home);
  else showResults(app, session);
}
