/** A tour of every screen, with the longest names and scores. It runs inside the page, where it is quick. */

import { TRIALS } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { addDays } from '../../src/progress/daily.ts';
import { revised, withDraft } from '../../src/progress/drafts.ts';
import { EMPTY_SAVE, readSave } from '../../src/progress/save.ts';
import { trialOptions } from '../../src/progress/trials.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { arrival, joined, played } from './boards.ts';
import { LONGEST } from './fit.ts';
import { messages, widestOf } from './messages.ts';
import { fixture, heavySave, waitingRun, withDaily } from './saves.ts';

const { name, score } = LONGEST;
const firstTrial = (stage) => TRIALS.find((trial) => trial.stage === stage);
const trial = (stage) => trialOptions(firstTrial(stage));
const made = (stage) => ({
  stage,
  mode: 'course',
  course: { ...firstTrial(stage).course, name: LONGEST.course },
});
const seeded = (stage, mode = 'arcade') => ({ stage, mode, seed: 4_294_967_290 });
const aceButtons = (stage) => [...decodeReplay(firstTrial(stage).ace).buttons];

/** Something on every screen. The rival on each first trial has a true replay, so it can be raced and watched. */
function crowdedSave() {
  const today = LONGEST.day;
  const [settings, { medals }] = [{ ...EMPTY_SAVE.settings, name }, readSave(fixture(1))];
  const unfinished = Array.from({ length: 8 }, (_, i) =>
    waitingRun(4_294_967_280 + i, { stage: STAGES[i % 2], score, section: 27 }),
  );
  let save = { ...heavySave(today), settings, medals, unfinished };
  for (const stage of STAGES) {
    const ace = decodeReplay(firstTrial(stage).ace);
    const crowd = [seeded(stage), made(stage)].flatMap((options) => [
      arrival(options, name, score),
      arrival(options, `${name.slice(1)}M`, 888_888, { speed: 50, cleared: false }),
      arrival(options, undefined, 888_800, { speed: 75, cleared: false }),
    ]);
    save = joined(save, ...crowd, arrival(trial(stage), name, ace.score, { buttons: ace.buttons }));
    save = played(played(save, made(stage), 888_880), made(stage), 888_888, { speed: 50 });
    const course = JSON.stringify(made(stage).course);
    save = withDraft(save, revised({ id: stage, edits: {} }, 'a', `${today}T00:00:00.000Z`, { course }));
  }
  save = withDaily(save, 'comets', addDays(today, -1), 888_888, { playedOn: today, speed: 50 });
  return withDraft(
    save,
    revised({ id: 'damaged', edits: {} }, 'a', `${today}T00:00:00.000Z`, { course: '{' }),
  );
}

const card = (options) => ({ go: { screen: 'course', options } });
const play = (options) => [card(options), 'course.race'];
const lostRun = (stage) => [...play(seeded(stage)), { run: { lives: 1 } }, { buttons: [2] }];
const ghostless = { settings: { ghosts: false } };
const paused = (options) => [
  ...play(options),
  { frames: 400 },
  { run: { score, steps: 9000 } },
  { press: 'start' },
];

/**
 * Each route is a screen's name, a word on what it shows, and the steps to it from the title. A step is the id of a
 * row to choose, or one of `actions` in `tour`. A route begins with a crowded save, or with an empty one if "new".
 */
