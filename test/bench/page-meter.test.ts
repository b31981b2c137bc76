import { expect, test } from 'vitest';
import { scriptOfFrames } from './page-meter.ts';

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
