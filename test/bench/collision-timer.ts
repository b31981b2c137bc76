/**
 * Times one library on one kind of work, in a way that other programs on the machine barely disturb: the
 * queries go in batches so short that some run of each is never interrupted, and each keeps its best time.
 */

export const ROUNDS = 60;
/** A turn lasts about this long, so that a library is timed with its data in the cache. */
const TURN_MS = 8;
/** However slow a library is, each batch runs this often. */
const FEWEST_RUNS = 3;
/** Queries in a batch. A slow library, from this many milliseconds a query, gets fewer. A few long ones go singly. */
const BATCH = { quick: 256, slow: 8, slowFrom: 0.002 };

function millisecondsOf(work) {
  const start = performance.now();
  work();
  return performance.now() - start;
}

export const bestOf = (runs, work) => Math.min(...Array.from({ length: runs }, () => millisecondsOf(work)));

/** Compiles a loop for one entry alone. A shared loop would inline the first library and slow the rest. */
function loopFor(label) {
  const body = `let hits = 0; for (let i = 0; i < batch.length; i++) hits += ask(batch[i]); return hits;`;
  return new Function('ask', 'batch', `// ${label}\n${body}`);
}

/** `answers` are what `ask` gave for the `inputs` before: each true or false, or a count. */
export function createTimer(label, ask, inputs, answers) {
  const loop = loopFor(label);
  const sample = inputs.slice(0, 64);
  const guessMs = bestOf(inputs.length < BATCH.quick ? 1 : 20, () => loop(ask, sample)) / sample.length;
  const size = inputs.length < BATCH.quick ? 1 : guessMs < BATCH.slowFrom ? BATCH.quick : BATCH.slow;
  const batches = Array.from({ length: inputs.length / size }, (_, i) => ({
    inputs: inputs.slice(i * size, (i + 1) * size),
    hits: answers.slice(i * size, (i + 1) * size).reduce((sum, answer) => sum + answer, 0),
    bestMs: Infinity,
  }));
  let next = 0;

  return {
    takeTurn() {
      let spentMs = 0;
      for (let runs = 0; spentMs < TURN_MS || runs < (FEWEST_RUNS * batches.length) / ROUNDS; runs++) {
        const batch = batches[next++ % batches.length];
        const start = performance.now();
        const hits = loop(ask, batch.inputs);
        batch.bestMs = Math.min(batch.bestMs, performance.now() - start);
        spentMs += batch.bestMs;
        // Using the answers also keeps the compiler from dropping the work.
        if (hits !== batch.hits) throw new Error(`The answers changed on "${label}"`);
      }
    },
    nanoseconds: () => (1e6 * batches.reduce((sum, { bestMs }) => sum + bestMs, 0)) / inputs.length,
  };
}
