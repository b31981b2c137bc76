/** The editor's toolbar as data: how each button looks, what it is called and what it does. */

import { EDITOR_ICONS } from '../../art/workshop.ts';
import { BUTTONS_ACROSS, type ButtonFace, buttonBox } from '../../views/workshop/toolbar.ts';
import { t } from '../../words/index.ts';
import type { App } from '../app.ts';
import { open } from '../navigation.ts';
import type { Place } from '../places.ts';
import { refuse, remark, type Sitting, sittingOf, testPlay, variantOf } from './desk.ts';
import { shareDraft } from './drafts.ts';
import type { Tool } from './stage-editor.ts';

export interface EditorButton extends ButtonFace {
  readonly id: string;
  readonly label: string;
  readonly note?: string;
  readonly choose: () => void;
}

/** The stage's tools stand after the menu, undo and redo. */
const FIRST_TOOL = 3;

/** Taking a tool in hand puts the cursor back on the field. */
function take(sitting: Sitting, tool: Tool, variant = tool): void {
  sitting.variants.set(tool, variant);
  sitting.cursor = undefined;
  if (variant.act) variant.act();
  else sitting.tool = tool;
}

/** Opening a tool's variants takes it in hand too, so a finger can go straight on to the field. */
function toolButton(sitting: Sitting, tool: Tool, i: number): EditorButton {
  const variant = variantOf(sitting, tool);
  const showVariants = (): void => {
    if (!variant.act) sitting.tool = tool;
    sitting.cursor = unfoldedTool(sitting) === tool ? undefined : variant.id;
  };
  return {
    id: tool.id,
    label: tool.name,
    box: buttonBox(FIRST_TOOL + i),
    icon: variant.act ? tool.icon : variant.icon,
    state: tool === sitting.tool ? 'held' : 'plain',
    hasVariants: tool.variants !== undefined,
    choose: tool.variants ? showVariants : () => take(sitting, tool),
  };
}

/** The tool whose variants are showing. */
export function unfoldedTool({ field, cursor }: Sitting): Tool | undefined {
  return field.tools.find(({ variants }) => variants?.some(({ id }) => id === cursor));
}

/** The row of variants, under their tool. */
export function variantButtons(sitting: Sitting): EditorButton[] {
  const tool = unfoldedTool(sitting);
  if (!tool?.variants) return [];
  const { length } = tool.variants;
  const centred = FIRST_TOOL + sitting.field.tools.indexOf(tool) - ((length - 1) >> 1);
  const first = Math.max(0, Math.min(BUTTONS_ACROSS - length, centred));
  return tool.variants.map((variant, i) => ({
    id: variant.id,
    label: variant.name,
    box: buttonBox(first + i, 1),
    icon: variant.icon,
    state: !variant.act && variant === variantOf(sitting, tool) ? 'held' : 'plain',
    choose: () => take(sitting, tool, variant),
  }));
}

/** Until the course is proved, Play is lit, and Share plays it from its start. */
export function toolbarButtons(app: App, editor: Place<'editor'>): EditorButton[] {
  const { draft } = editor;
  const sitting = sittingOf(app, draft);
  const proof = draft.proof();
  const own = (name: 'menu' | 'undo' | 'redo' | 'play' | 'share', column: number) => ({
    id: `editor.${name}`,
    label: t(`editor.${name}`),
    box: buttonBox(column),
    icon: EDITOR_ICONS[name],
  });
  const history = (way: 'undo' | 'redo', column: number): EditorButton => ({
    ...own(way, column),
    state: draft.can(way) ? 'plain' : 'dim',
    // What changes may be off the screen.
    choose() {
      if (draft.can(way)) remark(app, sitting, t(`editor.${way}.done`));
      else refuse(app, sitting, t(`editor.${way}.none`));
      draft.go(way);
    },
  });
  return [
    { ...own('menu', 0), state: 'plain', choose: () => open(app, { screen: 'draft', draft, back: editor }) },
    history('undo', 1),
    history('redo', 2),
    ...sitting.field.tools.map((tool, i) => toolButton(sitting, tool, i)),
    {
      ...own('play', BUTTONS_ACROSS - 2),
      note: proof ? undefined : t('editor.play.note'),
      state: draft.faults().length > 0 ? 'dim' : proof ? 'plain' : 'lit',
      choose: () => testPlay(app, editor, 'cursor'),
    },
    {
      ...own('share', BUTTONS_ACROSS - 1),
      note: proof ? t('editor.share.note', { score: proof.score }) : t('editor.share.locked'),
      state: proof ? 'lit' : 'plain',
      locked: !proof,
      gauge: draft.fullness(),
      choose: () => (proof ? shareDraft(app, proof) : testPlay(app, editor, 'start')),
    },
  ];
}
