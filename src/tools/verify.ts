/** `near-miss verify`: plays replays, and prints what each one proves or why it is refused. */

import { RULES_VERSION, type RunOptions, STEPS_PER_SECOND } from '../game/run.ts';
import { decodeReplay, findReplay, LONGEST_MESSAGE, Refusal, verifyReplay } from '../replay/index.ts';

export interface Entry {
  readonly text: string;
  /** Counted from 1, for input that has lines. */
  readonly line?: number;
}

interface Proof extends RunOptions {
  readonly rules: number;
  readonly score: number;
  readonly steps: number;
  readonly over: boolean;
}

/** Windows tools write UTF-16, with a mark in front. */
const encodingOf = ([a, b]: Uint8Array): string =>
  a === 0xff && b === 0xfe ? 'utf-16le' : a === 0xfe && b === 0xff ? 'utf-16be' : 'utf-8';

/** Each line is cut at a length that is sure to be refused, so that no input fills the memory. */
async function* split(input: AsyncIterable<Uint8Array>): AsyncGenerator<string> {
  let decoder: InstanceType<typeof TextDecoder> | undefined;
  let rest = '';
  for await (const bytes of input) {
    decoder ??= new TextDecoder(encodingOf(bytes));
    const lines = (rest + decoder.decode(bytes, { stream: true })).split('\n');
    rest = lines.pop()?.slice(0, LONGEST_MESSAGE) ?? '';
    yield* lines;
  }
  yield rest;
}

/** The lines of `input`, but for blank ones and comments, which start with # and a space. */
export async function* linesOf(input: AsyncIterable<Uint8Array>): AsyncGenerator<Entry> {
  let line = 0;
  for await (const text of split(input)) {
    line += 1;
    if (!/^\s*$|^#(\s|$)/.test(text)) yield { text, line };
  }
}

function prove(text: string): Proof {
  const found = findReplay(text);
  if (found === undefined && /:\/\//.test(text))
    throw new Refusal('cut-short', 'The link has no #replay= in it.');
  const replay = decodeReplay(found ?? text);
  const { score, steps, over } = verifyReplay(replay);
  return { ...replay.options, rules: RULES_VERSION, score, steps, over };
}

function courseOf({ mode, seed, trial, from }: RunOptions): string {
  if (mode === 'lesson') return mode;
  if (mode === 'trial') return `trial ${trial}`;
  const start = from ? ` from section ${from.section + 1} with ${from.score} points given` : '';
  return `${mode} seed ${seed}${start}`;
}

function describe(proof: Proof): string {
  const { stage, rules, score, steps, over } = proof;
  const time = `${(steps / STEPS_PER_SECOND).toFixed(1)} s${over ? '' : ', not played to its end'}`;
  return `${stage}, ${courseOf(proof)}, rules ${rules}: score ${score} in ${time}`;
}

/** Prints a line for each entry, and goes on after one that is refused. Returns the counts. */
export async function verify(
  entries: Iterable<Entry> | AsyncIterable<Entry>,
  { json = false },
): Promise<{ verified: number; refused: number }> {
  const counts = { verified: 0, refused: 0 };
  for await (const { text, line } of entries) {
    const place = line ? `line ${line}: ` : '';
    try {
      const proof = prove(text);
      console.log(json ? JSON.stringify({ ok: true, line, ...proof }) : place + describe(proof));
      counts.verified += 1;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const { reason, message } = error;
      if (json) console.log(JSON.stringify({ ok: false, line, reason, message }));
      else console.error(`near-miss: ${place}${message}`);
      counts.refused += 1;
    }
  }
  return counts;
}
