/** The title: the logo over the demo, the ways into a run, and below them everything else. */

import { type App, notify } from '../../app/app.ts';
import { whereItWaits } from '../../app/record-words.ts';
import { now } from '../../app/session.ts';
import { STAGE_FACTS } from '../../app/stage-facts.ts';
import { fillRect } from '../../art/draw.ts';
import { type Box, drawPanel, inset } from '../../art/panel.ts';
import { SCREEN, STAGES } from '../../game/run.ts';
import { afterGesture } from '../../handheld/gesture.ts';
import { pasteText } from '../../handheld/share.ts';
import { streakOf } from '../../progress/calendar.ts';
import { dailySeed } from '../../progress/daily.ts';
import { isNewcomer, type Suggestion, suggest } from '../../progress/next.ts';
import { type Plan, planOfTrial, planToContinue } from '../../progress/plan.ts';
import { addLogo } from '../../views/logo.ts';
import { drawWords, type Row } from '../../views/menu.ts';
import { addPanels } from '../../views/page.ts';
import { grouped } from '../../views/text.ts';
import { trialName } from '../../words/rules.ts';
import { inGrid, type Menu, MenuScreen } from '../menu-screen.ts';
import { LONGEST_FRAME } from '../screen.ts';

const PITCH = 15;
/** The menu grows upward from the hints, so no row moves when Continue or Install comes. */
const OTHERS = { x: 4, y: 193, columns: 3, width: 77, height: PITCH } as const;
const MENU_BOTTOM = 227;
const SIDE_WIDTH = 54;
const MODES = 'Arcade · Trials · Daily · Classic';

/** A line across the menu, counted up from the other rows. */
function lineBox(up: number): Box {
  return { x: OTHERS.x, y: OTHERS.y - 3 - up * PITCH, width: 3 * OTHERS.width, height: PITCH };
}

function planOf(next: Suggestion): Plan {
  const { stage } = next;
  if (next.kind === 'trial') return planOfTrial(next.trial);
  if (next.kind === 'daily') return { stage, mode: 'arcade', seed: dailySeed(stage, now()) };
  return { stage, mode: next.kind };
}

function inWords(next: Suggestion, streak: number): string {
  const { name } = STAGE_FACTS[next.stage];
  if (next.kind === 'trial')
    return next.par
      ? `Win ${next.par} on ${trialName(next.trial)}`
      : `${name} trial: ${trialName(next.trial)}`;
  if (next.kind === 'daily')
    return streak > 0 ? `${name} daily: day ${streak + 1} in a row` : `Today's ${name} daily`;
  return next.kind === 'lesson' ? `Learn ${name} in a minute` : `${name} Arcade: the long run`;
}

export class TitleScreen extends MenuScreen {
  protected override noticeTop = 72;
  /** The waiting runs and the last run as the menu was laid out. A change moves the cursor back to the top. */
  private waiting?: string;
  private session?: App['session'];
  private offer?: string;
  private showLogo!: (milliseconds: number) => void;
  /** Milliseconds for which the title has been shown, in all. The logo drops in only once. */
  private age = 0;

  constructor(app: App) {
    super('title', app);
  }

  protected build(): Menu {
    if (this.waiting !== this.waitingNow() || this.session !== this.app.session) this.cursor = 0;
    this.session = this.app.session;
    this.waiting = this.waitingNow();
    this.app.sound.music('title');
    this.showLogo = addLogo(this);
    this.showLogo(this.age);
    this.game.scene.start('demo');

    const [resume, more] = this.continueRows();
    const top = lineBox(resume ? 3 : 2).y - 4;
    const { bitmap } = addPanels(this, [{ x: 0, y: top, width: SCREEN, height: MENU_BOTTOM - top }]);
    fillRect(bitmap, 8, OTHERS.y - 2, SCREEN - 16, 1, 'c');
    const rows = [resume, ...this.playRows(), ...this.otherRows(), more];
    return {
      name: 'Near Miss',
      rows: () => [...rows, this.installRow(top)].filter((row) => row !== undefined),
    };
  }

  protected override frame(milliseconds: number): void {
    super.frame(milliseconds);
    this.age += Math.min(milliseconds, LONGEST_FRAME);
    this.showLogo(this.age);
    if (this.offer !== this.app.installer.offer()) this.redraw();
    this.offer = this.app.installer.offer();
    if (this.waiting !== this.waitingNow()) this.go('title');
  }

  private waitingNow(): string {
    const { unfinished } = this.app.store.get();
    return `${unfinished.length} ${unfinished[0]?.date}`;
  }

  /** Continue takes the latest run. The others are listed beside it. */
  private continueRows(): Row[] {
    const { store } = this.app;
    const [latest, ...others] = store.get().unfinished;
    if (!latest) return [];
    const line = lineBox(3);
    const resume = {
      label: 'Continue',
      choose: () => this.play(planToContinue(store.get().unfinished[0] ?? latest)),
    };
    if (others.length === 0)
      return [{ ...resume, box: line, value: `${whereItWaits(latest)} · ${grouped(latest.score)}` }];
    const width = line.width - SIDE_WIDTH;
    const side = { ...line, x: line.x + width, width: SIDE_WIDTH };
    return [
      { ...resume, box: { ...line, width }, value: whereItWaits(latest) },
      { label: `${others.length} more`, note: 'runs wait', box: side, choose: () => this.go('waiting') },
    ];
  }

  private playRows(): Row[] {
    const { store, stage } = this.app;
    const stages = { value: MODES, choose: () => this.go('stages') };
    if (isNewcomer(store.get())) {
      const lesson = () => this.play({ stage: STAGES[0], mode: 'lesson' });
      return [
        { label: 'Play', value: 'Learn it in a minute', box: lineBox(2), choose: lesson },
        { label: 'Modes', ...stages, box: lineBox(1) },
      ];
    }
    const next = suggest(store.get(), stage, now());
    const value = inWords(next, streakOf(store.get(), now()));
    return [
      { label: 'Play', ...stages, box: lineBox(2) },
      { label: 'Next', value, box: lineBox(1), choose: () => this.play(planOf(next)) },
    ];
  }

  private otherRows(): Row[] {
    const paste = async (): Promise<void> => {
      const text = await pasteText();
      if (text !== undefined && this.sys.isActive()) this.followText(text);
    };
    return inGrid(OTHERS, [
      { label: 'How to play', choose: () => this.go('help') },
      { label: 'Records', choose: () => this.go('records') },
      { label: 'Paste link', choose: paste },
      { label: 'Lab', choose: () => this.go('lab') },
      { label: 'Medals', choose: () => this.go('medals') },
      { label: 'Settings', choose: () => this.go('settings') },
    ]);
  }

  /** The browser offers this when it likes, so it has a tab of its own above the menu. */
  private installRow(menuTop: number): Row | undefined {
    const { installer } = this.app;
    if (!installer.offer()) return undefined;
    const label = 'Install';
    return {
      label,
      box: { x: SCREEN - SIDE_WIDTH - 6, y: menuTop - PITCH - 1, width: SIDE_WIDTH, height: PITCH },
      face(pen) {
        drawPanel(pen.bitmap, inset(pen.box, -3));
        drawWords({ label }, pen);
      },
      choose: () => {
        if (installer.offer() === 'ios')
          notify(this.app, 'To install: tap Share in the browser, then Add to Home Screen.');
        else afterGesture().then(() => installer.prompt());
      },
    };
  }
}
