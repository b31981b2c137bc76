/** The stored replays hold Ridge's rules still. This shows that they reach their scores, and meet every rule. */

import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { createRun, step } from '../../../src/game/index.ts';
import { REGIONS, sectionOf } from '../../../src/game/ridge/index.ts';
import { recipeOf } from '../../../src/game/ridge/regions.ts';
import { decodeReplay } from '../../../src/replay/index.ts';

/** The names of the rules that one event shows at work. */
function rulesIn(event, run) {
  switch (event.type) {
    case 'near-miss':
      return [event.grade];
    case 'crash':
      return [run.mode === 'classic' ? 'classic crash' : `crash: ${run.cause}`];
    case 'scrape':
      return [event.normal.y > 0 ? 'scraped roof' : 'scraped ground'];
    case 'multiplier':
      return event.level > 8 ? [event.rose ? `×${event.level}` : 'ebb'] : [];
    case 'touchdown':
      return [event.points === 0 ? 'brought down' : event.hard ? 'hard landing' : 'gentle landing'];
    case 'ending':
      return [`${run.mode} ending`];
    case 'section':
      return run.mode === 'arcade' && run.section > 0 ? flownRules(run) : [];
    default:
      return [event.type];
  }
}

function flownRules(run) {
  const { section } = run;
  const [, ...landforms] = recipeOf(section - 1);
  const { id } = REGIONS[sectionOf(run, section - 1).region];
  return [section > 26 ? `endless ${id}` : id, ...landforms];
}

test('the stored replays reach their scores, and between them meet every rule, landform and region', () => {
  const lines = readFileSync('test/replay/fixtures/ridge.txt', 'utf8').split('\n');
  const met = new Set();
  for (const line of lines.filter((each) => each && !each.startsWith('#'))) {
    const { options, buttons, score } = decodeReplay(line);
    const run = createRun(options);
    for (const held of buttons) {
      for (const event of step(run, held)) for (const rule of rulesIn(event, run)) met.add(rule);
      if (run.fuelRate > 0) met.add('fuel earned');
      if (run.thinSteps > 0) met.add('thin air');
    }
    expect(run.score).toBe(score);
    for (const [source, points] of Object.entries(run.earned ?? {})) if (points > 0) met.add(source);
  }
  const rules = [
    ...REGIONS.flatMap(({ id, sections }) => [
      id,
      `endless ${id}`,
      ...sections.flatMap(([, ...landforms]) => landforms),
    ]),
    ...['near', 'close', 'razor', '×16', 'ebb', 'skimming', 'near misses', 'tunnels', 'camps', 'landing'],
    ...['dry', 'boulder', 'gust', 'roof', 'dive', 'speed', 'wall'].map((cause) => `crash: ${cause}`),
    ...['scraped ground', 'scraped roof', 'fuel earned', 'thin air', 'refuel', 'fuel-low', 'fuel-empty'],
    ...['crate-delivered', 'crate-lost', 'gust', 'rock-loose', 'rock-landed', 'over'],
    ...[
      'gentle landing',
      'hard landing',
      'brought down',
      'arcade ending',
      'lesson ending',
      'crossing',
      'classic crash',
    ],
  ];
  expect(rules.filter((rule) => !met.has(rule))).toEqual([]);
});
