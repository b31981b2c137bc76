/** `near-miss verify`: plays replays, and prints what each run proves or why it is refused. */

import { STEPS_PER_SECOND } from '../game/run.ts';
import { findReplays, Refusal } from '../replay/index.ts';
import { courseFields, describeCourse, type Proof, proveRuns, remarksOn, runFields } from './proofs.ts';
import { BadInput, readText } from './read-text.ts';

interface Entry {
  readonly text: string;
  /** Counted from 1, for input that has lines. */
  readonly line?: number;
}

/** The lines of `input`, but for blank ones and comments, which start with # and a space. */
function linesOf(input: string): Entry[] {
  return input
    .split(/\r\n|[\n\r\u2028\u2029]/)
    .map((text, i) => ({ text, line: i + 1 }))
    .filter(({ text }) => !/^\s*$|^#(\s|$)/.test(text));
}

/** Text with no replay in it is refused too. */
function proveAll(text: string): (Proof | Refusal)[] {
  const found = findReplays(text);
  if (found.length > 0) return found.flatMap(proveRuns);
  return text.includes('://')
    ? [new Refusal('cut-short', 'The link has no #replay= in it.')]
    : proveRuns(text);
}

function describe(proof: Proof): string {
  const { replay, run } = proof;
  const time = `${(run.steps / STEPS_PER_SECOND).toFixed(1)} s`;
  const by = replay.name ? [`by ${JSON.stringify(replay.name)}`] : [];
  const result = [`score ${run.score} in ${time}`, ...remarksOn(proof), ...by];
  return `${describeCourse(replay.options)}: ${result.join(', ')}`;
}

function print(answer: Proof | Refusal, line: number | undefined, json: boolean): void {
  const place = line ? `line ${line}: ` : '';
  if (answer instanceof Refusal) {
    const { reason, message } = answer;
    if (json) console.log(JSON.stringify({ ok: false, line, reason, message }));
    else console.error(`near-miss: ${place}${message}`);
  } else if (json) {
    const fields = { ...courseFields(answer.replay.options), ...runFields(answer) };
    console.log(JSON.stringify({ ok: true, line, ...fields }));
  } else console.log(place + describe(answer));
}

/** Prints a line for each run in `link`, or in standard input for `-`. Returns how many were refused. */
export async function verify(link: string, { json = false }): Promise<number> {
  const entries: Entry[] = link === '-' ? linesOf(await readText(link)) : [{ text: link }];
  if (entries.length === 0) throw new BadInput('the input holds no replay');
  let refused = 0;
  for (const { text, line } of entries) {
    for (const answer of proveAll(text)) {
      print(answer, line, json);
      if (answer instanceof Refusal) refused += 1;
    }
  }
  return refused;
}
