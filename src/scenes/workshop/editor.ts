/** The editor: a stage's field under the toolbar. It hands each press and touch to one or the other. */

import type { App } from '../../app/app.ts';
import { nameOf } from '../../app/hints.ts';
import {
  type EditorButton,
  toolbarButtons,
  unfoldedTool,
  variantButtons,
} from '../../app/workshop/buttons.ts';
import { type Sitting, sittingOf, testPlay, variantOf } from '../../app/workshop/desk.ts';
import type { Caption } from '../../app/workshop/stage-editor.ts';
import { contains } from '../../art/panel.ts';
import { Button, type Control } from '../../game/buttons.ts';
import { wrap } from '../../game/integers.ts';
import { SCREEN } from '../../game/run.ts';
import { BUTTON, STRIP_REACH, TOOLBAR } from '../../views/workshop/layout.ts';
import { addButtons, addCaptionPlate, CAPTION_HEIGHT } from '../../views/workshop/toolbar.ts';
import { formatList, sentences, t } from '../../words/index.ts';
import { LONGEST_FRAME, Screen, type Touch } from '../screen.ts';

/** Milliseconds for which the way from the field to the toolbar is shown. */
const HINT_TIME = 2500;

export class EditorScreen extends Screen<'editor'> {
  protected override noticeTop = 2 * BUTTON + CAPTION_HEIGHT;
  private sitting!: Sitting;
  private views!: {
    readonly field: (milliseconds: number) => void;
    readonly buttons: ReturnType<typeof addButtons>;
    readonly caption: ReturnType<typeof addCaptionPlate>;
    readonly hint: ReturnType<typeof addCaptionPlate>;
  };
  private buttons: readonly EditorButton[] = [];
  /** What a finger came down on, and whether Fire is held on the field. The undo step lasts until both are up. */
  private grip?: 'touch' | 'scrub' | EditorButton;
  private firing = false;
  private hintLeft = 0;
  private resting?: string;

  constructor(app: App) {
    super('editor', app);
  }

  protected open(): void {
    const { app } = this;
    const { draft } = this.place;
    this.sitting = sittingOf(app, draft);
    [this.grip, this.firing, this.hintLeft] = [undefined, false, HINT_TIME];
    this.views = {
      field: this.sitting.field.addView(this),
      buttons: addButtons(this),
      caption: addCaptionPlate(this),
      hint: addCaptionPlate(this),
    };
    app.probed = { course: draft.course };
    app.sound.music(undefined);
    app.handheld.setChords(true);
    const stopHearing = app.handheld.onChord((way) => this.chord(way));
    this.onClose(() => {
      stopHearing();
      this.sitting.remark = undefined;
      app.handheld.setChords(false);
      draft.keep();
    });
    this.refresh();
    this.say(sentences(t('editor.heading'), this.sitting.remark?.text, this.inWords()));
    this.frame(0);
  }

  /** The button that the cursor is on. Nothing, while it is on the field or no press would count. */
  chosenRow(): EditorButton | undefined {
    return this.app.guard.resting() === 'all' ? undefined : this.chosen();
  }

  press(control: Control, repeat: boolean): void {
    const chosen = this.chosen();
    if (!repeat) this.sitting.remark = undefined;
    this.handle(() => {
      if (control === 'start' || control === 'back' || control === 'fire') this.letGo();
      // A finish leaves the cursor on Share, where Start means what it does in a menu.
      if (control === 'start' && chosen?.id === 'editor.share') this.choose(chosen);
      else if (control === 'start') testPlay(this.app, this.place, 'cursor');
      else if (control === 'back') this.stepBack();
      else if (!chosen) {
        this.firing ||= control === 'fire';
        this.sitting.field.press(control, repeat);
      } else if (control === 'fire') this.choose(chosen);
      else this.moveAlong(chosen, control === 'up' || control === 'left' ? -1 : 1);
    });
  }

  override touch(touch: Touch): void {
    const { sitting, grip } = this;
    const button = this.buttons.find(({ box }) => contains(box, touch));
    if (touch.phase === 'move') {
      if (typeof grip === 'string') sitting.field[grip](touch);
    } else if (touch.phase === 'down') this.handle(() => this.takeHold(touch, button));
    else
      this.handle(() => {
        this.grip = undefined;
        if (typeof grip === 'string') sitting.field[grip](touch);
        else if (touch.phase === 'up' && button && button.id === grip?.id) this.tap(button);
      });
  }

  override interrupt(): void {
    this.handle(() => this.letGo());
  }

  protected override frame(milliseconds: number): void {
    const { sitting, app } = this;
    const elapsed = Math.min(milliseconds, LONGEST_FRAME);
    if (sitting.remark) sitting.remark.left -= elapsed;
    if (sitting.remark && sitting.remark.left <= 0) sitting.remark = undefined;
    if (this.resting !== app.guard.resting()) this.refresh();
    this.hintLeft -= elapsed;
    this.views.field(elapsed);
    this.showCaption();
    if (this.firing && !(app.handheld.held() & Button.Fire)) this.handle(() => this.letGo());
  }

