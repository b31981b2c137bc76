import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { createStepClock } from '../../src/handheld/clock.ts';

/** The frames of a display, as a browser that rounds its timestamps to `grain` milliseconds reports them. */
function frames(hertz, count, grain = 0.001) {
  const stamp = (frame) => Math.floor((frame * 1000) / hertz / grain) * grain;
  return Array.from({ length: count }, (_, frame) => stamp(frame + 1) - stamp(frame));
}

function stepsOf(times, speed = 1, clock = createStepClock()) {
  return times.map((time) => clock.advance(time, speed));
}

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

describe.each([0.001, 1])('with timestamps in steps of %s ms', (grain) => {
  test.each([24, 30, 50, 60, 75, 90, 120, 144, 165, 240])('a minute at %i Hz is 3,600 steps', (hertz) => {
    expect(Math.abs(sum(stepsOf(frames(hertz, 60 * hertz, grain))) - 3600)).toBeLessThanOrEqual(1);
  });

  test.each([59.5, 59.94, 60, 60.5])('every frame at %s Hz gets exactly one step', (hertz) => {
    expect(new Set(stepsOf(frames(hertz, 10_000, grain)))).toEqual(new Set([1]));
  });

  test('at 119.88 Hz every second frame gets a step', () => {
    const steps = stepsOf(frames(119.88, 5000, grain)).slice(30);
    expect(steps.join('')).toMatch(/^1?(01)+0?$/);
  });

  test('after a late frame of any length, 60 Hz is back to one step a frame at once', () => {
    for (let late = 18; late < 120; late += 0.5) {
      const steps = stepsOf([...frames(60, 40, grain), late, ...frames(60, 60, grain)]);
      expect(new Set(steps.slice(41)), `after ${late} ms`).toEqual(new Set([1]));
    }
  });
});

test('a missed frame is made up', () => {
  expect(stepsOf([...frames(60, 40), 33.3, 16.7]).slice(-2)).toEqual([2, 1]);
});

test('a stall catches up by five steps and drops the rest', () => {
  expect(stepsOf([16.7, 3000, 16.7, 16.7])).toEqual([1, 5, 1, 1]);
});

test('the speed holds when the display changes its rate', () => {
  const times = [60, 120, 30, 144, 60].flatMap((hertz) => frames(hertz, 2 * hertz));
  expect(Math.abs(sum(stepsOf(times)) - 600)).toBeLessThanOrEqual(1);
});

test.each([0.75, 0.5, 0.1])('a speed of %s gives that share of the steps', (speed) => {
  for (const hertz of [30, 60, 144]) {
    expect(Math.abs(sum(stepsOf(frames(hertz, 10 * hertz, 1), speed)) - 600 * speed)).toBeLessThanOrEqual(1);
  }
});

test('uneven frames stay within 2% of real time', () => {
  const uneven = fc.array(fc.integer({ min: 1, max: 70 }), { minLength: 100, maxLength: 400 });
  const holds = (times) => Math.abs(sum(stepsOf(times)) - sum(times) * 0.06) <= 1 + sum(times) * 0.06 * 0.02;
  fc.assert(fc.property(uneven, holds), { seed: 1 });
});

test('a frame of no length, or of nonsense, gives no step and does no harm', () => {
  expect(stepsOf([0, -5, Number.NaN, 16.7, Number.POSITIVE_INFINITY, 16.7])).toEqual([0, 0, 0, 1, 5, 1]);
});

test('a reset forgets the time owed', () => {
  const clock = createStepClock();
  clock.advance(6, 1);
  clock.reset();
  expect(stepsOf([6, 6], 1, clock)).toEqual([0, 1]);
});
