/** The words that come and go in play and in the editor, each drawn in its own place, with no browser. */

import { placeOf } from '../../src/app/run-words.ts';
import { createRun, TRIALS } from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { addBargains } from '../../src/views/comets/bargain.ts';
import { addCountIn } from '../../src/views/count-in.ts';
import { ADVICE_BOX, addEarnings, addGraph } from '../../src/views/debrief.ts';
import { addFootLine } from '../../src/views/foot-line.ts';
import { addBanner, addPrompt, FOOT } from '../../src/views/hud.ts';
import { addLabPage } from '../../src/views/lab/index.ts';
import { PAGES } from '../../src/views/lab/pages/index.ts';
import { fire, withFireNamed } from '../../src/views/look.ts';
import { addMenu } from '../../src/views/menu.ts';
import { addNotice } from '../../src/views/notice.ts';
import { addOutcome } from '../../src/views/outcome.ts';
import { addHints, addParagraph, NOTE_BOX, pageLayout } from '../../src/views/page.ts';
import { COUNTED } from '../../src/views/ratings.ts';
import { addRetryPrompt } from '../../src/views/retry-prompt.ts';
import { addRunView } from '../../src/views/run-view.ts';
import { addScorecard } from '../../src/views/scorecard.ts';
import { STAGE_VIEWS } from '../../src/views/stages.ts';
import { addCue } from '../../src/views/status.ts';
import { courseFace, ROW_HEIGHT } from '../../src/views/workshop/list.ts';
import { addCaptionPlate } from '../../src/views/workshop/toolbar.ts';
import { t } from '../../src/words/index.ts';
import { LONGEST } from './fit.ts';
import { at, placesOf } from './lab.ts';
import { KEYS, messages, widestOf } from './messages.ts';
import { createScene } from './screen.ts';

const idsOf = (group) => KEYS.flatMap((key) => key.match(`^${group}\\.(.+)\\.name$`)?.[1] ?? []);

function scorecard(scene, lines) {
  addScorecard(scene, { place: '', marks: '', score: LONGEST.score, standing: '', counts: [], ...lines });
}

function courseTile(scene, detail) {
  const face = courseFace({ picture: () => undefined, label: '', detail, ink: 'U' });
  addMenu(scene, pageLayout(ROW_HEIGHT).layout).show([{ id: '', label: '', face }], 0, false);
}

/** A place, the keys of the messages that show there, and how one is drawn. */
// biome-ignore format: a table
const PLACES = [
  ['cue', /^cue\./, (scene, text) => addCue(scene, STAGE_VIEWS.ridge.cueRow)(text)],
  ['banner', /^(boss\..*name|comets\.(wave|clear|bargain)|ending\.wellFlown|ridge\.(touchdown|safe|airfield|finish)|region\..*name)$/,
    (scene, text) => addBanner(scene, 45)(text.toUpperCase())],
  ['banner', /^(boss\..*hint|comets\.(debut\..*|shieldBonus|moreComing|bargainHint|farAndRing)|bargain\..*taken|ending\.endless)$/,
    (scene, text) => addBanner(scene, 45)('', text)],
  ['prompt', /^(region\..*idea|ridge\.(landingBonus|broughtDown|landGently|tooLate)|ending\.endless|job\.(check|find).*|comets\.cue|ridgeEditor\.cue)$/,
    (scene, text) => addPrompt(scene, 60)(text)],
  ['foot', /^(cue\.reverse|comets\.closerPays|ridge\.(\w+Hint|noFuel|lowFuel|upHigh)|try\.hint)$/, (scene, text) => {
    addFootLine(scene)({ text }, { notice: '', hint: '' });
    for (const label of scene.labels()) label.room = { x: 0, y: 240 - FOOT, width: 240, height: FOOT };
  }],
  ['lost', /^(advice\.|verdict\.|trial\.oneLife|try\.finished)/,
    (scene, text) => addRetryPrompt(scene, 120, text, undefined, [['→', t('debrief.heading')]])(fire.name, t('hint.touch.back'))],
  ['results', /^(advice\.|verdict\.|standing\.|par\.(won|none))/, (scene, advice) => scorecard(scene, { advice })],
  ['workshop', /^workshop\.(draft|example|noRoom|proved|damaged|new\.)/, (scene, text) => courseTile(scene, text)],
  ['debrief', /^debrief\.advice\./, (scene, text) => addParagraph(scene, ADVICE_BOX, { align: 'centre' })(text)],
  ['note', /^(board\.(bot|locked|rival|slowed|you)|controls\.|course\.(race\.|no[A-Z]|unranked)|debrief\.notClassic|keys\.(cancel|noKeyboard)|name\.shownAs|records\..*note|waiting\.(quit|recorded)|settings\..*note)/,
    (scene, text) => addParagraph(scene, NOTE_BOX, { align: 'centre' })(withFireNamed(text))],
  ['caption', /^(advice\.|fault\.|editor\.(slowed|tooLong|hint|\w+do\.)|comets\.(add|choose|chosen|speed|noComet|noStretch|early|podBurnt|\w*[sS]trikes?)$|ridgeEditor\.(grown|nothing|noRoom|crashes|scrapes))/,
    (scene, text) => addCaptionPlate(scene)(withFireNamed(text), 'q', 120, 30)],
  ['notice', /^(backup|link|load|paste|refusal|run|save)\.|\.(pushedOut|noGhost|reserved|boardCopied|boardTooLong|copied|forgotten|noLetters|full|newDay|noReplay)$/,
    (scene, text) => addNotice(scene, 240)(text)],
];

