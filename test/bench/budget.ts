/** What the built site weighs, and what it may weigh. */

import { readdirSync, readFileSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { LANGUAGE_CODES } from '../../src/words/languages.ts';

/** Gzipped kB, of 1,000 bytes. */
export const BUDGET_KB = { title: 210, titleGoal: 180, site: 400 };

/** Names that survive minifying in Phaser's Arcade and Matter physics. */
const PHYSICS = ['overlapBias', 'frictionAir'];

/** The paths of all files under `root`. */
export function siteFiles(root) {
  const paths = readdirSync(root, { recursive: true }).map((name) => join(root, name));
  return paths.filter((path) => statSync(path).isFile());
}

/** The page, the script and CSS that it names, and the largest language. The other parts load after the title. */
export function titleFiles(root) {
  const page = join(root, 'index.html');
  const named = readFileSync(page, 'utf8').matchAll(/\b(?:src|href)="([^"]+\.(?:js|css))"/g);
  const languages = siteFiles(root)
    .filter((file) => LANGUAGE_CODES.some((code) => basename(file).startsWith(`${code}-`)))
    .sort((a, b) => gzippedKb([b]) - gzippedKb([a]));
  return [page, ...new Set([...named].map(([, name]) => join(root, name))), ...languages.slice(0, 1)];
}

export function gzippedKb(files) {
  return files.reduce((sum, file) => sum + gzipSync(readFileSync(file)).length, 0) / 1000;
}

/** One sentence for each way in which the site at `root` breaks a budget. */
export function faultsOf(root) {
  const files = siteFiles(root);
  const [title, site] = [titleFiles(root), files].map(gzippedKb);
  const withPhysics = files.filter((file) => PHYSICS.some((name) => readFileSync(file).includes(name)));
  return [
    ...(title > BUDGET_KB.title ? [`The title is over its budget of ${BUDGET_KB.title} kB.`] : []),
    ...(site >= BUDGET_KB.site ? [`The site is not under its budget of ${BUDGET_KB.site} kB.`] : []),
    ...withPhysics.map((file) => `${file} holds a physics engine.`),
  ];
}