  /** Runs what a press or a touch does, which may close this screen. Then shows and announces what has changed. */
  private handle(act: () => void): void {
    const { app, place, sitting } = this;
    const [remark, words] = [sitting.remark, this.inWords()];
    act();
    if (app.place !== place) return;
    if (!this.firing && typeof this.grip !== 'string') place.draft.settle();
    this.refresh();
    const hasRemarked = sitting.remark && sitting.remark !== remark;
    if (!hasRemarked && this.inWords() !== words) app.handheld.announce(this.inWords());
  }

  /** The buttons are dim while Fire and taps would not count. */
  private refresh(): void {
    this.resting = this.app.guard.resting();
    this.buttons = [...toolbarButtons(this.app, this.place), ...variantButtons(this.sitting)];
    const pressed = typeof this.grip === 'object' ? this.find(this.grip.id) : undefined;
    this.views.buttons(this.buttons, pressed ?? this.chosen(), this.resting !== undefined);
  }

  /** A remark comes first, then the chosen button, then what is under the cursor, and else the tool in hand. */
  private caption(chosen: EditorButton | undefined): Caption {
    const { remark, field } = this.sitting;
    if (remark) return remark;
    if (!chosen) return field.caption() ?? { text: this.toolName() };
    const { label, note } = chosen;
    return { text: note ? t('editor.caption', { label, note }) : label };
  }

  private showCaption(): void {
    const { app } = this;
    const [chosen, y] = [this.chosen(), (unfoldedTool(this.sitting) ? 2 * BUTTON : BUTTON) + 1];
    const { text, warning } = this.caption(chosen);
    const isHinted = !chosen && this.hintLeft > 0 && app.handheld.device() !== 'touch';
    const hint = isHinted
      ? t('editor.hint', {
          fire: nameOf(app, 'fire'),
          back: nameOf(app, 'back'),
          start: nameOf(app, 'start'),
        })
      : '';
    this.views.caption(text, warning ? 'g' : 'q', chosen ? chosen.box.x + BUTTON / 2 : SCREEN / 2, y);
    this.views.hint(hint, 'L', SCREEN / 2, y + CAPTION_HEIGHT);
  }

  private inWords(): string {
    const [chosen, { field }] = [this.chosen(), this.sitting];
    const parts = chosen
      ? [chosen.label, chosen.note]
      : [this.toolName(), field.place(), field.caption()?.text];
    return formatList(parts.filter((part) => part !== undefined));
  }

  private toolName(): string {
    const { tool } = this.sitting;
    return tool ? variantOf(this.sitting, tool).name : '';
  }

  /** A variant may share its tool's id, and is then the one meant. */
  private find(id: string | undefined): EditorButton | undefined {
    return this.buttons.findLast((button) => button.id === id);
  }

  private chosen(): EditorButton | undefined {
    return this.find(this.sitting.cursor);
  }

  private takeHold(touch: Touch, button: EditorButton | undefined): void {
    this.grip = button;
    this.sitting.remark = undefined;
    if (button || contains(TOOLBAR, touch)) return;
    this.grip = contains(STRIP_REACH, touch) ? 'scrub' : 'touch';
    this.sitting.cursor = undefined;
    this.hintLeft = 0;
    this.sitting.field[this.grip](touch);
  }

  private letGo(): void {
    if (!this.firing) return;
    this.firing = false;
    this.sitting.field.release();
    this.place.draft.settle();
  }

  /** Back leads from the field or the variants to the toolbar, and from there out. */
  private stepBack(): void {
    const { sitting } = this;
    const tool = this.chosen() ? unfoldedTool(sitting) : sitting.tool;
    this.app.sound.cue('back');
    if (tool) sitting.cursor = tool.id;
    else this.goBack();
  }

  private moveAlong(from: EditorButton, by: number): void {
    const row = this.buttons.filter(({ box }) => box.y === from.box.y);
    this.sitting.cursor = row[wrap(row.indexOf(from) + by, row.length)]?.id;
    this.app.sound.cue('move');
  }

  private choose(button: EditorButton): void {
    if (button.state !== 'dim') this.app.sound.cue('confirm');
    this.hintLeft = HINT_TIME;
    button.choose();
  }

  /** A tap takes the cursor off the toolbar, so that the d-pad goes on working the field. */
  private tap(button: EditorButton): void {
    if (!button.hasVariants) this.sitting.cursor = undefined;
    this.choose(button);
    this.hintLeft = 0;
  }

  /** Not in the middle of a drag, which goes on from the course that it began with. */
  private chord(way: 'undo' | 'redo'): void {
    const button = this.find(`editor.${way}`);
    if (!button || this.firing || this.grip) return;
    this.handle(() => this.choose(button));
    this.hintLeft = 0;
  }
}
