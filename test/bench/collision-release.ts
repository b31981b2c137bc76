/** Code as it was released, taken from git, so that a run can show any slowing or any changed answer. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Imports `src/<layer>/index.ts` as it was at the commit. */
export async function released(commit, layer) {
  const folder = mkdtempSync(join(tmpdir(), 'near-miss-release-'));
  try {
    const archive = execFileSync('git', ['archive', `${commit}:src`], { stdio: 'pipe', maxBuffer: 2 ** 26 });
    execFileSync('tar', ['-x', '-C', folder], { input: archive });
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    return await import(pathToFileURL(join(folder, layer, 'index.ts')).href);
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The collision library of release 1.0, or `undefined` in a checkout without that commit. */
export const release = await released('fb24e5a', 'collision').catch((error) => {
  console.error(`Leaving out release 1.0, as its commit could not be read: ${error.message}`);
});
