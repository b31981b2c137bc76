import { expect, test } from 'vitest';
import { firstFlight } from '../../../src/editing/ridge/flight.ts';
import { encodeReplay } from '../../../src/replay/index.ts';
import { fly, grown, growthOf, randomFlight } from './flights.ts';

test('180 random flights of 30 s each finish their course untouched, in a link of under 700 characters', () => {
  for (let seed = 0; seed < 180; seed++) {
    const flown = firstFlight(randomFlight(seed, 1800));
    const { course } = grown(flown, growthOf(seed));
    const { run } = fly(course, flown.buttons);
    expect(run, `seed ${seed}`).toMatchObject({ cleared: true, scrapes: 0 });
    const options = { stage: 'ridge', mode: 'course', course } as const;
    expect(encodeReplay({ options, buttons: flown.buttons, score: run.score }).length).toBeLessThan(700);
  }
}, 300_000);
