/** Remapping the keyboard. */

import Phaser from 'phaser';
import { type App, changeSettings, notify } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { capitalised } from '../../app/stage-facts.ts';
import { CONTROLS, type Control } from '../../game/buttons.ts';
import { keyName, keysFor, remap } from '../../handheld/input/keys.ts';
import type { Row } from '../../views/menu.ts';
import { addPage } from '../../views/page.ts';
import { type Menu, MenuScreen, pageLayout } from '../menu-screen.ts';

export class KeysScreen extends MenuScreen {
  private awaited?: { readonly control: Control; readonly cancel: () => void };

  constructor(app: App) {
    super('keys', app);
  }

  protected build(): Menu {
    this.cursor = 0;
    this.events.once(Phaser.Scenes.Events.SHUTDOWN, () => this.stopWaiting());
    addPage(this, 'Keys');
    const reset: Row = {
      label: 'Reset to defaults',
      note: 'Every button gets its first keys back.',
      choose: () => changeSettings(this.app, { keys: {} }),
    };
    return {
      name: 'Keys',
      ...pageLayout(20),
      rows: () => [...CONTROLS.map((control) => this.row(control)), reset],
      back: ['Settings', () => this.go('settings')],
    };
  }

  /** While a key is awaited, only the shell and a gamepad get here. Any of their buttons ends the wait. */
  override press(control: Control, repeat: boolean): void {
    if (this.awaited) this.act('back', () => this.stopWaiting());
    else super.press(control, repeat);
  }

  private row(control: Control): Row {
    const label = capitalised(control);
    const onKeyboard = this.app.handheld.device() === 'keyboard';
    const cancel = onKeyboard ? 'Escape' : nameOf(this.app, 'back');
    if (this.awaited?.control === control)
      return { label, value: 'Press a key…', note: `${cancel} leaves it as it is.` };
    const value = keysFor(this.app.store.get().settings.keys, control).map(keyName).join(', ');
    return {
      label,
      value,
      note: onKeyboard
        ? 'Choose a button, then press its new key.'
        : 'With a keyboard: choose a button, then press its new key.',
      choose: () => this.waitFor(control),
    };
  }

  private waitFor(control: Control): void {
    const { app } = this;
    this.stopWaiting();
    const take = (code: string | undefined): void => {
      this.stopWaiting();
      if (code === undefined) return;
      const keys = remap(app.store.get().settings.keys, control, code);
      if (keys) changeSettings(app, { keys });
      else notify(app, 'That key is reserved.');
    };
    this.awaited = {
      control,
      cancel: app.handheld.captureKey((code) => this.act('confirm', () => take(code))),
    };
  }

  private stopWaiting(): void {
    this.awaited?.cancel();
    this.awaited = undefined;
  }
}
