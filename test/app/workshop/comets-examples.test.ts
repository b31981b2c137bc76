import { expect, test } from 'vitest';
import { EXAMPLES } from '../../../src/app/workshop/comets/examples.ts';
import { checkCourse } from '../../../src/game/index.ts';
import { decodeReplay, verifyReplay } from '../../../src/replay/index.ts';

const replays = EXAMPLES.map(decodeReplay);

test('Comets has three examples', () => {
  expect(replays.map(({ options }) => options.course?.name)).toEqual(['Echo', 'Skewers', 'Heartbeat']);
});

test.each(replays)('$options.course.name has no fault, and a run named as a bot finishes it', (replay) => {
  expect(checkCourse(replay.options.course)).toEqual([]);
  expect(verifyReplay(replay)).toMatchObject({ stage: 'comets', cleared: true });
  expect(replay).toMatchObject({ name: 'Bot', speed: 100 });
});
