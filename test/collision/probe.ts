import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** Runs a file of this folder in a process of its own, with the engine's flags, and returns the JSON that it prints. */
export function probe(flags, file, ...args) {
  const path = fileURLToPath(new URL(file, import.meta.url));
  return JSON.parse(
    execFileSync(process.execPath, ['--import=tsx', ...flags, path, ...args], { encoding: 'utf8' }),
  );
}
