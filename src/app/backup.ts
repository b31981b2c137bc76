/** Back up and Restore: the save goes out as a file or as text, and one is merged into the save. */

import { copyText, pickFile, shareFile } from '../handheld/share.ts';
import { backupText, MOST_BACKUP_BYTES, readBackup, withBackup } from '../progress/backup.ts';
import { hasBoardsOf } from '../progress/boards.ts';
import type { Save } from '../progress/save.ts';
import { pushedOut } from '../progress/waiting.ts';
import { t } from '../words/index.ts';
import { type App, followSave, notify, today } from './app.ts';

export async function backUp(app: App): Promise<void> {
  const name = `near-miss-${today()}.json`;
  app.store.refresh();
  const outcome = await shareFile(
    new File([backupText(app.store.get())], name, { type: 'application/json' }),
  );
  if (outcome === 'saving') notify(app, t('backup.saving', { name }));
}

/** For an installed iOS app, which has storage of its own. */
export async function copySave(app: App): Promise<void> {
  app.store.refresh();
  if ((await copyText(JSON.stringify(app.store.get()))) === 'copied') notify(app, t('install.copied'));
}

export function restoreSave(app: App, backup: Save): void {
  const { store } = app;
  const waiting = [...store.get().unfinished, ...backup.unfinished];
  store.update((save) => withBackup(save, backup));
  followSave(app);
  const count = pushedOut(store.get(), waiting).length;
  notify(app, t(store.blocked() ? 'backup.restoredForNow' : 'backup.restored'));
  if (count > 0) notify(app, t('backup.pushedOut', { count }));
  if (!hasBoardsOf(store.get(), backup)) notify(app, t('save.boardsDropped'));
}

/** Unlike `file.text()`, a `FileReader` obeys a byte order mark, so it also reads an editor's UTF-16. */
function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === 'string' ? reader.result : undefined);
    reader.readAsText(file);
  });
}

async function saveIn(file: File): Promise<ReturnType<typeof readBackup> | 'large' | 'unreadable'> {
  if (file.size > MOST_BACKUP_BYTES) return 'large';
  const text = await textOf(file);
  return text === undefined ? 'unreadable' : readBackup(text);
}

export async function restore(app: App): Promise<void> {
  const file = await pickFile();
  const backup = file instanceof File ? await saveIn(file) : file;
  if (typeof backup === 'object') restoreSave(app, backup);
  else if (backup) notify(app, t(`backup.${backup}`, { megabytes: MOST_BACKUP_BYTES / 1e6 }));
}
