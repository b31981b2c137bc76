/** The title: the logo over the demo, the ways into a run, and below them everything else. */

import { type App, today } from '../../app/app.ts';
import { continueRun, startRun } from '../../app/launch.ts';
import { paste } from '../../app/links.ts';
import { racerName } from '../../app/race-words.ts';
import { courseName, stageName, whereItWaits } from '../../app/run-words.ts';
import { fillRect } from '../../art/draw.ts';
import type { Box } from '../../art/panel.ts';
import { SCREEN, STAGES } from '../../game/run.ts';
import { afterGesture } from '../../handheld/gesture.ts';
import { dailyOptions, streakOf } from '../../progress/calendar.ts';
import { isNewcomer, isWorthKeeping, type Suggestion, suggest } from '../../progress/next.ts';
import { contestsOf } from '../../progress/rivals.ts';
import { trialOptions } from '../../progress/trials.ts';
import { addLogo } from '../../views/logo.ts';
import { asHelp, asTab, inGrid, type Row, row } from '../../views/menu.ts';
import { addBackdrop, addPanels } from '../../views/page.ts';
import { formatNumber, t } from '../../words/index.ts';
import { trialName } from '../../words/rules.ts';
import { type Menu, MenuScreen } from '../menu-screen.ts';
import { LONGEST_FRAME } from '../screen.ts';
import { withWorkshop } from '../workshop/load.ts';

const PITCH = 15;
/** The menu grows upward from the hints, so no row moves when Continue or Install comes. */
const OTHERS = { x: 4, y: 193, columns: 3, width: 77, height: PITCH } as const;
const MENU_BOTTOM = 227;
const SIDE_WIDTH = 54;
const TAB_WIDTH = 68;

/** A line across the menu, counted up from the other rows. */
function lineBox(up: number): Box {
  return { x: OTHERS.x, y: OTHERS.y - 3 - up * PITCH, width: 3 * OTHERS.width, height: PITCH };
}

function inWords(next: Suggestion, streak: number): string {
  if (next.kind === 'rival')
    return t('next.rival', { name: racerName(next.rival), course: courseName(next.options) });
  if (next.kind === 'trial')
    return next.par
      ? t('next.par', { par: t(`par.${next.par}.word`), trial: trialName(next.trial) })
      : courseName(trialOptions(next.trial));
  const key = next.kind === 'daily' && streak > 0 ? 'streak' : next.kind;
  return t(`next.${key}`, { stage: stageName(next.stage), day: streak + 1 });
}

export class TitleScreen extends MenuScreen<'title'> {
  protected override noticeTop = 72;
  private offer?: string;
  private showLogo!: (milliseconds: number) => void;
  /** Milliseconds for which the title has been shown, in all. The logo drops in only once. */
  private age = 0;

  constructor(app: App) {
    super('title', app);
  }

  protected build(): Menu {
    this.app.sound.music('title');
    this.offer = this.app.installer.offer();
    // The demo arrives with the rest of the script.
    if (!this.game.scene.getScene('demo')) addBackdrop(this);
    this.showLogo = addLogo(this);
    this.showLogo(this.age);

    const [resume, more] = this.continueRows();
    const top = lineBox(resume ? 3 : 2).y - 4;
    const { bitmap } = addPanels(this, [{ x: 0, y: top, width: SCREEN, height: MENU_BOTTOM - top }]);
    fillRect(bitmap, 8, OTHERS.y - 2, SCREEN - 16, 1, 'c');
    const help = asHelp(row('help.heading', () => this.go('help')));
    const rows = [resume, ...this.playRows(), ...this.otherRows(), more, ...this.tabs(top), help];
    return { name: 'Near Miss', rows: () => rows.filter((each) => each !== undefined) };
  }

  protected override backHint(): undefined {
    return undefined;
  }

  protected override frame(milliseconds: number): void {
    this.age += Math.min(milliseconds, LONGEST_FRAME);
    this.showLogo(this.age);
    if (this.offer !== this.app.installer.offer()) this.rebuild();
    else super.frame(milliseconds);
  }

