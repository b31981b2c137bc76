import { describe, expect, test } from 'vitest';
import { createBot } from '../../../src/bots/index.ts';
import { seek } from '../../../src/game/driver.ts';
import { Button, createRun, TRIALS } from '../../../src/game/index.ts';
import { STAGES } from '../../../src/game/run.ts';
import { costsOf } from '../../../src/progress/debrief/costs.ts';
import { CLIP, clipStart, highlightOf } from '../../../src/progress/debrief/highlight.ts';
import { openAccount } from '../../../src/progress/debrief/index.ts';
import { decodeReplay, MAX_STEPS } from '../../../src/replay/index.ts';
import { t } from '../../../src/words/index.ts';
import { accountOf, debriefOf } from '../../support/flawed-players.ts';

const COLUMNS = 200;
const debrief = (own, rival) => debriefOf(own, rival, COLUMNS);
const inWords = ({ id, values }) => t(`debrief.advice.${id}`, { ...values, time: '0:12' });

function replayed(text) {
  const { options, buttons } = decodeReplay(text);
  return accountOf(options, ({ steps }) => buttons[steps], buttons.length / 60);
}

/** An account of made-up steps: each is [seconds later, points, the multiplier after it, its events]. */
function scripted(stage, multiplier, script) {
  const run = Object.assign(createRun({ stage, mode: 'arcade', seed: 1 }), { multiplier });
  const { account, follow } = openAccount(run);
  for (const [seconds, points, level, ...events] of script) {
    Object.assign(run, { steps: run.steps + 60 * seconds, score: run.score + points, multiplier: level });
    follow(events.map((event) => ({ ...event, points })));
  }
  return account;
}

const [CLOSE, RAZOR] = ['close', 'razor'].map((grade) => ({ type: 'near-miss', grade }));
const [SCRAPE, HIT] = [{ type: 'scrape' }, { type: 'ufo-hit' }];

describe('advice', () => {
  test('its counts are those of the run', () => {
    const account = accountOf({ stage: 'comets', mode: 'arcade', seed: 2 }, createBot('careful', 2), 20);
    const { earned, grades } = account.run;
    const { advice } = debrief(account);
    const { count, all } = advice.values;
    expect(inWords(advice)).toContain(`${count} of ${all} comets burnt outside the ring`);
    expect(count).toBe(account.tape.marks.filter(({ kind }) => kind === 'far').length);
    expect([earned['far kills'] >= 10 * count, all - count]).toEqual([
      true,
      grades.near + grades.close + grades.razor,
    ]);
  });

  test('one scrape is named with its moment and the multiplier that it halved', () => {
    const { advice } = debrief(
      scripted('ridge', 10, [
        [12, 0, 5, SCRAPE],
        [1, 300, 5, CLOSE],
      ]),
    );
    expect([inWords(advice), advice.step]).toEqual(['One scrape at 0:12 halved ×10.', 720]);
  });

  test('a run of razors alone has no costly place, and nor has one that has not begun', () => {
    expect(debrief(scripted('comets', 1, [[1, 1000, 3, RAZOR]]))).toMatchObject({
      places: [],
      advice: { id: 'flawless' },
    });
    expect(debrief(scripted('comets', 1, []))).toMatchObject({ places: [], advice: { id: 'nothing' } });
  });
});

describe('costs', () => {
  const closes = (from, to) =>
    Array.from({ length: to - from }, (_, i) => [1, 300 * (from + i), Math.min(8, from + i + 1), CLOSE]);

  test('a hit costs what the lost levels would have paid, until the multiplier is back at its top', () => {
    const account = scripted('comets', 8, [[1, 0, 1, HIT], ...closes(1, 9), ...closes(8, 9)]);
    const unhurt = 10 * 300 * 8;
    expect(costsOf(account)[0].cost).toBe(unhurt - account.run.score);
  });

  test('of two like slips, the one with play after it comes first', () => {
    const account = scripted('comets', 8, [[9, 0, 1, HIT], ...closes(1, 9), [9, 0, 1, HIT]]);
    expect(debrief(account).places.map(({ worst, cost }) => [worst.step, cost])).toEqual([
      [540, 11_000],
      [1560, 2400],
    ]);
  });
});

describe.each(STAGES)('a trial of %s against its ace', (stage) => {
  const { bots, id } = TRIALS.find((trial) => trial.stage === stage);
  const [own, ace] = [bots[0], bots.at(-1)].map(replayed);
  const { marks, places, ...curves } = debrief(own, ace);

  test('both curves span the graph, never fall, and end on the scores', () => {
    for (const [curve, { run }] of [
      [curves.own, own],
      [curves.rival, ace],
    ]) {
      const scores = curve.map(({ score }) => score);
      expect([scores.length, scores.at(-1)]).toEqual([COLUMNS, run.score]);
      expect(scores).toEqual(scores.toSorted((a, b) => a - b));
    }
  });

  test('each near miss has a mark of its grade', () => {
    for (const [grade, count] of Object.entries(own.run.grades))
      expect(marks.filter(({ kind }) => kind === grade)).toHaveLength(count);
  });

  test('three places come costliest first, and each opens before its moment with the rival alongside', () => {
    expect(places.map(({ cost }) => cost)).toEqual(places.map(({ cost }) => cost).sort((a, b) => b - a));
    expect(places).toHaveLength(3);
    for (const { from, lag, worst } of places) {
      const [mine, theirs] = [seek(own.tape, from).run, seek(ace.tape, from + lag).run];
      expect(from).toBeLessThan(worst.step);
      expect(Math.abs(stage === 'ridge' ? mine.plane.x - theirs.plane.x : lag)).toBeLessThan(25);
    }
  });

  test('a lost run costs most where it ended, by what the rival went on to score', () => {
    const lost = accountOf({ stage, mode: 'trial', trial: id }, () => Button.Down);
    const [first] = debrief(lost, ace).places;
    expect([lost.run.cleared, first.worst.kind, first.worst.step]).toEqual([false, 'hit', lost.run.steps]);
    expect(first.cost).toBeGreaterThan(debrief(lost).places[0].cost);
  });

  test('a clip holds the best-paid razor', () => {
    const razors = ace.tape.marks.filter(({ kind }) => kind === 'razor');
    const best = razors.find(({ points }) => points === Math.max(...razors.map((each) => each.points)));
    const into = best.step - clipStart(ace, highlightOf(ace));
    expect([into > 0, into <= CLIP.steps - CLIP.afterEnd]).toEqual([true, true]);
  });
});

test('two hours of play still make one graph and three places', () => {
  const run = createRun({ stage: 'comets', mode: 'arcade', seed: 1 });
  const { account, follow } = openAccount(run);
  for (run.steps = 1; run.steps <= MAX_STEPS; run.steps++) {
    const kills = run.steps % 30 === 0;
    Object.assign(run, { section: Math.floor(run.steps / 1000), score: run.score + (kills ? 10 : 0) });
    follow(kills ? [{ type: 'kill', kind: 'plain', near: false, points: 10 }] : []);
  }
  const { own, places, advice } = debrief(account, account);
  expect([own.length, own.at(-1).score, places.length]).toEqual([COLUMNS, run.score, 3]);
  expect(advice.values).toEqual({ count: 14_400, all: 14_400 });
});
