/** The game's links: read from the address or from pasted text, written, and cleared from the address. */

import { TRIALS } from '../game/index.ts';
import { MAX_SEED, MODES, type RunOptions, STAGES } from '../game/run.ts';
import { findReplay, unescapeLink, unwrapLink } from '../replay/index.ts';

export type Link =
  | { readonly opens: 'title'; readonly problem?: string }
  | { readonly opens: 'lab' }
  /** An Arcade or Classic run with no seed gets a random one. */
  | ({ readonly opens: 'run' } & RunOptions)
  /** The replay is not checked yet: `decodeReplay` says what is wrong with it. */
  | { readonly opens: 'challenge'; readonly replays: readonly string[] };

const LONGEST_SHOWN = 16;
/** Far more than any link has. Nothing beyond them is read. */
const MOST_PAIRS = 1000;

const among = (names: readonly string[]) => (value: string) => names.includes(value);

/** For each parameter, what it may be, in words and as a test. */
const PARAMETERS: Record<string, [string, (value: string) => boolean]> = {
  stage: [STAGES.join(' or '), among(STAGES)],
  mode: ['arcade, classic or lesson', among(['arcade', 'classic', 'trial', 'lesson'])],
  seed: [`a whole number from 0 to ${MAX_SEED}`, (value) => /^\d+$/.test(value) && Number(value) <= MAX_SEED],
  trial: ['a trial in this version of the game', among(TRIALS.map(({ id }) => id))],
  screen: ['lab', among(['lab'])],
};

/** A value without the sentence that goes on after it. What could be more of a number stays: 4.2 is not 4. */
function withoutSentence(value: string): string {
  const [, word, rest = ''] = /^([0-9a-z]+(?:-[0-9a-z]+)*)(.*)/s.exec(value) ?? [];
  return word && !/^(\S?\d|\s\d{3}\b|\r?\n[> ]*\d|[_.-][a-z])/.test(rest) ? word : value;
}

/** A tracker may add its own parameters after a second question mark. */
const pairsIn = (text: string): string[] =>
  text.split(/(?=[?&#])/, MOST_PAIRS).filter((pair) => /^[?&]/.test(pair));

const OURS = new RegExp(`^.(${Object.keys(PARAMETERS).join('|')})=`, 'i');

/** The game's own parameters, by their names in lower case. */
function parametersIn(text: string): Map<string, string> {
  // Mail breaks long lines, and may quote them.
  const joined = text.replace(/\r?\n[> ]*(?=[\w-]{0,40}[&=])/g, '');
  // One of ours may hold the rest, if their & was encoded. What another parameter holds is not ours.
  const pairs = pairsIn(joined)
    .map(unwrapLink)
    .filter((pair) => OURS.test(pair))
    .flatMap(pairsIn);
  const given = new URLSearchParams(pairs.map((pair) => pair.slice(1)).join('&'));
  return new Map([...given].map(([name, value]) => [name.toLowerCase(), value.trim()]));
}

function readParameters(given: Map<string, string>): Link {
  const values: Record<string, string | undefined> = {};
  for (const [name, [wanted, allows]] of Object.entries(PARAMETERS)) {
    const value = given.get(name);
    if (value === undefined) continue;
    values[name] = withoutSentence(value.toLowerCase());
    if (allows(values[name])) continue;
    const shown = value.length > LONGEST_SHOWN ? `${value.slice(0, LONGEST_SHOWN)}…` : value;
    return { opens: 'title', problem: `The link's ${name} "${shown}" is not ${wanted}.` };
  }
  if (values.screen) return { opens: 'lab' };
  const trial = TRIALS.find(({ id }) => id === values.trial);
  if (trial) return { opens: 'run', stage: trial.stage, mode: 'trial', trial: trial.id };
  const stage = STAGES.find((name) => name === values.stage);
  const mode = MODES.find((name) => name === values.mode) ?? 'arcade';
  if (mode === 'trial') return { opens: 'title', problem: `The link's mode "trial" names no trial.` };
  if (!stage) return { opens: 'title' };
  return {
    opens: 'run',
    stage,
    mode,
    seed: values.seed && mode !== 'lesson' ? Number(values.seed) : undefined,
  };
}

/**
 * Reads `location.href`, or any text that holds a link or a bare replay. Letter case and unknown
 * parameters do not matter. Text with no link opens the title, with no problem.
 */
export function findLink(text: string): Link {
  const replay = findReplay(text);
  if (replay !== undefined) return { opens: 'challenge', replays: [replay] };
  const given = parametersIn(unescapeLink(text));
  return readParameters(given.size > 0 ? given : parametersIn(unwrapLink(text)));
}

/** Hears a link that reaches the open page: put in the address bar with no reload, or pasted with the keyboard. */
export function onLink(listener: (link: Link) => void): void {
  function hear(text: string): void {
    const link = findLink(text);
    if (link.opens !== 'title' || link.problem) listener(link);
  }
  addEventListener('hashchange', ({ newURL }) => hear(newURL));
  addEventListener('paste', ({ clipboardData }) => hear(clipboardData?.getData('text') ?? ''));
}

/** Takes the link out of the address and the history, so that a reload does not follow it again. */
export function clearLink(): void {
  history.replaceState(null, '', location.href.replace(/[?#].*/, ''));
}

/** The link that starts this course from its beginning, on the page at `address`. */
export function linkTo(address: string, { stage, mode, seed, trial }: RunOptions): string {
  if (mode === 'trial') return new URL(`?trial=${trial}`, address).href;
  const ending = mode === 'lesson' || seed === undefined ? '' : `&seed=${seed}`;
  return new URL(`?stage=${stage}&mode=${mode}${ending}`, address).href;
}

/** The link that opens this replay's card, on the page at `address`. */
export function replayLink(address: string, replay: string): string {
  return `${address.replace(/[?#].*/, '')}#replay=${replay}`;
}
