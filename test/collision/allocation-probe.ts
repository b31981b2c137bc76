/**
 * Prints, as JSON, the bytes that one call of each test allocates once it is compiled, in the world that the
 * argument names. It needs the engine's flags that `allocation.long.test.ts` gives it.
 */

import { GCProfiler, getHeapStatistics } from 'node:v8';
import fc from 'fast-check';
import * as collision from '../../src/collision/index.ts';
import { argumentsOf, SIGNATURES, WORLDS } from './arbitraries.ts';

const LIBRARY = { ...collision };
const [CASES, CALLS, ROUNDS] = [100, 5000, 12];

function prepare(arg) {
  if (Array.isArray(arg)) return collision.polygon(arg);
  if ('x1' in arg) return collision.segment(arg.x1, arg.y1, arg.x2, arg.y2);
  return 'radius' in arg ? collision.circle(arg.x, arg.y, arg.radius) : collision.point(arg.x, arg.y);
}

/** A collection on the way would hide what was allocated, so such a round counts as endless. */
function bytesOf(work) {
  gc({ type: 'minor' });
  const collections = new GCProfiler();
  collections.start();
  const before = getHeapStatistics().used_heap_size;
  work();
  const bytes = getHeapStatistics().used_heap_size - before;
  return collections.stop().statistics.length > 0 ? Number.MAX_VALUE : bytes;
}

function bytesPerCall(name, signature = name) {
  const cases = fc
    .sample(argumentsOf(signature, WORLDS[process.argv[2]]), { seed: 2006, numRuns: CASES })
    .map((args) => args.map(prepare));
  // A loop of its own for each test, which keeps every answer so that no call can be dropped.
  const loop = new Function(
    'test',
    'cases',
    'answers',
    `// ${name}
    for (let i = 0; i < ${CALLS}; i++) {
      const args = cases[i % ${CASES}];
      answers[i % ${CASES}] = test(args[0], args[1], args[2], args[3]);
    }`,
  );
  const answers = cases.map(() => undefined);
  const rounds = Array.from({ length: ROUNDS }, () => bytesOf(() => loop(LIBRARY[name], cases, answers)));
  return Math.min(...rounds) / CALLS;
}

// `sideOfLine` answers with a number, which the engine may box.
const names = Object.keys(SIGNATURES).filter((name) => name !== 'sideOfLine');
const tests = Object.fromEntries(names.map((name) => [name, bytesPerCall(name)]));
console.log(JSON.stringify({ tests, control: bytesPerCall('firstContact', 'sweptPolygonHits') }));
