/** `npm run bench:page`: the built site's budgets beside stock Phaser, as the table of docs/performance.md. */

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { EMPTY_SAVE } from '../../src/progress/save.ts';
import { chromiumOptions } from '../../src/tools/chromium.ts';
import { LARGEST } from '../support/largest-courses.ts';
import { median } from '../support/play.ts';
import { hostSite } from '../support/site.ts';
import { BUDGET_KB, gzippedKb, siteFiles, titleFiles } from './budget.ts';
import { checkEditing, startEditing } from './page-editor.ts';
import { measureLate, measureLoad, measureScript, measureThread, measureWrites } from './page-meter.ts';
import { checkPlay, recordPlay, startPlay, veteranSave } from './page-play.ts';
import { startYardstick, writeYardstick } from './page-yardstick.ts';

const ROUNDS = Number(process.argv[2] ?? 3);
if (!Number.isInteger(ROUNDS) || ROUNDS < 1) {
  throw new RangeError(`The number of rounds must be a whole number from 1, not "${process.argv[2]}"`);
}

const SECONDS = { warmUp: 2, thread: 6, script: 5, late: 9 };
/** Play goes on while a trace is read, and between the measures. */
const SPARE_SECONDS = 8;
const SLOWDOWN = 4;
/** The share of late frames allowed beyond stock's. */
const LATE_BUDGET = 0.02;
/** Times, as a share of stock's. */
const TIMES = [
  { measure: 'thread', label: 'main thread a frame', budget: 0.65, goal: 0.5 },
  { measure: 'script', label: 'script a frame, 99th percentile', budget: 1.3, goal: 1 },
];
/** A dense wave of endless play, and the storm, with its rain, gusts and falling rock. */
const BUSIEST = [
  { name: 'Comets', stage: 'comets', section: 35 },
  { name: 'Ridge', stage: 'ridge', section: 21 },
];

const VETERAN = veteranSave();
/** The first is the yardstick of the others, which may take up to `WRITES.budget` times as long. */
const STORAGES = [
  { name: 'an empty save', save: EMPTY_SAVE, refuse: false },
  { name: 'three years of dailies', save: VETERAN, refuse: false },
  { name: 'the same, and storage refuses', save: VETERAN, refuse: true },
];
const WRITES = { count: 9, budget: 1.5 };

const scratch = mkdtempSync(join(tmpdir(), 'near-miss-bench-'));
const roots = { game: join(scratch, 'game'), stock: join(scratch, 'stock') };
cpSync('dist', roots.game, { recursive: true });
writeYardstick(roots.stock);
const [titleKb, siteKb] = [titleFiles, siteFiles].map((filesOf) =>
  [roots.game, roots.stock].map((root) => gzippedKb(filesOf(root))),
);
for (const file of siteFiles(scratch)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
const site = await hostSite(scratch);
const urls = { game: `${site.url}game/`, stock: `${site.url}stock/` };
const browser = await chromium.launch(chromiumOptions());

async function inNewPage(use) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
  return use(page).finally(() => page.close());
}

const racing = (name, play) => ({
  name,
  start: (page) => startPlay(page, urls.game, play, VETERAN),
  check: (page) => checkPlay(page, play),
});

const editing = (name, course) => ({
  name,
  start: (page) => startEditing(page, urls.game, course, VETERAN),
  check: (page) => checkEditing(page, course),
});

/** All three measures of whatever `start` sets going. */
function measure({ start, check }) {
  return inNewPage(async (page) => {
    await start(page);
    await page.waitForTimeout(1000 * SECONDS.warmUp);
    const thread = await measureThread(page, SECONDS.thread);
    const late = await measureLate(page, SECONDS.late, SLOWDOWN);
    const script = await measureScript(page, SECONDS.script);
    await check?.(page);
    return { thread, late, script };
  });
}

