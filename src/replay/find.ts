/** Finds the game's links in an address or a pasted text, whatever chat apps, mail and sentences have added. */

import { TRIALS } from '../game/index.ts';
import { MAX_SEED, type RunOptions, STAGES } from '../game/run.ts';
import { isIntact, statedLength } from './envelope.ts';
import { MAX_CHARACTERS } from './refusal.ts';

/** In characters: room for a busy chat of months. */
export const LONGEST_MESSAGE = 20_000_000;

type Parameter = 'stage' | 'mode' | 'seed' | 'trial' | 'screen';

export type Problem =
  /** `value` is the link's own text, cut to fit a line. */
  | { readonly code: 'bad-value'; readonly parameter: Parameter; readonly value: string }
  | { readonly code: 'no-trial' | 'too-long' };

export type Link =
  | { readonly opens: 'title'; readonly problem?: Problem }
  | { readonly opens: 'lab' }
  /** An Arcade or Classic run with no seed gets a random one. */
  | ({ readonly opens: 'run' } & RunOptions)
  /** The replays are not checked yet: `decodeRuns` says what is wrong with one. */
  | { readonly opens: 'challenge'; readonly replays: readonly string[] };

/** Undoes the escapes that a link gets in HTML, JSON and Markdown. */
const unescaped = (text: string): string =>
  text.replace(/(?:&|\\u0026)(?:(?:amp|#0?38|#x26)(?:;|%3b)){0,9}/gi, '&').replace(/\\(?=[_&#=-])/g, '');

/** Also undoes percent-encoding, which a link gets as a parameter of another, as from a mail scanner. */
const unwrapped = (text: string): string =>
  unescaped(text.replace(/%(?:25){0,9}([0-7][0-9a-f])/gi, (_, hex) => decodeURIComponent(`%${hex}`)));

/** Mail may break a line anywhere, and quote the next. */
const LABEL = new RegExp(['(?:^|#)', ...'replay=', ''].join('[\\s>]*'), 'gi');
/** A word that starts as a replay does. In JSON it may follow an escaped line break. */
const BARE = /(?<=^|[^A-Za-z0-9]|\\[nrt])[A-Z][0-2][0-9a-z]{3}\d[_-][cr][a-z]/g;
/** What follows a link's label, where that has been shortened. */
const END_OF_LABEL = /^(…|\.\.\.|&hellip;|[\]<])/;

/** The replay that `text` starts with. Mail may have wrapped it, so words are joined up to its stated length. */
function leadingReplay(text: string): string {
  const words = /^[\w\s>\u00ad\u200b-]*/.exec(text)?.[0].split(/[\s>\u00ad\u200b]+/) ?? [];
  const length = statedLength(words.slice(0, 5).join('')) ?? 0;
  let joined = '';
  for (const word of words) if (joined.length < length) joined += word;
  // Underscores may close italics, and hyphens open a dash.
  const whole = joined.slice(0, length);
  return /^([_-]|$)/.test(joined.slice(length)) && isIntact(whole) ? whole : (words[0] ?? '');
}

/** Every replay in `message`, after `#replay=` or bare, in order and once each. Damaged ones are among them. */
export function findReplays(message: string): string[] {
  const text = unwrapped(message);
  const labelled = new Set(Array.from(text.matchAll(LABEL), (label) => label.index + label[0].length));
  const bare = Array.from(text.matchAll(BARE), ({ index }) => index);
  const starts = [...new Set([...labelled, ...bare])].sort((a, b) => a - b);
  const found: { replay: string; end: number }[] = [];
  for (const [i, start] of starts.entries()) {
    if (start < (found.at(-1)?.end ?? 0)) continue;
    // Reading no further keeps the time linear. The very next start may be a chance likeness inside this replay.
    const replay = leadingReplay(text.slice(start, starts[i + 2]).slice(0, 2 * MAX_CHARACTERS));
    // Without a label, a checksum or a known format, it is just a word.
    if (labelled.has(start) || isIntact(replay) || /^[AB]/.test(replay)) {
      found.push({ replay, end: start + replay.length });
    }
  }
  const isLabel = ({ replay, end }: (typeof found)[number], i: number): boolean =>
    END_OF_LABEL.test(text.slice(end, end + 8)) &&
    [found[i - 1], found[i + 1]].some((link) => link?.replay !== replay && link?.replay.startsWith(replay));
  return [...new Set(found.filter((each, i) => !isLabel(each, i)).map(({ replay }) => replay))];
}

const LONGEST_SHOWN = 16;
const LINKED_MODES = ['arcade', 'classic', 'trial', 'lesson'] as const;

const among = (names: readonly string[]) => (value: string) => names.includes(value);

const ALLOWED: Record<Parameter, (value: string) => boolean> = {
  stage: among(STAGES),
  mode: among(LINKED_MODES),
  seed: (value) => /^\d+$/.test(value) && Number(value) <= MAX_SEED,
  trial: among(TRIALS.map(({ id }) => id)),
  screen: among(['lab']),
};
const PARAMETERS = Object.keys(ALLOWED) as Parameter[];
/** One of the game's parameters, with its value. A tracker may add its own after a second question mark. */
const PAIR = new RegExp(`(?<=[?&])(?:${PARAMETERS.join('|')})(?:=|%3d)[^?&#]*`, 'gi');

/** A value without the sentence that goes on after it. What could be more of a number stays: 4.2 is not 4. */
function withoutSentence(value: string): string {
  const [word = ''] = /^[0-9a-z]+(?:-[0-9a-z]+){0,9}/.exec(value) ?? [];
  return word && !/^(\S?\d|\s\d{3}\b|\r?\n[> ]*\d|[_.-][a-z])/.test(value.slice(word.length)) ? word : value;
}

/** The game's own parameters, by their names in lower case. */
function parametersIn(text: string): Map<string, string> {
  // Mail breaks long lines, and may quote them.
  const joined = text.replace(/\r?\n[> ]*(?=[\w-]{0,40}[&=])/g, '');
  // One of ours may hold the rest, if their & was encoded. What another parameter holds is not ours.
  const pairs = unwrapped(`&${joined.match(PAIR)?.join('&') ?? ''}`).match(PAIR) ?? [];
  const given = new URLSearchParams(pairs.join('&'));
  return new Map([...given].map(([name, value]) => [name.toLowerCase(), value.trim()]));
}

function readParameters(given: Map<string, string>): Link {
  const values: Partial<Record<Parameter, string>> = {};
  for (const parameter of PARAMETERS) {
    const text = given.get(parameter);
    if (text === undefined) continue;
    values[parameter] = withoutSentence(text.toLowerCase());
    if (ALLOWED[parameter](values[parameter])) continue;
    const value = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
    return { opens: 'title', problem: { code: 'bad-value', parameter, value } };
  }
  if (values.screen) return { opens: 'lab' };
  const trial = TRIALS.find(({ id }) => id === values.trial);
  if (trial) return { opens: 'run', stage: trial.stage, mode: 'trial', trial: trial.id };
  const stage = STAGES.find((name) => name === values.stage);
  const mode = LINKED_MODES.find((name) => name === values.mode) ?? 'arcade';
  if (mode === 'trial') return { opens: 'title', problem: { code: 'no-trial' } };
  if (!stage) return { opens: 'title' };
  const seed = values.seed && mode !== 'lesson' ? Number(values.seed) : undefined;
  return { opens: 'run', stage, mode, seed };
}

/**
 * Reads `location.href`, or any text that holds links or bare replays. Letter case and unknown
 * parameters do not matter. Text with no link opens the title, with no problem.
 */
export function findLink(text: string): Link {
  if (text.length > LONGEST_MESSAGE) return { opens: 'title', problem: { code: 'too-long' } };
  const replays = findReplays(text);
  if (replays.length > 0) return { opens: 'challenge', replays };
  const given = parametersIn(unescaped(text));
  return readParameters(given.size > 0 ? given : parametersIn(unwrapped(text)));
}
