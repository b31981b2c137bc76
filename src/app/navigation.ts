/** Changes screen. One screen is open at a time, and Back retraces the way to it. */

import { type App, notify } from './app.ts';
import type { Change } from './guard.ts';
import type { Job, Place, ScreenName } from './places.ts';
import { leaveSession, overtakenNotice } from './session.ts';

/** Milliseconds of a job that are done in one frame. */
const SLICE = 30;

/** What does not stand still, and so cannot be come back to. */
const PASSING: readonly ScreenName[] = ['play', 'loading', 'watch', 'try', 'name'];

/** The first place, going back from `place`, that is none of `screens`. */
export function placeBefore(place: Place | undefined, screens: readonly ScreenName[]): Place {
  if (!place) return { screen: 'title' };
  return screens.includes(place.screen) ? placeBefore(place.back, screens) : place;
}

/** The place to come back to, from what opens now. A run that is under way comes back paused. */
export function restingPlace({ place }: App): Place {
  if (place.screen === 'editor' && place.doing) return placeBefore(place.back, PASSING);
  if (place.screen !== 'play') return placeBefore(place, PASSING);
  const { session } = place;
  return session.ended ? session.home : { screen: 'pause', session };
}

/** Where asking for `place` leads. Play never starts while the player is away, nor goes on with a stale copy. */
function destination(app: App, place: Place): Place {
  if (place.screen !== 'play' && place.screen !== 'pause') return place;
  const { session } = place;
  const notice = place.screen === 'play' && overtakenNotice(app, session);
  if (notice) notify(app, notice);
  if (session.ended) return { screen: 'title' };
  return app.away && place.screen === 'play' ? { screen: 'pause', session } : place;
}

function changeBetween(from: Place, to: Place): Change {
  if (from.screen !== 'play' || to.screen === 'play') return 'chosen';
  if (to.screen === 'pause') return 'paused';
  return to.screen === 'results' ? 'ended' : 'chosen';
}

/** Changes screen at once, so that the very next press goes to the new one. */
export function open(app: App, asked: Place): void {
  const { handheld } = app;
  const place = destination(app, asked);
  const { screen } = place;
  if (screen === 'title') leaveSession(app);
  if (screen !== app.place.screen || screen === 'play') app.guard.changed(changeBetween(app.place, place));
  app.place = place;
  app.probed = {};
  app.updates.setSafe(screen === 'title');
  handheld.setBackLeaves(screen === 'title');
  handheld.setPlaying(screen === 'play');
  handheld.setTapFires(false);
  handheld.light(0);
  app.sound.setPaused(screen !== 'play' && app.session?.ended === false);
  app.opened.emit(place);
}

/** Opens `place`, and says why. */
export function openWith(app: App, place: Place, notice: string): void {
  notify(app, notice);
  open(app, place);
}

/** Does a slice of the job. Returns the share that is done; or nothing, once it has finished and moved on. */
export function advanceJob(job: Job): number | undefined {
  const until = performance.now() + SLICE;
  let next = job.next();
  while (!next.done && performance.now() < until) next = job.next();
  if (!next.done) return next.value;
  next.value();
  return undefined;
}

/** A short job is done at once. A longer one gets the loading screen, so that the page never freezes. */
export function startJob(app: App, label: string, job: Job, back = restingPlace(app)): void {
  if (advanceJob(job) !== undefined) open(app, { screen: 'loading', label, job, back });
}
