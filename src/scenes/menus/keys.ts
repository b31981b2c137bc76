/** Remapping the keyboard. */

import { type App, changeSettings, notify } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import { CONTROLS, type Control } from '../../game/buttons.ts';
import { keyName, keysFor, remap } from '../../handheld/input/keys.ts';
import { type Row, row } from '../../views/menu.ts';
import { addPage, pageLayout } from '../../views/page.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

export class KeysScreen extends MenuScreen<'keys'> {
  protected override readonly staysCurrent = false;
  private awaited?: { readonly control: Control; readonly cancel: () => void };

  constructor(app: App) {
    super('keys', app);
  }

  protected build(): Menu {
    this.onClose(() => this.stopWaiting());
    addPage(this, t('keys.heading'));
    const reset = row('keys.reset', () => changeSettings(this.app, { keys: {} }), {
      note: t('keys.reset.note'),
    });
    return {
      name: t('keys.heading'),
      ...pageLayout(20),
      rows: () => [...CONTROLS.map((control) => this.row(control)), reset],
    };
  }

  /** While a key is awaited, only the shell and a gamepad get here. Any of their buttons ends the wait. */
  override press(control: Control, repeat: boolean): void {
    if (this.awaited) this.act('back', () => this.stopWaiting());
    else super.press(control, repeat);
  }

  private row(control: Control): Row {
    const named = { id: control, label: t(`keys.${control}`) };
    const onKeyboard = this.app.handheld.device() === 'keyboard';
    const cancel = onKeyboard ? keyName('Escape') : nameOf(this.app, 'back');
    if (this.awaited?.control === control)
      return { ...named, value: t('keys.press'), note: t('keys.cancel', { cancel }) };
    const value = keysFor(this.app.store.get().settings.keys, control).map(keyName).join(', ');
    return {
      ...named,
      value,
      note: t(onKeyboard ? 'keys.note' : 'keys.noKeyboard'),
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
      else notify(app, t('keys.reserved'));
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
