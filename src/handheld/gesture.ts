/** Browsers open a share sheet, the clipboard or a file only as the player's own act. */

let touching = false;
let waiting: (() => void)[] = [];

/** Call once, before the first touch. */
export function watchGestures(): void {
  const follow = ({ type, pointerType }: PointerEvent): void => {
    touching = type === 'pointerdown' && pointerType !== 'mouse';
    if (touching) return;
    for (const resolve of waiting) resolve();
    waiting = [];
  };
  for (const type of ['pointerdown', 'pointerup', 'pointercancel'] as const) {
    addEventListener(type, follow, { capture: true });
  }
}

/** The on-screen buttons act as a finger lands, but a browser counts the tap only as it lifts. */
export function afterGesture(): Promise<void> {
  return touching ? new Promise((resolve) => waiting.push(resolve)) : Promise.resolve();
}
