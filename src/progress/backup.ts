/** The save as a file: what Back up writes, and how Restore reads one and merges it in. */

import * as v from 'valibot';
import { uncheckedBoards } from './boards.ts';
import { restoreDrafts } from './drafts.ts';
import { mergeSaves } from './merge.ts';
import { readSave, type Save } from './save.ts';
import { DEFAULT_SETTINGS, type Settings } from './settings.ts';

export const MOST_BACKUP_BYTES = 5_000_000;

/** Plenty of other JSON has a `version` beside other things, and must not be called a newer save. */
const AnySave = v.union([
  v.object({ version: v.number(), settings: v.unknown() }),
  v.object({ version: v.number(), records: v.unknown() }),
  v.strictObject({ version: v.number() }),
]);

export function backupText(save: Save): string {
  return `${JSON.stringify(save, undefined, 2)}\n`;
}

/** A mail program may add lines before and after the save, and break its long ones. No value holds a line break. */
function withoutWrapping(text: string): string {
  return text.slice(text.indexOf('{'), text.lastIndexOf('}') + 1).replace(/[\r\n]\s*/g, '');
}

/** Every version is written with these keys first. They tell a save that cannot be parsed from a chat with braces in it. */
export const beginsAsSave = (text: string): boolean => /\{\s*"version":\s*\d+,\s*"settings":/.test(text);

export function readBackup(text: string): Save | 'foreign' | 'damaged' | 'newer' {
  if (!text.includes('{')) return 'foreign';
  const json = withoutWrapping(text);
  const parsed = v.safeParse(v.pipe(v.string(), v.parseJson()), json);
  return parsed.success && !v.is(AnySave, parsed.output) ? 'foreign' : readSave(json);
}

/** A setting that the player has changed here stays. The others come from the backup. */
function mergeSettings(ours: Settings, backup: Settings): Settings {
  const changed = Object.entries(ours).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(DEFAULT_SETTINGS[name as keyof Settings]),
  );
  return { ...backup, ...Object.fromEntries(changed) };
}

export function withBackup(save: Save, backup: Save): Save {
  return {
    ...mergeSaves(save, { ...backup, boards: uncheckedBoards(backup.boards) }),
    drafts: restoreDrafts(save.drafts, backup.drafts),
    settings: mergeSettings(save.settings, backup.settings),
  };
}
