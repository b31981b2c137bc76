/** The ways into a run: a plan, a waiting run, a replay or a link. What is refused costs the player nothing. */

import type Phaser from 'phaser';
import { driveTo, playBack } from '../game/driver.ts';
import { createRun } from '../game/index.ts';
import { createTape } from '../game/tape.ts';
import type { Link } from '../handheld/link.ts';
import { type Plan, planToContinue, waitingFor } from '../progress/plan.ts';
import type { Unfinished } from '../progress/save.ts';
import { withoutWaiting, withWaiting } from '../progress/waiting.ts';
import { checkScore, decodeReplay, Refusal } from '../replay/index.ts';
import { problemWords } from '../words/links.ts';
import { type App, type Job, notify, type ScreenName, type Session, type Verified } from './app.ts';
import { homeOf, openScreen } from './navigation.ts';
import { awardMedals, createSession, leaveSession } from './session.ts';

/** Milliseconds of a job that are done in one frame, and the steps between two looks at the time. */
const SLICE = { milliseconds: 30, steps: 60 } as const;

/** Does a slice of the job. Returns whether that finished it. */
export function work({ driver, listener, done }: Job): boolean {
  const until = performance.now() + SLICE.milliseconds;
  while (!driver.ended() && performance.now() < until)
    driveTo(driver, driver.run.steps + SLICE.steps, listener);
  if (driver.ended()) done();
  return driver.ended();
}

/** A short recording is played at once. A longer one gets the loading screen, so that the page never freezes. */
function startJob(game: Phaser.Game, app: App, job: Job): void {
  if (work(job)) return;
  app.job = job;
  openScreen(game, app, 'loading');
}

/** Runs `act`, and hands a refused replay's reason to `refused`. */
function unlessRefused(act: () => void, refused: (reason: string) => void): void {
  try {
    act();
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    refused(error.message);
  }
}

function returnWith(game: Phaser.Game, app: App, screen: ScreenName, notice: string): void {
  notify(app, notice);
  openScreen(game, app, screen);
}

function enter(game: Phaser.Game, app: App, session: Session): void {
  app.session = session;
  app.stage = session.run.stage;
  openScreen(game, app, 'play');
}

/** Plays a waiting run's recording again, with its medal progress and its ghost, up to the very step. */
function resume(game: Phaser.Game, app: App, plan: Plan, waiting: Unfinished, text: string): void {
  const refused = (reason: string): void => {
    if (plan.mode === 'classic') {
      app.store.update((save) => withoutWaiting(save, waiting));
      returnWith(game, app, 'title', `${reason} The run's score is kept.`);
    } else {
      notify(app, `${reason} The run goes on from its section's start.`);
      startRun(game, app, planToContinue({ ...waiting, recording: undefined }));
    }
  };
  unlessRefused(() => {
    const replay = decodeReplay(text);
    const session = createSession(app, { ...plan, ...replay.options });
    const { run, tape, race } = session;
    const goOn = (): void => {
      checkScore(replay, run);
      session.stored = run.steps;
      enter(game, app, session);
    };
    startJob(game, app, {
      label: 'Finding your place',
      back: app.screen,
      driver: playBack(run, replay.buttons, { tape, ghost: race?.ghost }),
      listener: (events) => awardMedals(app, session, events),
      done: () => unlessRefused(goOn, refused),
    });
  }, refused);
}

/** A run that is under way is left waiting. */
export function startRun(game: Phaser.Game, app: App, plan: Plan): void {
  leaveSession(app);
  const { continues } = plan;
  if (continues?.recording) resume(game, app, plan, continues, continues.recording.replay);
  else enter(game, app, createSession(app, plan));
}

/** Plays a replay to its end and checks its score, then calls `use`. If it is refused, `back` opens and says why. */
export function withVerified(
  game: Phaser.Game,
  app: App,
  text: string,
  back: ScreenName,
  use: (verified: Verified) => void,
): void {
  const refused = (reason: string): void => returnWith(game, app, back, reason);
  unlessRefused(() => {
    const replay = decodeReplay(text);
    const run = createRun(replay.options);
    const tape = createTape(run);
    const accept = (): void => {
      checkScore(replay, run);
      use({ text, options: replay.options, run, tape });
    };
    const driver = playBack(run, replay.buttons, { tape });
    startJob(game, app, {
      label: 'Checking the run',
      back,
      driver,
      done: () => unlessRefused(accept, refused),
    });
  }, refused);
}

/** A bad link gets a notice that says why, and a run that is under way is never lost to one. */
export function followLink(game: Phaser.Game, app: App, link: Link): void {
  const back = homeOf(app);
  if (link.opens === 'challenge') {
    withVerified(game, app, link.replays[0] ?? '', back, (verified) => {
      app.challenge = { ...verified, back };
      openScreen(game, app, 'challenge');
    });
  } else if (link.opens === 'run') {
    leaveSession(app);
    const { stage, mode, seed, trial } = link;
    const waiting = waitingFor(link, app.store.get());
    if (waiting) {
      app.store.update((save) => withWaiting(save, waiting));
      returnWith(game, app, 'title', "This link's run is waiting. Choose Continue.");
    } else startRun(game, app, { stage, mode, seed, trial });
  } else if (link.opens === 'lab') openScreen(game, app, 'lab');
  else if (link.problem) returnWith(game, app, back, problemWords(link.problem));
  else openScreen(game, app, back);
}
