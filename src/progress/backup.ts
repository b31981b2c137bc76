/** The save as a file: what Back up writes, and how Restore reads one and merges it in. */

import { mergeSaves, sameRun } from './records.ts';
import { readSave, type Save, type Unfinished } from './save.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export const MOST_BACKUP_BYTES = 5_000_000;

/** Why a file cannot be restored, as the player is told it. */
export const BACKUP_PROBLEMS = {
  large: 'That file is over 5 MB, so it is not a save.',
  foreign: 'That file is not a Near Miss save.',
  damaged: 'That file is a save, but it is cut short or damaged.',
  newer: 'That save is from a newer version of the game. Update, then try again.',
} as const;

export function backupText(save: Save): string {
  return `${JSON.stringify(save, undefined, 2)}\n`;
}

/** A mail program may add lines before and after the save, and break its long ones. No value holds a line break. */
function withoutWrapping(text: string): string {
  return text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/[\r\n]\s*/g, '');
}

export function readBackup(text: string): Save | 'foreign' | 'damaged' | 'newer' {
  // Plenty of other JSON has a `version` beside other things, and must not be called a newer save.
  const looksLikeSave =
    /"(settings|records)"|\{\s*"version":\s*\d+\s*\}/.test(text) && text.includes('"version"');
  return looksLikeSave ? readSave(withoutWrapping(text)) : 'foreign';
}

/** A setting that the player has changed here stays. The others come from the backup. */
function mergeSettings(ours: Settings, backup: Settings): Settings {
  const changed = Object.entries(ours).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULT_SETTINGS[name as keyof Settings]),
  );
  return { ...backup, ...Object.fromEntries(changed) };
}

/** Whether a run that waits in the backup has got at least as far here, and waits or has ended. */
function isBehind({ unfinished, records }: Save, run: Unfinished): boolean {
  const { arcade, classic, daily } = records[run.stage];
  const waiting = unfinished.filter((other) => sameRun(other, run));
  const copies = waiting.length > 0 ? waiting : [...arcade, ...classic, ...daily];
  return copies.some((other) => sameRun(other, run) && other.score >= run.score);
}

/** `save`, with all that the backup adds to it. Of two copies of a waiting run, the further one stays. */
export function withBackup(save: Save, backup: Save): Save {
  const further = backup.unfinished.filter((run) => !isBehind(save, run));
  const ours = save.unfinished.filter((run) => !further.some((other) => sameRun(other, run)));
  const settings = mergeSettings(save.settings, backup.settings);
  return mergeSaves({ ...save, settings, unfinished: [...ours, ...further] }, backup);
}
