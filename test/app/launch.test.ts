/** The player's run in one tab and in two, with the real store and no page. */

import { beforeEach, describe, expect, test, vi } from 'vitest';
import { notify } from '../../src/app/app.ts';
import { createGuard } from '../../src/app/guard.ts';
import { continueRun, quit, retry, startRun } from '../../src/app/launch.ts';
import { followText } from '../../src/app/links.ts';
import { advanceJob, open } from '../../src/app/navigation.ts';
import { followStep, settleSession } from '../../src/app/session.ts';
import { createDriver } from '../../src/game/driver.ts';
import { hashRun, TRIALS } from '../../src/game/index.ts';
import { createStore } from '../../src/handheld/store.ts';
import { SAVE_FORMAT } from '../../src/progress/format.ts';
import { planToPractise } from '../../src/progress/plan.ts';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { trialOptions } from '../../src/progress/trials.ts';
import { MOST_WAITING } from '../../src/progress/waiting.ts';
import { recordMedal } from '../support/recordings.ts';
import { fixture, heavySave, waitingRun } from '../support/saves.ts';
import { fakeStorage } from '../support/storage.ts';

// All that the app asks of the browser here.
vi.hoisted(() => vi.stubGlobal('matchMedia', () => ({})));
vi.stubGlobal('document', { documentElement: {} });
vi.stubGlobal('navigator', { languages: ['en'] });

const COMETS = { options: { stage: 'comets', mode: 'arcade', seed: 5 } };
const TRIAL = { options: trialOptions(TRIALS[0]) };

let storage;
beforeEach(() => {
  vi.useFakeTimers({ now: new Date('2027-03-04T12:00') });
  storage = fakeStorage();
});

const plant = (save) => storage.setItem('near-miss', JSON.stringify({ ...EMPTY_SAVE, ...save }));

function openTab() {
  const unheard = new Proxy({}, { get: () => () => {} });
  const devices = { handheld: unheard, sound: unheard, updates: unheard, opened: unheard };
  const store = createStore(
    () => storage,
    SAVE_FORMAT,
    () => {},
  );
  return { ...devices, store, guard: createGuard(Date.now), place: { screen: 'title' }, notices: [] };
}

/** Plays up to step `until`, in real time. */
function play(app, until = Number.POSITIVE_INFINITY, buttons = []) {
  const { run, tape } = app.session;
  const driver = createDriver(run, () => buttons[run.steps] ?? 0, { tape });
  while (run.steps < until && !run.over) {
    followStep(app, app.session, driver.step());
    vi.advanceTimersByTime(16);
  }
  return app;
}

function started(plan, app = openTab()) {
  startRun(app, plan);
  return app;
}

function continued(app = openTab()) {
  continueRun(app, app.store.get().unfinished[0]);
  while (app.place.screen === 'loading') advanceJob(app.place.job);
  return app;
}

function paused(app) {
  settleSession(app);
  open(app, { screen: 'pause', session: app.session });
  return app;
}

const resume = (app) => open(app, { screen: 'play', session: app.session });
const leave = (app) => open(app, { screen: 'title' });
const waitingSteps = () =>
  openTab()
    .store.get()
    .unfinished.map(({ steps }) => steps);
const said = ({ notices }) => notices.map(({ text }) => text).join(' ');

test('each second only the run under way is written, and a tab that crashes loses under a second', () => {
  plant(heavySave());
  const app = started(COMETS);
  const setItem = vi.spyOn(storage, 'setItem');
  play(app, 330);
  const writes = setItem.mock.calls.map(
    ([key, text]) => key.startsWith('near-miss-run-') && text.length < 2000,
  );
  expect(writes).toEqual(Array(5).fill(true));
  expect(continued().session.run.steps).toBe(300);
});

test('a lost life is stored in its very step', () => {
  const app = started({ options: { stage: 'ridge', mode: 'arcade', seed: 5 } });
  while (app.session.run.lives === 3) play(app, app.session.run.steps + 1);
  expect(waitingSteps()).toEqual([app.session.run.steps]);
});

test('where storage refuses everything, a run that is left still waits for as long as the page is open', () => {
  storage.quota = 0;
  const app = play(started(COMETS), 330);
  leave(app);
  expect(continued(app).session.run.steps).toBe(330);
});

describe.each([
  ['Quit', quit],
  ['Restart', retry],
])('%s', (_name, giveUp) => {
  test.each([
    ['Arcade', COMETS],
    ['Classic', { options: { stage: 'ridge', mode: 'classic' } }],
    ['a trial', TRIAL],
    ['practice', planToPractise('comets', 4)],
  ])('in %s is undone by Continue, also after a second slip and a reload', (_mode, plan) => {
    const app = paused(play(started(plan), 200));
    const { run } = app.session;
    giveUp(app, app.session);
    giveUp(paused(play(started(plan, app), 5)), app.session);
    expect(hashRun(continued().session.run)).toBe(hashRun(run));
  });
});

test.each([TRIAL, planToPractise('comets', 4)])(
  'a run that does not wait is given back after a link: %#',
  (plan) => {
    const app = play(started(plan), 200);
    followText(app, 'https://example.org/?stage=ridge');
    expect([app.session.run.stage, waitingSteps()]).toEqual(['ridge', [200]]);
  },
);

test('restarts of a trial leave a long run that was quit to be continued', () => {
  const app = play(started(COMETS), 600);
  quit(app, app.session);
  started(TRIAL, app);
  for (const steps of [200, 210, 220]) retry(play(app, steps), app.session);
  expect(waitingSteps()).toEqual([220, 210, 600]);
});

