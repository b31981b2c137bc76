import { expect, test } from 'vitest';
import { EXAMPLES } from '../../../src/app/workshop/ridge/examples.ts';
import { checkCourse } from '../../../src/game/index.ts';
import { decodeReplay, verifyReplay } from '../../../src/replay/index.ts';

const replays = EXAMPLES.map(decodeReplay);

test('Ridge has three examples', () => {
  expect(replays.map(({ options }) => options.course?.name)).toEqual([
    'Glider',
    'Wishing wells',
    'Gold or fuel',
  ]);
});

test.each(replays)('$options.course.name has no fault, and a run named as a bot finishes it', (replay) => {
  expect(checkCourse(replay.options.course)).toEqual([]);
  expect(verifyReplay(replay)).toMatchObject({ stage: 'ridge', cleared: true });
  expect(replay).toMatchObject({ name: 'Bot', speed: 100 });
});
