/** How to install on iOS, where the app gets storage of its own: the save crosses by the clipboard. */

import { type App, changeSettings } from '../../app/app.ts';
import { copySave } from '../../app/backup.ts';
import { isWorthKeeping } from '../../progress/next.ts';
import { row } from '../../views/menu.ts';
import { addPage, addParagraph, BODY, pageLayout } from '../../views/page.ts';
import { addText } from '../../views/text.ts';
import { formatNumber, sentences, t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';

const STEP = { top: BODY.y + 44, height: 32 } as const;

export class InstallScreen extends MenuScreen<'install'> {
  constructor(app: App) {
    super('install', app);
  }

  protected build(): Menu {
    const { app } = this;
    const hasSave = isWorthKeeping(app.store.get());
    const steps = hasSave ? [t('install.copy'), t('install.add'), t('install.paste')] : [t('install.add')];
    if (hasSave) changeSettings(app, { installShown: true });
    addPage(this, t('install.heading'));
    addParagraph(
      this,
      { x: BODY.x + 12, y: BODY.y + 6, width: BODY.width - 24, height: 36 },
      { ink: 'L' },
    )(t('install.why'));
    for (const [i, step] of steps.entries()) {
      const y = STEP.top + i * STEP.height;
      addText(this, BODY.x + 14, y + 9, formatNumber(i + 1), { ink: 'p', scale: 2 });
      addParagraph(
        this,
        { x: BODY.x + 34, y, width: BODY.width - 44, height: STEP.height },
        { ink: '7' },
      )(step);
    }
    const rows = hasSave ? [row('install.copySave', () => copySave(app))] : [];
    return {
      name: sentences(t('install.heading'), t('install.why'), ...steps).replace(/\.$/, ''),
      ...pageLayout(22, 148),
      rows: () => rows,
    };
  }
}