  /** Continue takes the latest run. The others are listed beside it. An iOS app begins with no save of its own. */
  private continueRows(): Row[] {
    const { app } = this;
    const [latest, ...others] = app.store.get().unfinished;
    const line = lineBox(3);
    if (!latest) {
      const isEmptyApp = app.installer.isIosApp() && !isWorthKeeping(app.store.get());
      return isEmptyApp
        ? [row('title.pasteSave', () => paste(app), { box: line, value: t('title.fromBrowser') })]
        : [];
    }
    const resume = row('title.continue', () => continueRun(app, latest));
    if (others.length === 0)
      return [{ ...resume, box: line, value: `${whereItWaits(latest)} · ${formatNumber(latest.score)}` }];
    const width = line.width - SIDE_WIDTH;
    const side = { ...line, x: line.x + width, width: SIDE_WIDTH };
    const [label, note] = [t('title.more', { count: others.length }), t('waiting.name')];
    return [
      { ...resume, box: { ...line, width }, value: whereItWaits(latest) },
      { id: 'more', label, note, box: side, choose: () => this.go('waiting') },
    ];
  }

  private playRows(): Row[] {
    const { app } = this;
    const [first, second] = [lineBox(2), lineBox(1)];
    const [stages, value] = [() => this.go('stages'), t('title.modeList')];
    if (!isNewcomer(app.store.get()))
      return [row('title.play', stages, { value, box: first }), { ...this.nextRow(), box: second }];
    const lesson = (): void => startRun(app, { options: { stage: STAGES[0], mode: 'lesson' } });
    return [
      row('title.play', lesson, { value: t('title.learn'), box: first }),
      row('title.modes', stages, { value, box: second }),
    ];
  }

  /** Safari deletes a save after a week away, so installing comes first as soon as there is something to lose. */
  private nextRow(): Row {
    const { store, stage } = this.app;
    const save = store.get();
    if (this.offer === 'ios' && isWorthKeeping(save) && !save.settings.installShown)
      return row('title.next', () => this.go('install'), { value: t('next.install') });
    const next = suggest(save, stage, today());
    return row('title.next', () => this.follow(next), { value: inWords(next, streakOf(save, today())) });
  }

  private follow(next: Suggestion): void {
    const { app } = this;
    if (next.kind === 'rival') this.go({ screen: 'course', options: next.options, focus: next.rival });
    else if (next.kind === 'trial') startRun(app, { options: trialOptions(next.trial) });
    else if (next.kind === 'daily') startRun(app, { options: dailyOptions(next.stage, today()) });
    else startRun(app, { options: { stage: next.stage, mode: next.kind } });
  }

  private otherRows(): Row[] {
    const { app } = this;
    const ahead = contestsOf(app.store.get()).filter((contest) => contest.ahead).length;
    return inGrid(OTHERS, [
      row('mode.daily', () => startRun(app, { options: dailyOptions(app.stage, today()) })),
      row('mode.trials', () => this.go('trials')),
      row('workshop.heading', () => withWorkshop(this.game, app, () => this.go('workshop'))),
      row('records.heading', () => this.go('records')),
      row('rivals.heading', () => this.go('rivals'), { value: ahead > 0 ? formatNumber(ahead) : undefined }),
      row('settings.heading', () => this.go('settings')),
    ]);
  }

  /** These come and go, so they stand above the menu, where they move no row. */
  private tabs(menuTop: number): (Row | undefined)[] {
    const { installer, results } = this.app;
    const box = (x: number): Box => ({ x, y: menuTop - PITCH - 1, width: TAB_WIDTH, height: PITCH });
    const install = (): void =>
      this.offer === 'ios' ? this.go('install') : void afterGesture().then(() => installer.prompt());
    return [
      results &&
        asTab(
          row('results.last', () => this.go({ screen: 'results', session: results })),
          box(6),
        ),
      this.offer ? asTab(row('install.heading', install), box(SCREEN - TAB_WIDTH - 6)) : undefined,
    ];
  }
}
