/** The settings, reached from the title or from a pause. */

import { type App, changeSettings } from '../../app/app.ts';
import { backUp, restore } from '../../app/backup.ts';
import { askName } from '../../app/sharing.ts';
import { PALETTE_NAMES } from '../../art/palette.ts';
import { clamp, wrap } from '../../game/integers.ts';
import { keyName } from '../../handheld/input/keys.ts';
import { MAX_VOLUME, MOTIONS, type Settings, SPEEDS } from '../../progress/settings.ts';
import { inGrid, type Row, row } from '../../views/menu.ts';
import { addPage, BODY, pageLayout } from '../../views/page.ts';
import { t } from '../../words/index.ts';
import { LANGUAGE_CODES, LANGUAGES } from '../../words/languages.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const TOP = 4;
const PITCH = 13;
const BOTH = [false, true];

type Listed = Exclude<keyof Settings, 'keys' | 'name' | 'stage' | 'installShown'>;

function nameOfLanguage(setting: string): string {
  const code = LANGUAGE_CODES.find((each) => each === setting);
  return code ? LANGUAGES[code].name : t('value.system');
}

export class SettingsScreen extends MenuScreen<'settings'> {
  constructor(app: App) {
    super('settings', app);
  }

  protected build(): Menu {
    addPage(this, t('settings.heading'));
    return { name: t('settings.heading'), ...pageLayout(PITCH, TOP), rows: () => this.rows() };
  }

  private rows(): Row[] {
    const { app } = this;
    const onOrOff = (on: boolean): string => t(on ? 'value.on' : 'value.off');
    const mute = app.handheld.device() === 'keyboard' && {
      note: t('settings.muteKey', { key: keyName('KeyM') }),
    };
    const settings: Row[] = [
      { ...this.choice('muted', BOTH, (muted) => onOrOff(!muted)), ...mute },
      this.volume('effects'),
      this.volume('music'),
      this.choice('vibration', BOTH, onOrOff),
      this.choice('palette', PALETTE_NAMES, (name) => t(`value.${name}`)),
      this.choice('motion', MOTIONS, (name) => t(`value.${name}`)),
      this.choice('leftHanded', BOTH, (left) => t(left ? 'value.leftHanded' : 'value.rightHanded')),
      this.choice('ghosts', BOTH, (shown) => t(shown ? 'value.shown' : 'value.hidden')),
      this.choice('speed', SPEEDS, (speed) => t('value.speed', { speed })),
      this.choice('language', ['system', ...LANGUAGE_CODES], nameOfLanguage),
      row('settings.name', () => askName(app), {
        value: app.store.get().settings.name || '-',
        note: t('name.note'),
      }),
    ];
    const grid = {
      x: BODY.x + 5,
      y: BODY.y + TOP + settings.length * PITCH,
      columns: 3,
      width: 71,
      height: PITCH,
    };
    return [
      ...settings,
      ...inGrid(grid, [
        row('settings.keys', () => this.go('keys'), { note: t('settings.keys.note') }),
        row('settings.backUp', () => backUp(app), { note: t('settings.backUp.note') }),
        row('settings.restore', () => restore(app), { note: t('settings.restore.note') }),
      ]),
    ];
  }

  private setting(key: Listed, value: string, changed: (by: number) => unknown): Row {
    const adjust = (by: number): void => changeSettings(this.app, { [key]: changed(by) });
    return { id: key, label: t(`settings.${key}`), note: t(`settings.${key}.note`), value, adjust };
  }

  private choice<Key extends Listed>(
    key: Key,
    values: readonly Settings[Key][],
    labelOf: (value: Settings[Key]) => string,
  ): Row {
    const current = this.app.store.get().settings[key];
    return this.setting(
      key,
      labelOf(current),
      (by) => values[wrap(values.indexOf(current) + (by || 1), values.length)],
    );
  }

  /** A volume stops at its ends, so that turning it down never makes it loud. */
  private volume(key: 'effects' | 'music'): Row {
    const current = this.app.store.get().settings[key];
    return this.setting(key, `${current} / ${MAX_VOLUME}`, (by) => clamp(current + by, 0, MAX_VOLUME));
  }
}
