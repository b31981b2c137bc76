/** The index's promises about cost, counted in edges and not in time. */

import fc from 'fast-check';
import { expect, test } from 'vitest';
import { goesOn } from '../../src/collision/edges.ts';
import { point, polygon } from '../../src/collision/index.ts';
import { outlineOf } from '../../src/collision/prepare.ts';
import { forAll, LIMIT, WORLDS } from './arbitraries.ts';

function edgesVisited(shape, left, top, right, bottom) {
  const outline = outlineOf(shape, 'shape');
  const edges = [];
  for (let edge = outline.edgesNear(left, top, right, bottom); goesOn(edge, right, bottom); edge = edge.next)
    edges.push(edge);
  return edges;
}

function range(peaks) {
  const line = Array.from({ length: peaks }, (_, i) => point(20 * i, i % 2 === 0 ? 100 : 150));
  return polygon([point(0, 300), ...line, point(20 * (peaks - 1), 300)]);
}

test.each([200, 20_000])('a query on a range of %i peaks visits only the edges near it', (peaks) => {
  const ground = range(peaks);
  for (let x = 0; x < 20 * (peaks - 1); x += 97) {
    expect(edgesVisited(ground, x, 120, x + 22, 130).length).toBeLessThanOrEqual(7);
  }
});

test.each([100, 2000, 20_000])('a long plain beside %i peaks leaves a query among them cheap', (peaks) => {
  const [, ...rest] = range(peaks).points;
  const ground = polygon([
    point(-LIMIT, 300),
    point(-LIMIT, 100),
    ...rest.slice(0, -1),
    point(LIMIT, 150),
    point(LIMIT, 300),
  ]);
  for (let x = 0; x < 20 * (peaks - 1); x += 97) {
    expect(edgesVisited(ground, x, 120, x + 22, 130).length).toBeLessThanOrEqual(10);
  }
});

test.each([
  ['on its side', ({ x, y }) => point(y, x), 7],
  ['upside down', ({ x, y }) => point(x, -y), 7],
  ['at 45°', ({ x, y }) => point(x - y, x + y), 12],
  ['bent into a right angle', ({ x, y }) => (x <= 20_000 ? point(x, y) : point(20_000 + y, 20_000 - x)), 12],
  [
    'bent into a ring',
    ({ x, y }) =>
      point(Math.round((7000 - y) * Math.cos(x / 6400)), Math.round((7000 - y) * Math.sin(x / 6400))),
    24,
  ],
])('a query on a range %s visits only the edges near it', (_, turn, most) => {
  const ground = polygon(range(2000).points.map(turn));
  for (let along = 500; along < 39_500; along += 397) {
    const { x, y } = turn({ x: along, y: 125 });
    expect(edgesVisited(ground, x - 10, y - 10, x + 10, y + 10).length).toBeLessThanOrEqual(most);
  }
});

test('a query in open air or deep in the rock visits no edge', () => {
  expect(edgesVisited(range(200), 1000, 0, 3000, 99)).toEqual([]);
  expect(edgesVisited(range(200), 1000, 170, 3000, 280)).toEqual([]);
});

test('a query within the box of a long slope, but well off it, visits no edge', () => {
  const wedge = polygon([point(0, 1000), ...Array.from({ length: 21 }, (_, i) => point(1000, 50 * i))]);
  expect(edgesVisited(wedge, 100, 100, 300, 300)).toEqual([]);
  expect(edgesVisited(wedge, 700, 700, 900, 900)).toEqual([]);
  expect(edgesVisited(wedge, 500, 500, 500, 500).map(({ index }) => index)).toContain(0);
});

test('a query visits no edge twice', () => {
  const { ring, point: corner } = WORLDS['over a range with many columns'];
  forAll(fc.tuple(ring, corner), ([points, { x, y }]) => {
    const indices = edgesVisited(polygon(points), x, y, x + 30, y + 30).map(({ index }) => index);
    expect(new Set(indices).size).toBe(indices.length);
  });
});

test.each([
  ['short', range(2000)],
  [
    'as long as the whole range',
    polygon(Array.from({ length: 2000 }, (_, i) => point(i % 2 ? LIMIT : -LIMIT, i))),
  ],
  [
    'crowded under many long ones',
    polygon([
      ...range(1000).points,
      ...Array.from({ length: 1000 }, (_, i) => point(i % 2 ? 20_000 : 0, -i)),
    ]),
  ],
  ['crowded beside one long one', polygon([...range(2000).points, point(LIMIT, 300)])],
])('the index keeps fewer than five links for each edge when they are %s', (_, shape) => {
  const { left, top, right, bottom } = shape.bounds;
  const links = new Set();
  const evenly = Array.from({ length: 4000 }, (_, i) => left + Math.floor(((right - left) * i) / 4000));
  for (const x of new Set([...evenly, ...shape.points.map((corner) => corner.x)])) {
    for (const edge of edgesVisited(shape, x, top, x, bottom)) links.add(edge);
  }
  expect(links.size).toBeGreaterThanOrEqual(shape.points.length);
  expect(links.size).toBeLessThan(5 * shape.points.length);
});
