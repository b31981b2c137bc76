/** The pause menu, over the run as it stands. It asks before it ends a long run that has something to lose. */

import type { App } from '../../app/app.ts';
import { quit, retry } from '../../app/launch.ts';
import { open } from '../../app/navigation.ts';
import { settleSession } from '../../app/session.ts';
import { hasOneLife } from '../../game/index.ts';
import { hasSomethingToLose } from '../../progress/filing.ts';
import { type Row, row } from '../../views/menu.ts';
import { addPausePanel, type PausePanel } from '../../views/pause-panel.ts';
import { t } from '../../words/index.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import { runSceneOf } from './run.ts';

type Verb = 'restart' | 'quit';

const ENDINGS = { restart: retry, quit } as const;

export class PauseScreen extends MenuScreen<'pause'> {
  protected override readonly staysCurrent = false;
  private panel!: PausePanel;
  private question?: Verb;

  constructor(app: App) {
    super('pause', app);
  }

  protected build(): Menu {
    settleSession(this.app);
    this.question = undefined;
    this.setCursor('pause.resume');
    const behind = runSceneOf(this.game).view.addPanelLayer();
    this.onClose(behind.destroy);
    this.panel = addPausePanel(this, behind, this.place.session.run);
    this.noticeTop = this.panel.noticeTop;
    return { name: t('pause.heading'), layout: this.panel.layout, rows: () => this.rows() };
  }

  override restart(): void {
    if (hasOneLife(this.place.session.run)) retry(this.app, this.place.session);
  }

  protected override backHint(): string {
    return t(this.question ? 'hint.no' : 'pause.resume');
  }

  protected override goBack(): void {
    if (this.question) this.ask(undefined);
    else open(this.app, { screen: 'play', session: this.place.session });
  }

  protected override redraw(): string {
    const { view } = runSceneOf(this.game);
    const asked = this.question && t(`pause.${this.question}.question`);
    view.hush(true);
    view.draw(this.app.xray);
    this.panel.show(asked ?? t('pause.heading'), this.app.xray && !asked);
    return asked ? `${super.redraw()}. ${asked}` : super.redraw();
  }

  private rows(): Row[] {
    const { app, question } = this;
    const { session } = this.place;
    const { results } = app;
    if (question) {
      const [no, yes] = this.panel.answers(question === 'restart' ? 'left' : 'right');
      return [
        row('pause.no', () => this.goBack(), { box: no }),
        row(`pause.${question}.yes`, () => ENDINGS[question](app, session), { box: yes }),
      ];
    }
    const switchXray = (): void => {
      app.xray = !app.xray;
    };
    return [
      row('pause.resume', () => this.goBack()),
      row('pause.restart', () => this.end('restart')),
      row('pause.xray', switchXray, { value: t(app.xray ? 'value.on' : 'value.off') }),
      row('settings.heading', () => this.go('settings')),
      row(session.run.mode === 'lesson' ? 'pause.skip' : 'pause.quit', () => this.end('quit')),
      ...(results ? [row('results.last', () => this.go({ screen: 'results', session: results }))] : []),
    ];
  }

  private end(verb: Verb): void {
    const { session } = this.place;
    if (hasSomethingToLose(session) && !hasOneLife(session.run)) this.ask(verb);
    else ENDINGS[verb](this.app, session);
  }

  private ask(verb: Verb | undefined): void {
    this.question = verb;
    this.setCursor(verb ? 'pause.no' : 'pause.resume');
    this.app.guard.changed(verb ? 'asked' : 'chosen');
  }
}
