/** Names a control as the device in the player's hands does. */

import type { Control } from '../game/buttons.ts';
import { keyName, keysFor } from '../handheld/input/keys.ts';
import type { App } from './app.ts';

type Named = Extract<Control, 'fire' | 'start' | 'back'>;

const NAMES: Record<'touch' | 'gamepad', Record<Named, string>> = {
  touch: { fire: 'FIRE', start: 'START', back: 'BACK' },
  gamepad: { fire: 'A', start: 'START', back: 'B' },
};

export function nameOf({ handheld, store }: App, control: Named): string {
  const device = handheld.device();
  if (device !== 'keyboard') return NAMES[device][control];
  return keyName(keysFor(store.get().settings.keys, control)[0] ?? '');
}
