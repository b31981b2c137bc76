/** Back up and Restore: the save goes out as a file, and a file is merged into the save. */

import { pickFile, saveFile } from '../handheld/share.ts';
import {
  BACKUP_PROBLEMS,
  backupText,
  MOST_BACKUP_BYTES,
  readBackup,
  withBackup,
} from '../progress/backup.ts';
import { type App, changeSettings, notify } from './app.ts';
import { localDay } from './record-words.ts';
import { now } from './session.ts';

export async function backUp(app: App): Promise<void> {
  const name = `near-miss-${localDay(now())}.json`;
  app.store.refresh();
  await saveFile(name, backupText(app.store.get()));
  notify(app, `Your browser is saving ${name}.`);
}

/** Unlike `file.text()`, a `FileReader` obeys a byte order mark, so it also reads an editor's UTF-16. */
function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : undefined);
    reader.readAsText(file);
  });
}

/** Returns what to tell the player. */
async function restoreFrom(app: App, file: File): Promise<string> {
  if (file.size > MOST_BACKUP_BYTES) return BACKUP_PROBLEMS.large;
  const text = await textOf(file);
  if (text === undefined) return 'The browser could not read that file.';
  const backup = readBackup(text);
  if (typeof backup === 'string') return BACKUP_PROBLEMS[backup];
  app.store.update((save) => withBackup(save, backup));
  // The backup may have brought settings, which this puts into effect.
  changeSettings(app, {});
  if (app.store.blocked()) return 'Restored for now, but the game cannot save.';
  return 'Restored. The backup is merged with what was here.';
}

export async function restore(app: App): Promise<void> {
  const file = await pickFile();
  if (file === 'refused') notify(app, 'The browser opens a file only after a key press or a tap.');
  else if (file) notify(app, await restoreFrom(app, file));
}
