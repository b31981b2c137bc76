import { expect, test } from 'vitest';
import { playSteering, randomPerformance } from '../../support/comets-performances.ts';

test('200 random performances are all finished by their own steering, and under 15% of their comets burn early', () => {
  const played = Array.from({ length: 200 }, (_, i) => {
    const { course, take } = randomPerformance(i + 1);
    return { comets: course.comets.length, ...playSteering(course, take) };
  });
  const total = (key: 'comets' | 'early') => played.reduce((sum, each) => sum + each[key], 0);
  expect(played.filter(({ cleared }) => cleared)).toHaveLength(200);
  expect(total('early') / total('comets')).toBeLessThan(0.15);
}, 300_000);
