/**
 * `npm run mutate -- [pattern of paths]`: changes the numbers in `src/game` one at a time, and lists each
 * change after which every stored replay still has its trace.
 */

import { relative } from 'node:path';
import { runInThisContext } from 'node:vm';
import { build, parseSync } from 'vite';
import * as collision from '../../src/collision/index.ts';
import * as rules from '../../src/game/index.ts';
import { STAGES } from '../../src/game/run.ts';
import { decodeReplay } from '../../src/replay/index.ts';
import { guardingReplays, traceOf } from '../support/stored-replays.ts';

/** A changed number can make a loop endless. Such a change is listed too, as a busy machine looks the same. */
const PATIENCE = { timeout: 90_000 };

/** The number literals under a node of the syntax tree, but for those in types and in the names of keys. */
function literalsIn(node) {
  if (node === null || typeof node !== 'object' || node.type === 'TSLiteralType') return [];
  if (node.type === 'Literal') return typeof node.value === 'number' ? [node] : [];
  return Object.entries(node).flatMap(([name, child]) =>
    name === 'key' && !node.computed ? [] : literalsIn(child),
  );
}

/** The rules as one script, in which `NUMBER_i` stands for `numbers[i]`. */
async function bundleRules() {
  const numbers = [];
  const transform = (code, id) => {
    const file = relative('.', id);
    if (!file.startsWith('src/game/')) return code;
    const literals = literalsIn(parseSync(id, code).program).sort((a, b) => b.start - a.start);
    return literals.reduce((text, { start, end, value }) => {
      const before = code.slice(0, start).split('\n');
      const place = `${file}:${before.length}:${before.at(-1).length + 1}`;
      return `${text.slice(0, start)}NUMBER_${numbers.push({ place, value }) - 1}${text.slice(end)}`;
    }, code);
  };
  const lib = { entry: 'src/game/index.ts', formats: ['iife'], name: 'rules' };
  // Left outside, the collision library is compiled once and stays warm.
  const rolldownOptions = { external: /collision\/index/, output: { globals: () => 'collision' } };
  const [{ output }] = await build({
    configFile: false,
    logLevel: 'warn',
    plugins: [{ name: 'numbers', enforce: 'pre', transform }],
    build: { lib, write: false, minify: false, rolldownOptions },
  });
  return { script: output[0].code, numbers };
}

function keepsItsTrace(changedRules, replay) {
  const trace = traceOf(changedRules, replay);
  return replay.trace.every((fingerprint) => fingerprint === trace.next().value);
}

/** The index of the first replay that leaves its trace with these values, or −1. A crash counts for the first. */
function firstToNotice(script, values, replays) {
  const code = script.replace(/\bNUMBER_(\d+)/g, (_, i) => `(${values[i]})`);
  const check = (changedRules) => replays.findIndex((replay) => !keepsItsTrace(changedRules, replay));
  globalThis.lent = { collision, check };
  try {
    return runInThisContext(`(({ collision, check }) => { ${code}; return check(rules); })(lent)`, PATIENCE);
  } catch (error) {
    return error.code === 'ERR_SCRIPT_EXECUTION_TIMEOUT' ? 'timed out' : 0;
  }
}

let replays = STAGES.flatMap(guardingReplays)
  .map((text) => decodeReplay(text))
  .map((replay) => ({ ...replay, trace: [...traceOf(rules, replay)] }));
const { script, numbers } = await bundleRules();
const values = numbers.map(({ value }) => value);
if (firstToNotice(script, values, replays) !== -1)
  throw new Error('A replay leaves its trace with no change');

const chosen = [...numbers.entries()].filter(([, { place }]) => place.match(process.argv[2] ?? ''));
let noticed = 0;
for (const [i, { place, value }] of chosen) {
  const stage = STAGES.find((name) => place.includes(`/${name}/`));
  const tried = replays.filter(({ options }) => !stage || options.stage === stage);
  const changed = value + Math.max(1, Math.round(value / 10));
  const result = firstToNotice(script, values.with(i, changed), tried);
  const noticer = tried[result];
  if (!noticer) console.log(`${place} ${value} → ${changed}${result === -1 ? '' : `: ${result}`}`);
  else {
    noticed += 1;
    // The replay that noticed one number is the likeliest to notice its neighbour.
    replays = [noticer, ...replays.filter((replay) => replay !== noticer)];
  }
}
console.log(`${noticed} of ${chosen.length} changes noticed, by ${replays.length} replays`);
