/** Hands a line to the share sheet, or else to the clipboard. */

const LONGEST_WAIT = 1500;

/**
 * Resolves once the browser will count what follows as the player's own act. The on-screen
 * buttons act as a finger lands, but a browser grants that only as it lifts.
 */
export function afterGesture(): Promise<void> {
  if (navigator.userActivation?.isActive !== false) return Promise.resolve();
  return new Promise((resolve) => {
    addEventListener('pointerup', () => resolve(), {
      once: true,
      capture: true,
      signal: AbortSignal.timeout(LONGEST_WAIT),
    });
    setTimeout(resolve, LONGEST_WAIT);
  });
}

export async function share(
  line: string,
  url: string,
): Promise<'shared' | 'cancelled' | 'copied' | 'refused'> {
  await afterGesture();
  try {
    await navigator.share({ text: line, url });
    return 'shared';
  } catch (error) {
    if (error instanceof DOMException && error.name === 'AbortError') return 'cancelled';
  }
  try {
    await navigator.clipboard.writeText(`${line} ${url}`);
    return 'copied';
  } catch {
    return 'refused';
  }
}
