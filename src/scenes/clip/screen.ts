/** A finished clip, playing. A desktop saves it at once. A phone's share sheet opens only on a press of its own. */

import { type App, notify } from '../../app/app.ts';
import type { Clip } from '../../app/places.ts';
import { clipMessage } from '../../app/sharing.ts';
import { SCREEN } from '../../game/run.ts';
import { onPhone, shareFile } from '../../handheld/share.ts';
import type { Picture } from '../../views/display.ts';
import { HIGH_BANNER } from '../../views/hud.ts';
import { DEPTH, look } from '../../views/look.ts';
import { asTab, row } from '../../views/menu.ts';
import { addPanels, HINTS_TOP } from '../../views/page.ts';
import { addPicture, BLANK } from '../../views/pictures.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const BUTTON = { x: 3, y: HINTS_TOP - 18, width: SCREEN - 6, height: 15 } as const;

export class ClipScreen extends MenuScreen<'clip'> {
  protected override noticeTop = HIGH_BANNER;
  private readonly saved = new WeakSet<Clip>();
  private picture!: Picture;
  private elapsed = 0;

  constructor(app: App) {
    super('clip', app);
  }

  protected build(): Menu {
    const { clip } = this.place;
    const send = row(onPhone() ? 'share.run' : 'clip.saveAgain', () => void this.send(), {
      value: clip.file.name,
    });
    this.app.sound.music(undefined);
    this.picture = addPicture(this, clip.frames[0] ?? BLANK, 0, 0, DEPTH.backdrop);
    this.elapsed = 0;
    addPanels(this, []);
    if (!onPhone() && !this.saved.has(clip)) void this.send();
    this.saved.add(clip);
    return { name: t('clip.ready'), rows: () => [asTab(send, BUTTON)] };
  }

  protected override frame(milliseconds: number): void {
    const { frames, interval } = this.place.clip;
    this.elapsed += milliseconds;
    const index = look.reducedMotion ? frames.length >> 1 : Math.floor(this.elapsed / interval);
    this.picture.bitmap = frames[index % frames.length] ?? BLANK;
    super.frame(milliseconds);
  }

  private async send(): Promise<void> {
    const { clip, reel } = this.place;
    const outcome = await shareFile(clip.file, clipMessage(this.app, reel));
    if (outcome === 'saving') notify(this.app, t('clip.saving'));
  }
}
