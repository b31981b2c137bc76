/** The life of the player's run, from its start through each step to its end, and what each means for the save. */

import { type Driver, playBack } from '../game/driver.ts';
import { createRun, type GameEvent } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { isHit } from '../game/tape.ts';
import { createAttempt, isScored, withEnd, withProgress } from '../progress/attempt.ts';
import { tallyStep } from '../progress/medals.ts';
import { isPractice, type Plan, type Rival, rivalOf } from '../progress/plan.ts';
import { sameRun, withMedals } from '../progress/records.ts';
import { crowdedOut } from '../progress/waiting.ts';
import { decodeReplay, MAX_STEPS, Refusal } from '../replay/index.ts';
import { type App, given, notify, type Race, type Session } from './app.ts';
import { droppedLineOf, medalLineOf, NO_REPLAY } from './run-words.ts';

export function now(): string {
  return new Date().toISOString();
}

function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** For the screens that are reached only through a run. */
export function sessionOf({ session }: App): Session {
  return given(session);
}

/** A stored replay that cannot be read costs only its ghost. */
function raceWith(app: App, { who, replay }: Rival): Race | undefined {
  try {
    const { options, buttons, score } = decodeReplay(replay);
    return { who, score, ghost: playBack(createRun(options), buttons) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(app, `No ghost. ${error.message}`);
    return undefined;
  }
}

/** The ghost that the player sees, unless the setting hides it. */
export function shownGhost({ session, store }: App): Driver | undefined {
  return store.get().settings.ghosts ? session?.race?.ghost : undefined;
}

export function createSession(app: App, plan: Plan): Session {
  const attempt = createAttempt(plan, app.store.get(), now(), freshSeed());
  const rival = rivalOf(plan, attempt.before);
  return { ...attempt, race: rival && raceWith(app, rival), ended: false, stored: 0 };
}

/** Stores the score and the recording, and tells the player of a waiting run that has to make room. */
export function storeSession(app: App): void {
  const { session, store } = app;
  if (!session || session.ended || !isScored(session)) return;
  // A run that has not moved is not stored again: another tab may have played it further.
  if (session.stored === session.run.steps && !store.blocked()) return;
  session.stored = session.run.steps;
  const oldest = crowdedOut(store.get(), { date: session.date, seed: session.run.seed });
  store.update((save) => withProgress(save, session));
  if (oldest && !store.get().unfinished.some((run) => sameRun(run, oldest)))
    notify(app, droppedLineOf(oldest));
}

/** Puts the run down. It waits in the save, to be continued. */
export function leaveSession(app: App): void {
  storeSession(app);
  if (app.session) app.session.ended = true;
}

/** The run is lost, finished or given up. */
export function endSession({ session, store }: App): void {
  if (!session || session.ended) return;
  session.ended = true;
  store.update((save) => withEnd(save, session));
}

/** Call after each step, also those that Continue plays again. */
export function awardMedals(app: App, session: Session, events: readonly GameEvent[]): void {
  if (isPractice(session.plan)) return;
  for (const medal of tallyStep(session.tally, session.run, events)) {
    if (app.store.get().medals.includes(medal.id)) continue;
    app.store.update((save) => withMedals(save, [medal.id]));
    session.medals.push(medal);
    app.sound.cue('medal');
    notify(app, medalLineOf(medal));
  }
}

/** Call after each step that the player takes. */
export function followStep(app: App, events: readonly GameEvent[]): void {
  const session = sessionOf(app);
  const { run } = session;
  const { speed } = app.store.get().settings;
  if (speed < session.speed) session.speed = speed;
  awardMedals(app, session, events);
  if (run.steps === MAX_STEPS + 1) notify(app, NO_REPLAY);
  if (run.over) endSession(app);
  // A lost life is stored at once, so that no reload gives it back.
  else if (events.some(isHit)) storeSession(app);
  // A phone may end the page with no warning. The timer does the work between two frames, not in one.
  else if (run.steps % STEPS_PER_SECOND === 0) {
    clearTimeout(session.storeTimer);
    session.storeTimer = setTimeout(() => storeSession(app));
  }
}