/** The figures of each play. They take turns, so that a busy spell falls on all of them. */
async function inTurns(plays) {
  const samples = plays.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, play] of plays.entries()) samples[i].push(await measure(play));
  }
  return samples.map((rounds) => {
    const script = rounds.flatMap((round) => round.script).sort((a, b) => a - b);
    return {
      thread: median(rounds.map(({ thread }) => thread)),
      late: median(rounds.map(({ late }) => late)),
      script: script[Math.floor(0.99 * (script.length - 1))],
    };
  });
}

function row(name, game, stock, show, budget = '') {
  console.log(`| ${name} | ${show(game)} | ${show(stock)} | ${(game / stock).toFixed(2)} | ${budget} |`);
}

const percent = (share) => `${(100 * share).toFixed(1)}%`;
const kilobytes = (size) => `${size.toFixed(0)} kB`;
const milliseconds = (time) => `${time.toFixed(2)} ms`;

function verdict(budget, met) {
  if (!met) process.exitCode = 1;
  return `${budget}: ${met ? 'met' : '**missed**'}`;
}

function withGoal(figure, budget, goal) {
  return `${verdict(`at most ${budget}`, figure <= budget)}; goal of ${goal}: ${figure <= goal ? 'met' : 'not met'}`;
}

async function printWrites(play) {
  let empty;
  for (const { name, save, refuse } of STORAGES) {
    const time = await inNewPage(async (page) => {
      await startPlay(page, urls.game, play, save);
      return median(await measureWrites(page, WRITES.count, refuse));
    });
    const budget = empty ? verdict(`at most ${WRITES.budget}× the first`, time <= WRITES.budget * empty) : '';
    console.log(`| the write each second: ${name} | ${milliseconds(time)} | | | ${budget} |`);
    empty ??= time;
  }
}

async function printTable() {
  console.log(`Chromium ${browser.version()}, headless, on ${cpus().length} cores of ${cpus()[0].model}.\n`);
  console.log('| measure | Near Miss | stock Phaser | ratio | budget |\n| --- | --: | --: | --: | --- |');

  const title = withGoal(titleKb[0], BUDGET_KB.title, BUDGET_KB.titleGoal);
  row('what the title needs, gzipped', ...titleKb, kilobytes, title);
  row(
    'the whole site, gzipped',
    ...siteKb,
    kilobytes,
    verdict(`under ${BUDGET_KB.site}`, siteKb[0] < BUDGET_KB.site),
  );

  const seconds = Object.values(SECONDS).reduce((sum, part) => sum + part, SPARE_SECONDS);
  const plays = BUSIEST.map(({ stage, section }) => recordPlay(stage, section, seconds));
  const loads = [
    ...BUSIEST.map(({ name }, i) => racing(name, plays[i])),
    ...BUSIEST.map(({ name, stage }) => editing(`the ${name} editor`, LARGEST[stage])),
  ];
  const [stock, ...measured] = await inTurns([
    { start: (page) => startYardstick(page, urls.stock) },
    ...loads,
  ]);
  const stages = measured.map((figures, i) => ({ ...figures, name: loads[i].name }));
  for (const { name, late } of stages) {
    const budget = verdict(`stock's + ${percent(LATE_BUDGET)}`, late <= stock.late + LATE_BUDGET);
    console.log(
      `| late frames, CPU slowed ${SLOWDOWN}×: ${name} | ${percent(late)} | ${percent(stock.late)} | | ${budget} |`,
    );
  }
  for (const { measure, label, budget, goal } of TIMES) {
    for (const { name, [measure]: time } of stages)
      row(
        `${label}: ${name}`,
        time,
        stock[measure],
        milliseconds,
        withGoal(time / stock[measure], budget, goal),
      );
  }
  await printWrites(plays[0]);

  const load = await inNewPage((page) => measureLoad(page, urls.game, 'window.nearMiss?.screen === "title"'));
  const stockLoad = await inNewPage((page) => measureLoad(page, urls.stock, 'window.bouncing'));
  row('time to the title on slow 4G', load, stockLoad, (time) => `${time.toFixed(1)} s`);
}

try {
  await printTable();
} finally {
  await browser.close();
  site.close();
  rmSync(scratch, { recursive: true });
}
