/** The life of the player's run, from its start through each step to its end, and what each means for the save. */

import { type GameEvent, step } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { record } from '../game/tape.ts';
import { createAttempt, type Plan, withEnd, withScore, withSection } from '../progress/attempt.ts';
import { tallyStep } from '../progress/medals.ts';
import { withMedals } from '../progress/records.ts';
import { type App, notify, type Session } from './app.ts';

export function now(): string {
  return new Date().toISOString();
}

export function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** For the screens that are reached only through a run. */
export function sessionOf({ session }: App): Session {
  if (!session) throw new Error('No run has been started');
  return session;
}

export function beginSession(app: App, plan: Plan): void {
  endSession(app);
  app.stage = plan.stage;
  app.session = { ...createAttempt(plan, app.store.get(), now(), freshSeed()), tape: [], ended: false };
}

export function saveScore({ session, store }: App): void {
  if (session && !session.ended) store.update((save) => withScore(save, session));
}

export function endSession({ session, store }: App): void {
  if (!session || session.ended) return;
  session.ended = true;
  store.update((save) => withEnd(save, session));
}

function awardMedals(app: App, session: Session, events: readonly GameEvent[]): void {
  if (session.plan.practice) return;
  for (const medal of tallyStep(session.tally, session.run, events)) {
    if (app.store.get().medals.includes(medal.id)) continue;
    app.store.update((save) => withMedals(save, [medal.id]));
    session.medals.push(medal);
    app.sound.cue('medal');
    notify(app, `★ ${medal.name}`);
  }
}

export function stepSession(app: App, buttons: number): readonly GameEvent[] {
  const session = sessionOf(app);
  const { run } = session;
  const { speed } = app.store.get().settings;
  if (speed < session.speed) session.speed = speed;
  record(session.tape, run, buttons);
  const events = step(run, buttons);
  awardMedals(app, session, events);
  if (events.some(({ type }) => type === 'section')) app.store.update((save) => withSection(save, session));
  // A phone may end the page with no warning, so the score is never more than a second old.
  if (run.steps % STEPS_PER_SECOND === 0) saveScore(app);
  if (run.over) endSession(app);
  return events;
}
