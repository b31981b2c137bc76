/**
 * Times the collision library beside its peers, counts everyone's wrong answers against the oracle, and
 * prints the tables that docs/collision.md holds. An argument keeps only the rows whose names contain it.
 */

import { cpus } from 'node:os';
import { polygon } from '../../src/collision/index.ts';
import * as oracle from '../collision/oracle.ts';
import { CROWD_ROWS } from './collision-crowds.ts';
import { LARGE_ROWS } from './collision-large.ts';
import { LIBRARIES } from './collision-peers.ts';
import { bestOf, createTimer, ROUNDS } from './collision-timer.ts';
import * as work from './collision-work.ts';

/** On the boundary libraries choose differently, and neither answer counts as wrong. */
const POINT_TRUTH = { inside: true, outside: false, boundary: undefined };

const pointRow = (terrain) => ({
  kind: 'point',
  terrain,
  queries: terrain.places,
  truth: (p) => POINT_TRUTH[oracle.locatePoint(p, terrain.near(p))],
});
const planeRow = (terrain) => ({
  kind: 'plane',
  terrain,
  queries: terrain.places,
  truth: (at) => oracle.polygonsOverlap(work.PLANE, at, terrain.near(at)),
});
const sweepRow = (terrain) => ({
  kind: 'sweep',
  terrain,
  queries: work.sweepsOver(terrain),
  truth: ({ from, to }) => oracle.sweptPolygonHits(work.PLANE, from, to, terrain.near(from)),
});

const ROWS = {
  'point, mountain': pointRow(work.mountain),
  'point, 2,000 vertices': pointRow(work.range),
  'point, 20,000 vertices': { ...pointRow(work.longRange), alone: true },
  'plane, mountain': planeRow(work.mountain),
  'plane, 2,000 vertices': planeRow(work.range),
  'plane, 20,000 vertices': { ...planeRow(work.longRange), alone: true },
  'swept plane, mountain': sweepRow(work.mountain),
  'swept plane, 2,000 vertices': sweepRow(work.range),
  'segment and circle': {
    kind: 'segment',
    queries: work.segmentsAndCircles,
    truth: ({ s, c }) => oracle.segmentHitsCircle(s, c),
  },
  'circle and circle': {
    kind: 'circles',
    queries: work.circlePairs,
    truth: ({ a, b }) => oracle.circlesOverlap(a, b),
  },
  'near the surface: point, mountain': pointRow(work.closeTo(work.mountain)),
  'near the surface: point, 2,000': pointRow(work.closeTo(work.range)),
  'near the surface: plane, mountain': planeRow(work.closeTo(work.mountain)),
  'near the surface: plane, 2,000': planeRow(work.closeTo(work.range)),
  'plane, 2,000 and a long plain': { ...planeRow(work.rangeAndPlain), alone: true },
  'on its side: point, 2,000': pointRow(work.sidewaysRange),
  'on its side: plane, 2,000': planeRow(work.sidewaysRange),
  'on its side, near the surface: plane': planeRow(work.closeTo(work.sidewaysRange)),
};

function enter(rowName, { kind, terrain, queries, truth, alone }) {
  const truths = queries.map(truth);
  const libraries = Object.keys(LIBRARIES).filter(
    (name) => LIBRARIES[name][kind] && (!alone || name === 'ours' || name === 'release 1.0'),
  );
  return libraries.map((library) => {
    const { input, ask, endOnly } = LIBRARIES[library][kind](terrain);
    const inputs = queries.map((query) => input(query));
    const answers = inputs.map((one) => ask(one));
    const wrong = answers.filter((answer, i) => truths[i] === !answer).length;
    return {
      rowName,
      library,
      wrong,
      endOnly,
      ...createTimer(`${rowName}: ${library}`, ask, inputs, answers),
    };
  });
}

const figure = (value) =>
  value.toLocaleString('en', { maximumSignificantDigits: value < 10 && value >= 2 ? 2 : 3 });

function cell(entries, name) {
  const [ours] = entries;
  const entry = entries.find(({ library }) => library === name);
  if (!entry) return '';
  const speed =
    entry === ours
      ? `${figure(ours.nanoseconds())} ns`
      : `${figure(entry.nanoseconds() / ours.nanoseconds())}×`;
  const labelled = entry.endOnly ? `${speed} (end only)` : speed;
  return entry.wrong > 0 ? `${labelled}, ${entry.wrong} wrong` : labelled;
}

/** In Markdown, padded as the formatter would leave it. */
function printTable([head, ...body]) {
  if (body.length === 0) return;
  const widths = head.map((title, i) => Math.max(title.length, ...body.map((cells) => cells[i].length)));
  const rule = widths.map((width, i) => (i === 0 ? '-'.repeat(width) : ':'.padStart(width, '-')));
  for (const cells of [head, rule, ...body]) {
    const padded = cells.map((text, i) => (i === 0 ? text.padEnd(widths[i]) : text.padStart(widths[i])));
    console.log(`| ${padded.join(' | ')} |`);
  }
  console.log();
}

function preparing({ points }) {
  return `${figure(1000 * bestOf(30, () => polygon(points)))} µs for ${figure(points.length)} vertices`;
}

const chosen = (rows) => Object.entries(rows).filter(([name]) => name.includes(process.argv[2] ?? ''));

/** Rounds that take long stop early, but each entry gets at least 3. */
function takeTurns(entries, mostMs = Infinity) {
  const end = performance.now() + mostMs;
  for (let round = 0; round < ROUNDS && (round < 3 || performance.now() < end); round++) {
    for (const entry of entries) entry.takeTurn();
  }
}

function duration(nanoseconds) {
  const [size, unit] = [
    [1e6, 'ms'],
    [1e3, 'µs'],
    [0, 'ns'],
  ].find(([least]) => nanoseconds >= least);
  return `${figure(nanoseconds / (size || 1))} ${unit}`;
}

/** Times a row of two ways to do one job, and returns its cells. */
function compare([name, [make, target]]) {
  const [ours, other] = Object.entries(make()).map(([way, { ask, inputs, share = 1 }]) => {
    const answers = inputs.map((one) => ask(one));
    const hits = answers.reduce((sum, answer) => sum + answer);
    return { hits, share, ...createTimer(`${name}: ${way}`, ask, inputs, answers) };
  });
  takeTurns([ours, other], 8000);
  const [hits, otherHits] = [ours, other].map((each) => each.hits.toLocaleString('en'));
  const ratio = `${figure(other.nanoseconds() / ours.nanoseconds())}×`;
  return [name, duration(ours.nanoseconds() / ours.share), ratio, target, `${hits} and ${otherHits}`];
}

const rows = chosen(ROWS).map(([name, row]) => enter(name, row));
takeTurns(rows.flat());

const names = Object.keys(LIBRARIES);
printTable([
  ['work', ...names],
  ...rows.map((entries) => [entries[0].rowName, ...names.map((name) => cell(entries, name))]),
]);
printTable([['work', 'ours', 'Rapier', 'target', 'hits'], ...chosen(CROWD_ROWS).map(compare)]);
printTable([['work', 'time', 'the other', 'target', 'hits'], ...chosen(LARGE_ROWS).map(compare)]);
console.log(
  `Preparing a polygon takes ${[work.longRange, work.range, work.mountain].map(preparing).join(', ')}.`,
);
console.log(`Measured with Node ${process.versions.node} on ${cpus()[0].model.trim()}.`);
if (rows.some(([ours]) => ours.wrong > 0)) process.exitCode = 1;
