/** The title: the logo and the main menu, over the demo. */

import { logo } from '../art/logo.ts';
import { SCREEN } from '../game/run.ts';
import { afterGesture } from '../handheld/share.ts';
import { planToContinue } from '../progress/attempt.ts';
import { addPrompt } from '../views/hud.ts';
import { DEPTH, look } from '../views/look.ts';
import type { Row } from '../views/menu.ts';
import { addPanels } from '../views/page.ts';
import { addText, grouped } from '../views/text.ts';
import { addImage, bake } from '../views/textures.ts';
import { type App, notify } from './app.ts';
import { type Menu, MenuScreen } from './menu-screen.ts';
import { STAGE_FACTS } from './stage-facts.ts';

const LOGO = { x: 12, y: 14 } as const;
const PITCH = 16;
const COLUMNS = 3;
const MENU_BOTTOM = 227;

export class TitleScreen extends MenuScreen {
  protected override noticeTop = 72;
  /** What the rows depended on when they were laid out. */
  private builtFor = '';
  /** The run that Continue offered last time. Another one moves the cursor back to the top. */
  private continued?: string;
  private logoHasLanded = false;

  constructor(app: App) {
    super('title', app, ['TweenManager']);
  }

  protected build(): Menu {
    const { sound, store } = this.app;
    const [unfinished] = store.get().unfinished;
    if (this.continued !== unfinished?.date) this.cursor = 0;
    this.continued = unfinished?.date;
    this.builtFor = this.offers();
    sound.music('title');
    this.addLogo();

    const rows = this.rows();
    const caption = unfinished ? 13 : 0;
    const height = Math.ceil(rows.length / COLUMNS) * PITCH + 8 + caption;
    const panel = { x: 0, y: MENU_BOTTOM - height, width: SCREEN, height };
    this.game.scene.start('demo');
    addPanels(this, [panel]);
    if (unfinished) {
      const { name, section } = STAGE_FACTS[unfinished.stage];
      const where = `${name}, ${section} ${unfinished.section + 1} · ${grouped(unfinished.score)}`;
      addText(this, SCREEN / 2, panel.y + 6, where, { align: 'centre', ink: 'L' });
    }
    const layout = {
      x: panel.x + 4,
      y: panel.y + 4 + caption,
      width: panel.width - 8,
      pitch: PITCH,
      columns: COLUMNS,
    };
    return { name: 'Near Miss', layout, rows: () => rows };
  }

  protected override frame(milliseconds: number): void {
    super.frame(milliseconds);
    if (this.builtFor !== this.offers()) this.go('title');
  }

  private offers(): string {
    return `${this.app.installer.offer()} ${this.app.store.get().unfinished[0]?.date}`;
  }

  private rows(): Row[] {
    const [unfinished] = this.app.store.get().unfinished;
    const rows: (Row | undefined)[] = [
      unfinished && {
        label: 'Continue',
        choose: () => this.play(planToContinue(this.app.store.get().unfinished[0] ?? unfinished)),
      },
      { label: 'Play', choose: () => this.go('stages') },
      { label: 'How to play', choose: () => this.go('help') },
      { label: 'Lab', choose: () => this.go('lab') },
      { label: 'Records', choose: () => this.go('records') },
      { label: 'Medals', choose: () => this.go('medals') },
      { label: 'Settings', choose: () => this.go('settings') },
      this.app.installer.offer() && { label: 'Install', choose: () => this.install() },
    ];
    return rows.filter((row) => row !== undefined);
  }

  private install(): void {
    const { installer } = this.app;
    if (installer.offer() === 'ios')
      notify(this.app, 'To install: tap Share in the browser, then Add to Home Screen.');
    else afterGesture().then(() => installer.prompt());
  }

  private addLogo(): void {
    const image = addImage(this, LOGO.x, LOGO.y, bake(this, 'logo', logo), DEPTH.panel);
    addPrompt(this, LOGO.y + 40)('CUT IT CLOSE');
    if (look.reducedMotion || this.logoHasLanded) return;
    this.logoHasLanded = true;
    const drop = { y: LOGO.y - 24 };
    image.setY(drop.y);
    this.tweens.add({
      targets: drop,
      y: LOGO.y,
      duration: 450,
      ease: 'Bounce.easeOut',
      onUpdate: () => image.setY(Math.round(drop.y)),
    });
  }
}