function routesIn(stage) {
  const debrief = [...lostRun(stage), 'debrief.heading'];
  const editor = ['workshop.heading', stage, { press: 'start' }];
  const draft = ['workshop.heading', `draft ${stage}`];
  return [
    ['title', 'new'],
    ['title', 'crowded'],
    ['stages', 'new', 'title.modes'],
    ['stages', 'crowded', 'title.play'],
    ['trials', 'new', 'mode.trials'],
    ['trials', 'crowded', 'mode.trials'],
    ['calendar', 'new', 'title.modes', 'mode.calendar'],
    ['calendar', 'crowded', 'title.play', 'mode.calendar'],
    ['practice', 'crowded', 'title.play', 'mode.practice'],
    ['records', 'new', 'records.heading'],
    ['records', 'crowded', 'records.heading'],
    ['scores', 'new', 'records.heading', 'mode.classic'],
    ['scores', 'crowded', 'records.heading', 'mode.arcade'],
    ['scores', 'assisted', 'records.heading', 'mode.arcade', { press: 'right' }],
    ['course', 'new', card(seeded(stage))],
    ['course', 'seed', card(seeded(stage))],
    ['course', 'part-way', card({ ...seeded(stage), from: { section: 12, score, lives: 3 } })],
    ['course', 'trial', card(trial(stage))],
    ['course', 'made', card(made(stage))],
    ['course', 'daily', 'title.play', 'mode.calendar', 'today'],
    ['board', 'new', card(seeded(stage)), 'board.heading'],
    ['board', 'trial', card(trial(stage)), 'board.heading'],
    ['board', 'made', card(made(stage)), 'board.heading'],
    ['play', 'count-in', ...play(trial(stage))],
    ['play', 'new, lost', ...play(trial(stage)), { buttons: [2] }, { frames: 2 }],
    [
      'play',
      'new, lesson',
      { go: { screen: 'help', page: 2 * STAGES.indexOf(stage) } },
      'mode.lesson',
      { frames: 90 },
    ],
    ['pause', 'new', ...paused(seeded(stage))],
    ['pause', 'new, X-ray', ...paused(seeded(stage)), 'pause.xray'],
    ['pause', 'new, restart', ...paused(seeded(stage)), 'pause.restart'],
    ['pause', 'new, quit', ...paused(seeded(stage)), 'pause.quit'],
    ['results', 'new, Arcade', ...lostRun(stage)],
    [
      'results',
      'new, slowed',
      { settings: { speed: 50 } },
      ...paused(seeded(stage)),
      'pause.quit',
      'pause.quit.yes',
    ],
    ['results', 'daily', ghostless, 'mode.daily', { run: { lives: 1 } }, { buttons: [2] }],
    ['results', 'new, Classic', ...paused(seeded(stage, 'classic')), 'pause.quit', 'pause.quit.yes'],
    ['results', 'new, trial', ...play(trial(stage)), { buttons: aceButtons(stage) }],
    ['results', 'race', card(trial(stage)), 'course.race', { buttons: [2] }],
    ['title', 'new, after a run', ...lostRun(stage), 'title.heading'],
    ['debrief', 'new', ...debrief],
    ['debrief', 'rival', card(trial(stage)), 'debrief.heading'],
    ['watch', 'rival', card(trial(stage)), 'course.watch'],
    ['try', 'new', ...debrief, '0 try'],
    ['editor', 'new, performance', ...editor.slice(0, 2)],
    ['editor', 'draft', ...draft],
    ['editor', 'test', ...draft, { press: 'start' }],
    ['draft', 'menu', ...draft, 'editor.menu'],
  ].map(([screen, about, ...steps]) => [screen, `${about}, ${stage}`, { stage }, ...steps]);
}

const clip = [
  ...play(trial('ridge')),
  { buttons: [2] },
  { press: 'back' },
  { go: { screen: 'title' } },
  'results.last',
  'clip.heading',
];

/** The last step of a route: shows each of `texts` as the `field` of the row at `index`. */
const each = (index, field, texts) => ({ each: { index, field, texts } });

const courseNames = () =>
  messages(/^course\.(arcade|classic|daily|trial)$/, { name: widestOf(/^trials\..*name/) });

/** In the present language. */
export const allRoutes = () => [
  ['title', 'waiting runs', each(0, 'value', messages(/^waiting\.(classic|course|lesson|trial)/))],
  ['title', 'suggestions', each(2, 'value', [...messages(/^next\./, { day: 88 }), ...courseNames()])],
  ['rivals', 'courses', 'rivals.heading', each(0, 'label', courseNames())],
  ['rivals', 'standings', 'rivals.heading', each(0, 'detail', messages(/^rivals\.(leading|onlySlowed)/))],
  [
    'debrief',
    'new, places',
    ...lostRun('comets'),
    'debrief.heading',
    each(
      0,
      'label',
      messages(/^debrief\.place\./).map((text) => `18:88  ${text}`),
    ),
  ],
  ['keys', 'waiting', 'settings.heading', 'settings.keys', 'up'],
  ...STAGES.flatMap(routesIn),
  ...[0, 1, 2, 3, 4].map((page) => ['help', `page ${page + 1}`, { go: { screen: 'help', page } }]),
  ['lab', 'first page', { go: { screen: 'lab' } }],
  ['waiting', 'crowded', 'more'],
  ['rivals', 'new', 'rivals.heading'],
  ['rivals', 'crowded', 'rivals.heading'],
  ['settings', 'crowded', 'settings.heading'],
  ['keys', 'crowded', 'settings.heading', 'settings.keys'],
  ['name', 'player', 'settings.heading', 'settings.name'],
  ['name', 'course', 'workshop.heading', 'draft ridge', 'editor.menu', 'draft.name'],
  ['install', 'crowded', { go: { screen: 'install' } }],
  ['qr', 'run', card(made('ridge')), 'qr.heading'],
  ['qr', 'board', card(made('ridge')), 'qr.heading', { press: 'fire' }],
  ['workshop', 'new', 'workshop.heading'],
  ['workshop', 'crowded', 'workshop.heading'],
  ['discard', 'draft', 'workshop.heading', 'draft ridge', 'editor.menu', 'draft.delete'],
  ['discard', 'damaged', 'workshop.heading', 'damaged'],
  ['loading', 'new', ...clip],
  ['clip', 'new', ...clip],
];

