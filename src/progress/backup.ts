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

/** A run that waits in the backup may be waiting here too, or have been played to its end since. */
function isKnown({ unfinished, records }: Save, run: Unfinished): boolean {
  const { arcade, classic, daily } = records[run.stage];
  return [...unfinished, ...arcade, ...classic, ...daily].some((other) => sameRun(other, run));
}

/** `save`, with all that the backup adds to it. */
export function withBackup(save: Save, backup: Save): Save {
  const unfinished = [...save.unfinished, ...backup.unfinished.filter((run) => !isKnown(save, run))];
  return mergeSaves({ ...save, unfinished, settings: mergeSettings(save.settings, backup.settings) }, backup);
}
