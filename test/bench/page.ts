/** `npm run bench:page`: the built site's budgets beside stock Phaser, as the table of docs/performance.md. */

import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { chromium } from '@playwright/test';
import { chromiumOptions } from '../../src/tools/chromium.ts';
import { median } from '../support/play.ts';
import { hostSite } from '../support/site.ts';
import { BUDGET_KB, codeFiles, gzippedKb } from './budget.ts';
import { measureFrames, measureLoad } from './page-meter.ts';
import { checkPlay, recordPlay, startPlay } from './page-play.ts';
import { startYardstick, writeYardstick } from './page-yardstick.ts';

const ROUNDS = Number(process.argv[2] ?? 3);
if (!Number.isInteger(ROUNDS) || ROUNDS < 1) {
  throw new RangeError(`The number of rounds must be a whole number from 1, not "${process.argv[2]}"`);
}

const SECONDS = { warmUp: 3, measured: 10, spare: 5 };
/** A dense wave of endless play, and the end of the storm, with its rain, gusts and falling rock. */
const BUSIEST = [
  { name: 'Comets', stage: 'comets', section: 38 },
  { name: 'Ridge', stage: 'ridge', section: 24 },
];

const scratch = mkdtempSync(join(tmpdir(), 'near-miss-bench-'));
const roots = { game: join(scratch, 'game'), stock: join(scratch, 'stock') };
cpSync('dist', roots.game, { recursive: true });
writeYardstick(roots.stock);
for (const file of codeFiles(scratch)) writeFileSync(`${file}.gz`, gzipSync(readFileSync(file)));
const site = await hostSite(scratch);
const urls = { game: `${site.url}game/`, stock: `${site.url}stock/` };
const browser = await chromium.launch(chromiumOptions());

async function inNewPage(use) {
  const page = await browser.newPage({ viewport: { width: 390, height: 844 }, serviceWorkers: 'block' });
  return use(page).finally(() => page.close());
}

/** The frames of a recorded `play`, or without one of the yardstick. */
function frames(slowdown, play) {
  return inNewPage(async (page) => {
    await (play ? startPlay(page, urls.game, play) : startYardstick(page, urls.stock));
    await page.waitForTimeout(1000 * SECONDS.warmUp);
    const measured = await measureFrames(page, SECONDS.measured, slowdown);
    if (play) await checkPlay(page, play);
    return measured;
  });
}

/** The median of each measure. They take turns, so that a busy spell falls on all of them. */
async function inTurns(measures) {
  const samples = measures.map(() => []);
  for (let round = 0; round < ROUNDS; round++) {
    for (const [i, measure] of measures.entries()) samples[i].push(await measure());
  }
  return samples.map(median);
}

function row(name, game, stock, show, budget = '') {
  const ratio = stock > 0 ? (game / stock).toFixed(2) : '';
  console.log(`| ${name} | ${show(game)} | ${show(stock)} | ${ratio} | ${budget} |`);
}

const verdict = (goal, met) => `${goal}: ${met ? 'met' : '**missed**'}`;

async function printTable() {
  console.log(`Chromium ${browser.version()}, headless, on ${cpus().length} cores of ${cpus()[0].model}.\n`);
  console.log('| measure | Near Miss | stock Phaser | ratio | budget |\n| --- | --: | --: | --: | --- |');

  const [size, stockSize] = [roots.game, roots.stock].map((root) => gzippedKb(codeFiles(root)));
  const sizeBudget = verdict(`at most ${BUDGET_KB} kB`, size <= BUDGET_KB);
  row('script, HTML and CSS, gzipped', size, stockSize, (kb) => `${kb.toFixed(0)} kB`, sizeBudget);

  const seconds = SECONDS.warmUp + SECONDS.measured + SECONDS.spare;
  const plays = BUSIEST.flatMap(({ name, stage, section }) => {
    const play = recordPlay(stage, section, seconds);
    return [
      { ...play, name },
      { ...play, name: `${name}, X-ray on`, xray: true },
    ];
  });
  const ofAll = (measure, slowdown) =>
    inTurns([undefined, ...plays].map((play) => async () => (await frames(slowdown, play))[measure]));

  const [stockScript, ...script] = await ofAll('script', 1);
  for (const [i, { name }] of plays.entries()) {
    const budget = verdict('ratio under 1', script[i] < stockScript);
    row(`script a frame: ${name}`, script[i], stockScript, (ms) => `${ms.toFixed(2)} ms`, budget);
  }

  const [stockLate, ...late] = await ofAll('late', 4);
  for (const [i, { name }] of plays.entries()) {
    row(`late frames, CPU slowed 4×: ${name}`, late[i], stockLate, (share) => `${(100 * share).toFixed(1)}%`);
  }

  const [load, stockLoad] = await inTurns([
    () => inNewPage((page) => measureLoad(page, urls.game, 'window.nearMiss?.screen === "title"')),
    () => inNewPage((page) => measureLoad(page, urls.stock, 'window.bouncing')),
  ]);
  row('time to the title on slow 4G', load, stockLoad, (time) => `${time.toFixed(1)} s`);
}

try {
  await printTable();
} finally {
  await browser.close();
  site.close();
  rmSync(scratch, { recursive: true });
}
