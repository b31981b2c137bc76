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

/** 64-bit FNV-1a in base 36, for where two texts must not meet by chance. */
export function hashWide(text: string): string {
  let hash = 0xcbf29ce484222325n;
  for (let i = 0; i < text.length; i++) {
    hash = BigInt.asUintN(64, (hash ^ BigInt(text.charCodeAt(i))) * 0x100000001b3n);
  }
  return hash.toString(36).padStart(13, '0');
}
