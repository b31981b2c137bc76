/** A board as the player sees it: their own runs, their rivals' and a trial's bots', and whom they race. */

import { hasOneLife, type RunOptions } from '../game/index.ts';
import { decodeReplay, runId } from '../replay/index.ts';
import { recordsOn } from './bests.ts';
import { bestOwnRuns, boardOf, isReceived, readReplay, withBoard } from './boards.ts';
import { isRanked, isSlowed, slotOf } from './ranking.ts';
import { listOf } from './records.ts';
import type { Board, Entry, OwnRun, Rival, Save } from './save.ts';
import { trialOf, trialStanding } from './trials.ts';

/** A row of a board, or any other run that can be raced or watched. */
export interface Racer extends Omit<Rival, 'id' | 'beaten' | 'replay'> {
  readonly who: 'you' | 'rival' | 'bot';
  /** Its place on the board, which a better run by the same hand takes over. */
  readonly slot: string;
  /** Absent if it gave way to full storage, or is a bot's that gold has yet to open. */
  readonly replay?: string;
  /** Of the player's own run. */
  readonly entry?: Entry;
  /** Of a bot, from 1. */
  readonly level?: number;
}

type Result = Pick<Racer, 'cleared' | 'score' | 'speed'>;

/** Positive if `a` beats `b`, whatever their speeds. */
export function leadOf(a: Result, b: Result): number {
  return Number(a.cleared) - Number(b.cleared) || a.score - b.score;
}

export function ownRacer(entry: Entry, cleared: boolean): Racer {
  const { score, speed, replay } = entry;
  return { who: 'you', slot: isSlowed(entry) ? 'you, slowed' : 'you', score, speed, cleared, replay, entry };
}

export function rivalRacer(rival: Rival): Racer {
  return { ...rival, who: 'rival', slot: slotOf(rival) };
}

export function ownRuns(save: Save, options: RunOptions): OwnRun[] {
  if (!isRanked(options)) return [];
  const whole = recordsOn(save, options).filter((entry) => !entry.continued && listOf(entry) !== 'old');
  const finishes = whole.map((entry) => ({ ...entry, cleared: hasOneLife(options) }));
  return bestOwnRuns([...(boardOf(save, options)?.own ?? []), ...finishes]);
}

/** The player's best run that can be raced, watched or sent: one at full speed, if there is one. */
export function ownGhost(save: Save, options: RunOptions): Racer | undefined {
  const run = ownRuns(save, options).find(({ replay }) => replay);
  return run && ownRacer(run, run.cleared);
}

function botsOf(save: Save, options: RunOptions): Racer[] {
  const trial = trialOf(options);
  const open = trial && trialStanding(save, trial).botsOpen;
  return (trial?.bots ?? []).map((replay, i) => ({
    who: 'bot',
    slot: `bot ${i + 1}`,
    level: i + 1,
    score: decodeReplay(replay).score,
    cleared: true,
    replay: open ? replay : undefined,
  }));
}

function idOf(replay: string | undefined): string | undefined {
  const read = readReplay(replay);
  return read && runId(read);
}

/** Whether one of the player's `own` runs ranks with `run`, and is as good. */
export function hasMatched(own: readonly OwnRun[], run: Result): boolean {
  return own.some((mine) => isSlowed(mine) === isSlowed(run) && leadOf(mine, run) >= 0);
}

/** A friend's board may bring the player's own run back: under their `name`, or with none as the very same buttons. */
export function isEcho(rival: Rival, own: readonly OwnRun[], name: string | undefined): boolean {
  if (rival.name) return rival.name === name && hasMatched(own, rival);
  return own.some(({ score, replay }) => score === rival.score && idOf(replay) === rival.id);
}

/** Best first, with slowed runs apart and below. The player comes first among equals. */
export function racersOn(save: Save, options: RunOptions): Racer[] {
  if (!isRanked(options)) return [];
  const runs = ownRuns(save, options);
  const own = runs
    .map((run) => ownRacer(run, run.cleared))
    .filter(({ slot }, i, all) => all.findIndex((other) => other.slot === slot) === i);
  const rivals = (boardOf(save, options)?.rivals ?? []).filter(
    (run) => !isEcho(run, runs, save.settings.name),
  );
  return [...own, ...rivals.map(rivalRacer), ...botsOf(save, options)].sort(
    (a, b) => Number(isSlowed(a)) - Number(isSlowed(b)) || leadOf(b, a),
  );
}

