/**
 * Prints, as JSON, how many times the work each query takes on a heap ten times as large. Work is the number of
 * times that any function or block of the library runs, which the engine counts for its coverage reports.
 */

import { Session } from 'node:inspector/promises';

const session = new Session();
session.connect();
await session.post('Profiler.enable');
await session.post('Profiler.startPreciseCoverage', { callCount: true, detailed: true });
// Only code that is compiled from now on counts its blocks.
const { circle, createWorld, point, polygon, slide } = await import('../../src/collision/index.ts');
const { box, ORIGIN } = await import('./figures.ts');

const FEW = 150;
const [BALL, DISC, SQUARE, FAR] = [circle(0, 0, 4), circle(0, 0, 8), box(-8, -8, 8, 8), point(-9000, 0)];
const many = (length, make) => Array.from({ length }, (_, i) => make(i));

const HEAPS = {
  discs: (count) => many(count, () => DISC),
  'discs and boxes': (count) => many(count, (i) => (i < count / 2 ? DISC : SQUARE)),
  'discs, each a little larger': (count) => many(count, (i) => circle(0, 0, 2100 + i)),
  'one corner, repeated': (count) => [
    polygon([...many(count, () => point(-8, 0)), point(8, 8), point(8, -8)]),
  ],
};

const QUERIES = {
  cast: (world) => world.cast(BALL, FAR, ORIGIN),
  slide: (_, bodies) => slide(BALL, FAR, ORIGIN, bodies),
  touching: (world) => world.touching(BALL, ORIGIN),
  separate: (world) => world.separate(BALL, point(1, 0), 9000),
  remove: (world, bodies) => bodies.map((body) => world.remove(body)),
};

/** Since it was last asked. */
async function work() {
  const { result } = await session.post('Profiler.takePreciseCoverage');
  const functions = result
    .filter(({ url }) => url.includes('/src/collision/'))
    .flatMap((file) => file.functions);
  return functions.flatMap(({ ranges }) => ranges).reduce((sum, { count }) => sum + count, 0);
}

async function workOf(query, shapes) {
  await work();
  const world = createWorld();
  const bodies = shapes.map((shape) => world.add(shape, ORIGIN));
  query(world, bodies);
  return work();
}

const growths = {};
for (const [heap, shapesOf] of Object.entries(HEAPS)) {
  for (const [name, query] of Object.entries(QUERIES)) {
    const few = await workOf(query, shapesOf(FEW));
    growths[`${name} in ${heap}`] = (await workOf(query, shapesOf(10 * FEW))) / few;
  }
}
console.log(JSON.stringify(growths));
