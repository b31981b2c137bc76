/** Names a control as the device in the player's hands does. */

import type { Control } from '../game/buttons.ts';
import { keyName, keysFor } from '../handheld/input/keys.ts';
import { t } from '../words/index.ts';
import type { App } from './app.ts';

type Named = Extract<Control, 'fire' | 'start' | 'back'>;

export function nameOf({ handheld, store }: App, control: Named): string {
  const device = handheld.device();
  if (device !== 'keyboard') return t(`hint.${device}.${control}`);
  return keyName(keysFor(store.get().settings.keys, control)[0] ?? '');
}
