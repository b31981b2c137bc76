import { expect, test } from 'vitest';
import { scriptOfFrames, timesOfWrites } from './page-meter.ts';

test("a frame's script has its timers, has a nested call once, and has nothing from another thread", () => {
  const event = (name, ts, dur, tid = 1) => ({ name, ts, dur, tdur: dur / 2, pid: 1, tid });
  const events = [
    event('FireAnimationFrame', 0, 4100),
    event('FunctionCall', 10, 4000),
    event('FunctionCall', 100, 1000),
    event('FunctionCall', 9000, 2000),
    event('FunctionCall', 12_000, 2000, 2),
    event('FireAnimationFrame', 16_000, 1100),
    event('FunctionCall', 16_010, 1000),
    event('FireAnimationFrame', 32_000, 1100),
  ];
  expect(scriptOfFrames(events)).toEqual([3, 0.5]);
});

test("a write's time is that of the timer which holds its mark", () => {
  const timer = (ts, tdur) => ({ name: 'TimerFire', tid: 1, ts, dur: 5000, tdur });
  const mark = (ts, message) => ({ name: 'TimeStamp', tid: 1, ts, args: { data: { message } } });
  const events = [
    timer(0, 300),
    mark(100, 'other'),
    timer(9000, 900),
    mark(9100, 'write'),
    mark(9200, 'write'),
  ];
  expect(timesOfWrites(events)).toEqual([0.9]);
});