/** Follows the routes in the page. `look(pictures)` is called at each sight, and its answers are returned by route. */
export function takeTour(page, look, routes = allRoutes()) {
  const saves = { empty: EMPTY_SAVE, crowded: crowdedSave() };
  return page.evaluate(
    `(${tour})(${JSON.stringify(routes)}, ${JSON.stringify(saves)}, '${LONGEST.day}', ${look})`,
  );
}

async function tour(routes, saves, day, look) {
  window.Date = class extends Date {
    constructor(...parts) {
      super(...(parts.length > 0 ? parts : [`${day}T12:00`]));
    }
  };
  const { phaser } = window.nearMiss;
  const { app } = phaser.scene.getScene('title');
  const scene = () => phaser.scene.getScenes(true).findLast((each) => each.press);
  const rows = () => scene().shown?.menu?.rows() ?? scene().buttons ?? [];
  const frame = () => phaser.headlessStep(0, 1000 / 60);
  const { sample } = app.handheld;
  // No press is held back, and a fake save is not stored.
  app.guard.resting = () => undefined;
  phaser.loop.stop();

  async function until(what, find) {
    for (let i = 0; !find(); i++) {
      if (i > 3000) throw new Error(`No ${what} on the screen "${app.place.screen}"`);
      frame();
      if (i > 30 && app.place.screen !== 'play') await new Promise((resolve) => setTimeout(resolve));
    }
    return find();
  }

  const actions = {
    go: (place) => scene().go(place),
    press: (control) => scene().press(control, false),
    stage(stage) {
      app.stage = stage;
      scene().go('title');
    },
    settings: (change) =>
      app.store.update((save) => ({ ...save, settings: { ...save.settings, ...change } })),
    run: (change) => Object.assign(app.session.run, change),
    frames(count) {
      for (let i = 0; i < count && !app.session?.run.over; i++) frame();
    },
    /** Plays these buttons, round and round, to the run's end. */
    async buttons(buttons) {
      const { run } = app.session;
      app.handheld.sample = () => buttons[run.steps % buttons.length];
      await until('end', () => run.over);
      app.handheld.sample = sample;
    },
  };

  function* variants({ index, field, texts }) {
    const { menu } = scene().shown;
    const all = menu.rows();
    for (const text of texts) {
      menu.rows = () => all.with(index, { ...all[index], [field]: text });
      yield scene().redraw();
    }
  }

  /** Puts the cursor on each row, tool and variant in turn, and gives each setting each of its values. */
  function* sights() {
    const screen = scene();
    yield;
    for (const { id, adjust } of screen.shown?.menu ? rows() : []) {
      screen.setCursor(id);
      for (let turn = 0; turn < (adjust && id !== 'language' ? 9 : 1); turn++) {
        if (turn > 0)
          rows()
            .find((row) => row.id === id)
            .adjust(1);
        screen.redraw();
        yield;
      }
      if (id === 'palette') actions.settings({ palette: 'colour' });
    }
    for (const { id } of screen.sitting ? screen.buttons : []) {
      const tool = screen.sitting.field.tools.find((each) => each.id === id);
      for (const each of [id, ...(tool?.variants ?? []).map((variant) => variant.id)]) {
        screen.sitting.cursor = each;
        screen.refresh();
        yield;
      }
    }
    for (const _ of screen.tools?.() ?? []) yield screen.press('down');
  }

  const seen = [];
  for (const [screen, about, ...steps] of routes) {
    try {
      scene().go('title');
      Object.assign(app, { session: undefined, results: undefined, xray: false, away: false });
      const fresh = structuredClone(about.startsWith('new') ? saves.empty : saves.crowded);
      app.store.get = () => app.toured;
      app.store.update = (change) => Object.assign(app, { toured: change(app.toured) });
      app.store.refresh = () => {};
      app.toured = { ...fresh, settings: { ...fresh.settings, muted: true } };
      scene().go('title');
      for (const step of steps.filter(({ each }) => !each)) {
        if (typeof step === 'object') await actions[Object.keys(step)[0]](Object.values(step)[0]);
        else {
          const id = step.replace('draft ', '');
          (
            await until(`row "${id}"`, () =>
              rows()[step === id ? 'find' : 'findLast']((row) => row.id === id),
            )
          ).choose();
        }
      }
      await until(`screen "${screen}"`, () => app.place.screen === screen);
      const looks = [];
      for (const _ of steps.at(-1)?.each ? variants(steps.at(-1).each) : sights()) {
        app.notices.length = 0;
        frame();
        const scenes = phaser.scene.getScenes(true).filter(({ sys }) => sys.settings.key !== 'demo');
        const pictures = scenes.flatMap(({ children }) =>
          children.list.toSorted((a, b) => a.depth - b.depth),
        );
        // What follows the camera is a score that floats up from a kill.
        const shown = pictures.filter(({ visible, scrollFactorX }) => visible && !scrollFactorX);
        looks.push(look(shown));
      }
      seen.push({ route: `${screen} (${about})`, looks });
    } catch (error) {
      seen.push({ route: `${screen} (${about})`, looks: [], error: String(error) });
    }
  }
  return seen;
}
