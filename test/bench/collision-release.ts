/** The collision library as it was first released, taken from git, so that a run can show any slowing. */

import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const RELEASE = 'fb24e5a';

async function load() {
  const folder = mkdtempSync(join(tmpdir(), 'near-miss-release-'));
  try {
    const archive = execFileSync('git', ['archive', `${RELEASE}:src/collision`], { stdio: 'pipe' });
    execFileSync('tar', ['-x', '-C', folder], { input: archive });
    writeFileSync(join(folder, 'package.json'), '{"type": "module"}');
    return await import(pathToFileURL(join(folder, 'index.ts')).href);
  } catch (error) {
    console.error(`Leaving out release 1.0, as commit ${RELEASE} could not be read: ${error.message}`);
    return undefined;
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** `undefined` in a checkout without that commit. */
export const release = await load();