function* huds() {
  for (const stage of STAGES) {
    const trial = TRIALS.find((each) => each.stage === stage).id;
    const from = { section: stage === 'comets' ? 14 : 24, score: LONGEST.score, lives: 3 };
    const modes = [
      { mode: 'classic', seed: 1 },
      { mode: 'arcade', seed: 1, from },
      { mode: 'trial', trial },
    ];
    for (const options of modes)
      yield (scene) => {
        const run = createRun({ stage, ...options });
        if (options.mode === 'classic') Object.assign(run, { score: 888, crashes: 888 });
        const view = addRunView(scene, run, {
          hud: true,
          tag: options.from && t('mark.practice').toUpperCase(),
        });
        view.setGhost({ ...structuredClone(run), score: 888_888 }, LONGEST.name);
        view.draw(false);
      };
  }
}

/** One reading of each shape: those that differ only in their digits are drawn once, with the most digits. */
function* labReadings() {
  for (const page of PAGES) {
    const shapes = new Map();
    for (const { x, y } of placesOf(page).filter((_, i) => i % 3 === 0)) {
      const reading = at(page, x, y, page.start);
      const words = JSON.stringify([reading.caption, reading.rows, reading.verdict]);
      const shape = words.replace(/[−-]?\d[\d.,\s]*/g, '');
      if (words.length > (shapes.get(shape)?.length ?? 0))
        shapes.set(shape, { reading, length: words.length });
    }
    for (const { reading } of shapes.values())
      yield (scene) => addLabPage(scene, page, '7/7')(reading, page.start, 0);
  }
}

function* drawings() {
  for (const [place, pattern, draw] of PLACES)
    for (const text of messages(pattern)) yield [place, (scene) => draw(scene, text)];
  for (const text of messages(/^workshop\.best/, { about: widestOf(/^workshop\.example/) }))
    yield ['workshop', (scene) => courseTile(scene, text)];
  for (const stage of STAGES) {
    const run = { stage, mode: 'arcade', section: 24 };
    const [place, marks] = [placeOf({ run, daily: { day: LONGEST.day } }), t('daily.streak', { count: 88 })];
    yield ['results', (scene) => scorecard(scene, { place, marks })];
  }
  for (const kinds of Object.values(COUNTED)) {
    const counts = kinds.map((kind) => ({ kind, count: 888, text: t(`results.${kind}`, { count: 888 }) }));
    const curve = (name) => ({ name, score: LONGEST.score, columns: [] });
    const graph = { own: curve(t('racer.you')), rival: curve(LONGEST.name), marks: [], counts };
    yield ['results', (scene) => scorecard(scene, { counts })];
    yield ['debrief', (scene) => addGraph(scene, graph)];
  }
  for (const text of messages(/^earned\./))
    yield ['debrief', (scene) => addEarnings(scene, [[text, LONGEST.score]])];
  for (const offer of idsOf('bargain')) {
    const comets = [60, 180].map((x) => ({ offer, passes: 1, at: { x, y: 0 } }));
    yield ['bargain', (scene) => addBargains(scene, 0)({ comets, bargains: [] })];
  }
  for (const id of idsOf('medal')) {
    const medal = { id, name: t(`medal.${id}.name`) };
    yield ['medal', (scene) => addOutcome(scene, { medals: [medal, medal, medal] })(0, true)];
  }
  for (const { id, stage } of TRIALS) {
    const lines = [
      t(`trials.${id}.idea`),
      ...messages(/^race\.against$/),
      withFireNamed(t(`controls.${stage}.arcade`)),
    ];
    yield ['count-in', (scene) => addCountIn(scene, 0, lines)(t(`trials.${id}.name`).toUpperCase())];
  }
  for (const sideways of ['change', 'page', 'move', 'stage', 'list'].map((hint) => t(`hint.${hint}`))) {
    const buttons = [
      [t('hint.touch.fire'), t('hint.choose')],
      [t('hint.touch.back'), t('hint.back')],
    ];
    yield ['hints on a phone', (scene) => addHints(scene)([['←→', sideways], ...buttons])];
  }
  for (const draw of huds()) yield ['HUD', draw];
  for (const draw of labReadings()) yield ['Lab', draw];
}

/** Yields the name of a place and a scene with one thing drawn there, in the present language. */
export function* playWords() {
  fire.name = t('key.Space');
  for (const [place, draw] of drawings()) {
    const scene = createScene();
    draw(scene);
    yield [place, scene];
  }
}