/** The nearest rival at full speed whom the player has yet to match. */
export function nextRival(racers: readonly Racer[]): Racer | undefined {
  const rivals = racers.filter((racer) => racer.who !== 'bot' && !isSlowed(racer));
  const place = rivals.findIndex(({ who }) => who === 'you');
  return place < 0 ? rivals.at(-1) : rivals[place - 1];
}

/** The row that shows `run`, which may by now be under a name, or the player's own. */
export function rowOf(racers: readonly Racer[], run: Racer): Racer | undefined {
  const isAlike = (replay?: string): boolean => replay === run.replay || idOf(replay) === idOf(run.replay);
  const alike = racers.filter(({ score, replay }) => score === run.score && isAlike(replay));
  return alike.find(({ slot }) => slot === run.slot) ?? alike[0];
}

function ownRow(racers: readonly Racer[]): Racer | undefined {
  return racers.find((racer) => racer.who === 'you' && !isSlowed(racer));
}

/** Where there is no board, the player races their own best anyway. */
export function withChoice(save: Save, options: RunOptions, { who, slot }: Racer, now: string): Save {
  if (!isRanked(options) || (who === 'you' && !boardOf(save, options))) return save;
  const best = ownRow(racersOn(save, options))?.score ?? 0;
  return withBoard(save, options, now, { choice: { slot, made: now, best } });
}

/** A choice holds until the player sets a new best that beats it, or the first link raced would stay the ghost. */
function chosenRow(racers: readonly Racer[], choice: Board['choice']): Racer | undefined {
  const [chosen, best] = [racers.find(({ slot }) => slot === choice?.slot), ownRow(racers)];
  const isBeaten = chosen && best && best.score !== choice?.best && leadOf(best, chosen) > 0;
  return isBeaten ? undefined : chosen;
}

/** The row that the player chose; else the next rival above them; else their own best. */
export function usualGhost(save: Save, options: RunOptions): Racer | undefined {
  const racers = racersOn(save, options);
  const wanted = chosenRow(racers, boardOf(save, options)?.choice) ?? nextRival(racers);
  return wanted?.replay ? wanted : ownGhost(save, options);
}

export interface Contest {
  readonly options: RunOptions;
  readonly racers: readonly Racer[];
  /** The next rival above the player, if there is one. */
  readonly ahead?: Racer;
}

function contestOn(save: Save, board: Board): Contest[] {
  const options = readReplay(board.course)?.options;
  if (!options) return [];
  const racers = racersOn(save, options);
  return [{ options, racers, ahead: nextRival(racers) }];
}

export const rivalsIn = ({ racers }: Contest): Racer[] => racers.filter(({ who }) => who === 'rival');

/** The courses that have rivals: first those where someone is ahead, and of those the liveliest. */
export function contestsOf(save: Save): Contest[] {
  return Object.values(save.boards)
    .flatMap((board) => contestOn(save, board))
    .filter((contest) => rivalsIn(contest).length > 0)
    .sort((a, b) => Number(!a.ahead) - Number(!b.ahead));
}

/** The made courses that came by a link, the liveliest first. */
export function receivedOf(save: Save): Contest[] {
  return Object.entries(save.boards).flatMap(([key, board]) =>
    isReceived(key, board) ? contestOn(save, board) : [],
  );
}

/** The run with this replay: a row of the board if it still is one, and otherwise as its text tells of it. */
export function racerWith(save: Save, options: RunOptions, replay: string | undefined): Racer | undefined {
  const read = readReplay(replay);
  if (!replay || !read) return undefined;
  const own = recordsOn(save, options).find((entry) => entry.replay === replay);
  const { name, score, speed } = read;
  const rival = rivalRacer({ id: runId(read), name, score, speed, cleared: false, replay });
  return (
    racersOn(save, options).find((racer) => racer.replay === replay) ?? (own ? ownRacer(own, false) : rival)
  );
}