test('Retry on the last results leaves the paused trial to be continued', () => {
  const app = play(started(TRIAL));
  const lost = app.session;
  retry(app, lost);
  retry(paused(play(app, 200)), lost);
  expect(waitingSteps()).toEqual([200]);
});

test('a pasted save that was cut short is refused, and its runs join no board', () => {
  const app = openTab();
  followText(app, fixture(3).slice(0, -200));
  expect([said(app), app.store.get()]).toEqual([expect.stringContaining('cut short'), EMPTY_SAVE]);
});

test('a chat that quotes other JSON with a version still gives its links', () => {
  const app = openTab();
  followText(
    app,
    `Ana: {"name": "x", "version": "1.0"} {oops} Bo: https://example.org/#replay=${TRIALS[0].ace}`,
  );
  while (app.place.screen === 'loading') advanceJob(app.place.job);
  expect(app.place.screen).toBe('course');
});

test('a trial that Continue gave back cannot be played from that point a second time', () => {
  const app = play(started(TRIAL), 200);
  quit(app, app.session);
  play(continued(), 240);
  expect(waitingSteps()).toEqual([240]);
});

test('a quit that is undone takes its results with it', () => {
  const app = play(started(COMETS), 300);
  quit(app, app.session);
  expect(app.results).toBe(app.session);
  expect(continued(app).results).toBeUndefined();
});

test('a quit run pushes out none that waits', () => {
  const unfinished = Array.from({ length: MOST_WAITING }, (_, seed) => waitingRun(seed));
  plant({ unfinished });
  const app = play(started(TRIAL), 200);
  quit(app, app.session);
  expect(openTab().store.get().unfinished.slice(1)).toEqual(unfinished);
});

test('a ninth run pushes out the oldest only once it scores, and says so', () => {
  plant({
    unfinished: Array.from({ length: MOST_WAITING }, (_, seed) => waitingRun(seed, { score: 4321 + seed })),
  });
  const app = paused(play(started(COMETS), 61));
  expect([app.session.run.score, said(app), waitingSteps()[0]]).toEqual([0, '', undefined]);
  paused(play(app, 600));
  expect(said(app)).toBe('Too many runs are waiting, so the oldest (Ridge, 4,328) gave way.');
  expect([waitingSteps().length, waitingSteps()[0]]).toEqual([MOST_WAITING, 600]);
});

describe.each([
  ['Resume', resume],
  ['Quit', (app) => quit(app, app.session)],
  ['Restart', (app) => retry(app, app.session)],
])('%s in a tab whose run', (_name, act) => {
  test.each([
    ['has gone further in another', 480, /gone further/, [480]],
    ['was lost in another', undefined, /already ended/, []],
  ])('%s says so, and changes nothing', (_how, until, notice, waiting) => {
    const stale = paused(play(started(COMETS), 300));
    play(continued(), until);
    const { records } = openTab().store.get();
    act(stale);
    expect([stale.place.screen, said(stale)]).toEqual(['title', expect.stringMatching(notice)]);
    expect([waitingSteps(), openTab().store.get().records]).toEqual([waiting, records]);
  });
});

test('Continue in a tab that listed an older copy gives the further one', () => {
  paused(play(started(COMETS), 300));
  const stale = openTab();
  play(continued(), 480);
  expect(continued(stale).session.run.steps).toBe(480);
});

test('the results compare with a record that another tab set during the run', () => {
  const app = paused(play(started(COMETS), 300));
  const { score } = play(started(COMETS)).session.run;
  quit(app, app.session);
  expect(app.results.before.records.comets.arcade.map((run) => run.score)).toEqual([score]);
});

test('a continued run has the medals that it won before, and the streak towards its next', () => {
  const { buttons } = recordMedal('close-shave').tape;
  const medalsOf = ({ session }) => session.medals.map(({ id }) => id).sort();
  const short = paused(play(started(COMETS), buttons.length - 1, buttons));
  expect(medalsOf(short)).not.toContain('close-shave');
  paused(play(continued(), buttons.length, buttons));
  expect(medalsOf(continued())).toEqual(['close-shave', ...medalsOf(short)]);
});

test('a medal is stored at once, without a write of the whole save', () => {
  const { buttons } = recordMedal('close-shave').tape;
  const app = started(COMETS);
  const setItem = vi.spyOn(storage, 'setItem');
  play(app, buttons.length, buttons);
  expect(setItem).not.toHaveBeenCalledWith('near-miss', expect.anything());
  expect(openTab().store.get().medals).toContain('close-shave');
});

test('a notice waits for one that has not been seen, and takes the place of one that has', () => {
  const app = openTab();
  for (const text of ['First.', 'Second.']) notify(app, text);
  app.notices[0].left -= 1500;
  notify(app, 'Third.');
  expect(said(app)).toBe('Second. Third.');
});

test('a damaged recording costs only its section', () => {
  const recording = { mode: 'arcade', replay: 'nonsense', chosenSeed: false, continued: false };
  plant({ unfinished: [waitingRun(1, { section: 3, score: 700, steps: 5000, recording })] });
  const app = continued();
  expect([app.place.screen, said(app)]).toEqual(['play', expect.stringContaining('damaged')]);
  expect(app.session.run).toMatchObject({ section: 3, score: 700, steps: 0 });
});

test('no run starts or goes on while the player is away', () => {
  const away = () => ({ ...openTab(), away: true });
  paused(play(started(COMETS), 300));
  expect([started(TRIAL, away()), continued(away())].map(({ place }) => place.screen)).toEqual([
    'pause',
    'pause',
  ]);
});
