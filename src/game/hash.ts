/** Fingerprints: of a run's whole state, to show that two runs are the same, and of any text. */

/** 32-bit FNV-1a, which any one changed character alters. A replay's checksum is this, so it never changes. */
export function hashText(text: string): number {
  let hash = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
  return hash >>> 0;
}

/** The hash of the run as JSON. */
export function hashRun(run: object): number {
  return hashText(JSON.stringify(run));
}
