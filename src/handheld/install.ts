/** Offers to put the game on the home screen, and once it is there asks the browser to keep its saves. */

/** Chromium's `beforeinstallprompt`, which the DOM's types lack. */
interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

export interface Installer {
  /** `prompt` where the browser has a dialog, `ios` where the player must use Share, else undefined. */
  offer(): 'prompt' | 'ios' | undefined;
  /** Opens the browser's dialog. Browsers allow it only just after a key press or a tap. */
  prompt(): Promise<void>;
  /** Whether it was opened from an iOS home screen, where the game has a save apart from Safari's. */
  isIosApp(): boolean;
}

function isIos(): boolean {
  const { userAgent, maxTouchPoints } = navigator;
  // An iPad calls itself a Macintosh.
  return /iPhone|iPad|iPod/.test(userAgent) || (userAgent.includes('Macintosh') && maxTouchPoints > 1);
}

function isIosApp(): boolean {
  return 'standalone' in navigator && navigator.standalone === true;
}

function askToKeepSaves(): void {
  // A refusal changes nothing: the saves stay until the device runs short of space.
  navigator.storage?.persist?.().catch(() => {});
}

export function createInstaller(): Installer {
  let installed = isIosApp() || matchMedia('(display-mode: standalone)').matches;
  let dialog: InstallPrompt | undefined;

  addEventListener('beforeinstallprompt', (event) => {
    // The browser's own banner would cover the controls.
    event.preventDefault();
    dialog = event as InstallPrompt;
  });
  addEventListener('appinstalled', () => {
    installed = true;
    askToKeepSaves();
  });
  if (installed) askToKeepSaves();

  return {
    isIosApp,
    offer() {
      if (installed) return undefined;
      if (dialog) return 'prompt';
      return isIos() ? 'ios' : undefined;
    },
    async prompt() {
      const shown = dialog;
      if (!shown) return;
      try {
        await shown.prompt();
      } catch {
        // The browser wanted a key or a tap and got a gamepad button, so the offer stands.
        return;
      }
      // A dialog opens once. If the player declined, the browser may already have sent another.
      if (dialog === shown) dialog = undefined;
    },
  };
}
