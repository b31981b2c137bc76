/** The settings, reached from the title or from a pause. */

import { type App, changeSettings } from '../../app/app.ts';
import { backUp, restore } from '../../app/backup.ts';
import { PALETTE_NAMES } from '../../art/palette.ts';
import { clamp, wrap } from '../../game/integers.ts';
import { keyName } from '../../handheld/input/keys.ts';
import { MAX_VOLUME, MOTIONS, type Settings, SPEEDS } from '../../progress/settings.ts';
import type { Row } from '../../views/menu.ts';
import { addPage, BODY } from '../../views/page.ts';
import { inGrid, type Menu, MenuScreen, pageLayout } from '../menu-screen.ts';

const TOP = 4;
const PITCH = 16;
const PALETTE_LABELS = { colour: 'Colour', lcd: 'Green LCD', contrast: 'High contrast' } as const;
const MOTION_LABELS = { system: 'As the system', reduced: 'Reduced', full: 'Full' } as const;

export class SettingsScreen extends MenuScreen {
  constructor(app: App) {
    super('settings', app);
  }

  protected build(): Menu {
    const paused = this.app.session?.ended === false;
    addPage(this, 'Settings');
    const back = (): void => {
      this.cursor = 0;
      this.go(paused ? 'pause' : 'title');
    };
    return {
      name: 'Settings',
      ...pageLayout(PITCH, TOP),
      rows: () => this.rows(),
      back: [paused ? 'Pause' : 'Title', back],
    };
  }

  private rows(): Row[] {
    const both = [false, true];
    const onKeyboard = this.app.handheld.device() === 'keyboard';
    const settings: Row[] = [
      {
        label: 'Sound',
        note: onKeyboard ? `${keyName('KeyM')} mutes at any time.` : 'All sound, on or off.',
        ...this.choice('muted', both, (muted) => (muted ? 'Off' : 'On')),
      },
      { label: 'Effects', note: 'The volume of the effects.', ...this.volume('effects') },
      { label: 'Music', note: 'The volume of the music.', ...this.volume('music') },
      {
        label: 'Vibration',
        note: 'For presses and hits, where the phone can.',
        ...this.choice('vibration', both, (on) => (on ? 'On' : 'Off')),
      },
      {
        label: 'Palette',
        note: "The screen's colours.",
        ...this.choice('palette', PALETTE_NAMES, (name) => PALETTE_LABELS[name]),
      },
      {
        label: 'Motion',
        note: 'Reduced has no shake, less debris and a still title.',
        ...this.choice('motion', MOTIONS, (name) => MOTION_LABELS[name]),
      },
      {
        label: 'Layout',
        note: 'Left-handed swaps the d-pad and Fire.',
        ...this.choice('leftHanded', both, (left) => (left ? 'Left-handed' : 'Right-handed')),
      },
      {
        label: 'Ghosts',
        note: 'The run that you race: your best, or that of a link.',
        ...this.choice('ghosts', both, (shown) => (shown ? 'Shown' : 'Hidden')),
      },
      {
        label: 'Game speed',
        note: 'A slowed run goes in the list of assisted runs.',
        ...this.choice('speed', SPEEDS, (speed) => `${speed}%`),
      },
    ];
    const grid = {
      x: BODY.x + 5,
      y: BODY.y + TOP + settings.length * PITCH,
      columns: 3,
      width: 71,
      height: PITCH,
    };
    const buttons = inGrid(grid, [
      { label: 'Keys…', note: 'Choose the keyboard key for each button.', choose: () => this.go('keys') },
      {
        label: 'Back up',
        note: 'Saves your records, replays, medals and settings as a file.',
        choose: () => backUp(this.app),
      },
      { label: 'Restore', note: 'Merges a backup with what is here.', choose: () => this.restore() },
    ]);
    return [...settings, ...buttons];
  }

  private async restore(): Promise<void> {
    await restore(this.app);
    if (this.sys.isActive()) this.redraw();
  }

  private choice<Key extends keyof Settings>(
    key: Key,
    values: readonly Settings[Key][],
    labelOf: (value: Settings[Key]) => string,
  ): Pick<Row, 'value' | 'adjust'> {
    const current = this.app.store.get().settings[key];
    const adjust = (by: number): void =>
      changeSettings(this.app, { [key]: values[wrap(values.indexOf(current) + (by || 1), values.length)] });
    return { value: labelOf(current), adjust };
  }

  /** A volume stops at its ends, so that turning it down never makes it loud. */
  private volume(key: 'effects' | 'music'): Pick<Row, 'value' | 'adjust'> {
    const current = this.app.store.get().settings[key];
    return {
      value: `${current} / ${MAX_VOLUME}`,
      adjust: (by) => changeSettings(this.app, { [key]: clamp(current + by, 0, MAX_VOLUME) }),
    };
  }
}
