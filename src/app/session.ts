/** The life of the player's run, from its start through each step to its end, and what each means for the save. */

import { type Driver, playBack } from '../game/driver.ts';
import { createRun, type GameEvent } from '../game/index.ts';
import { STEPS_PER_SECOND } from '../game/run.ts';
import { isHit } from '../game/tape.ts';
import { createAttempt, entryOf } from '../progress/attempt.ts';
import { type Ending, mayWait, overtaking, withEnd, withProgress } from '../progress/filing.ts';
import { tallyStep } from '../progress/medals.ts';
import { isPractice, type Plan } from '../progress/plan.ts';
import { keyOf, withMedals, withoutRecordsOf } from '../progress/records.ts';
import { type Racer, usualGhost } from '../progress/rivals.ts';
import { EMPTY_SAVE } from '../progress/save.ts';
import { lacksRoom, pushedOut } from '../progress/waiting.ts';
import { decodeReplay, Refusal } from '../replay/index.ts';
import { t } from '../words/index.ts';
import { refusalWords } from '../words/links.ts';
import { type App, notify, now } from './app.ts';
import type { Place, Race, Session } from './places.ts';
import { medalLineOf, pushedOutLineOf } from './run-words.ts';

function freshSeed(): number {
  return crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;
}

/** A stored replay that cannot be read costs only its ghost. */
function raceWith(app: App, rival: Racer): Race | undefined {
  try {
    const { options, buttons } = decodeReplay(rival.replay ?? '');
    return { rival, ghost: playBack(createRun(options), buttons) };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    notify(app, t('race.noGhost', { cause: refusalWords(error) }));
    return undefined;
  }
}

/** The ghost that the player sees, unless the setting hides it. */
export function shownGhost({ session, store }: App): Driver | undefined {
  return store.get().settings.ghosts ? session?.race?.ghost : undefined;
}

export function createSession(app: App, plan: Plan, home: Place): Session {
  const attempt = createAttempt(plan, app.store.get(), now(), freshSeed());
  const { before, options } = attempt;
  const rival = plan.rival ?? (before.settings.ghosts ? usualGhost(before, options) : undefined);
  return { ...attempt, race: rival && raceWith(app, rival), home, ended: false };
}

/** Closes a session whose run has gone further, or ended, somewhere else. Returns what to tell the player of it. */
export function overtakenNotice({ store }: App, session: Session): string | undefined {
  if (session.ended) return undefined;
  store.refresh();
  const how = overtaking(store.get(), session);
  session.ended = how !== undefined;
  return how && t(`run.overtaken.${how}`);
}

/** Stores the run under way, at a cost that does not grow with the save. The player is told if an older one must go. */
function storeSession(app: App): void {
  const { session, store } = app;
  if (!session || session.ended || session.run.steps === 0 || !mayWait(session)) return;
  const [entry, { tooLong }] = [entryOf(session), session];
  if (overtaking(store.get(), session)) return;
  if (!lacksRoom(store.get(), entry)) store.note(keyOf(entry), withProgress(EMPTY_SAVE, session, now()));
  // A run that has scored nothing never takes the place of one that waits.
  else if (entry.score > 0) {
    const { unfinished } = store.get();
    store.update((save) => withProgress(save, session, now()));
    for (const run of pushedOut(store.get(), unfinished)) notify(app, pushedOutLineOf(run));
  }
  if (session.tooLong && !tooLong) notify(app, t('run.tooLong'));
}

/** Stores the run, and with it the whole save. For when play stops, and a moment's work costs no frame. */
export function settleSession(app: App): void {
  storeSession(app);
  app.store.update((save) => save);
}

/** Puts the run down. It waits in the save; or, if it is not one that waits, Continue can undo that. */
export function leaveSession(app: App): void {
  const { session } = app;
  if (!session || session.ended) return;
  if (mayWait(session)) settleSession(app);
  else endSession(app, session, 'restarted');
  session.ended = true;
}

export function endSession({ store }: App, session: Session, ending: Ending): void {
  if (session.ended) return;
  session.ended = true;
  store.update((save) => {
    // Another tab may have set a record since the run began.
    session.before = withoutRecordsOf(save, session.run.stage, entryOf(session));
    return withEnd(save, session, ending, now());
  });
}

/** Call after each step, also those that Continue plays again. */
export function awardMedals(app: App, session: Session, events: readonly GameEvent[]): void {
  if (isPractice(session.plan)) return;
  for (const medal of tallyStep(session.tally, session.run, events)) {
    if (session.medals.includes(medal) || app.store.get().medals.includes(medal.id)) continue;
    session.medals.push(medal);
    app.store.note(`medal ${medal.id}`, withMedals(EMPTY_SAVE, [medal.id]));
    storeSession(app);
    app.sound.cue('medal');
    notify(app, medalLineOf(medal));
  }
}

/** Call after each step that the player takes. */
export function followStep(app: App, session: Session, events: readonly GameEvent[]): void {
  const { run } = session;
  const { speed } = app.store.get().settings;
  if (speed < session.speed) session.speed = speed;
  awardMedals(app, session, events);
  if (run.over) endSession(app, session, 'over');
  // A lost life is stored at once, so that no reload gives it back.
  else if (events.some(isHit)) storeSession(app);
  // A phone may end the page with no warning. The timer does the work between two frames, not in one.
  else if (run.steps % STEPS_PER_SECOND === 0) {
    clearTimeout(session.storeTimer);
    session.storeTimer = setTimeout(() => storeSession(app));
  }
}
