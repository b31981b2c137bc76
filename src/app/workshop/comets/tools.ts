/** The Comets editor's buttons. */

import { TOOL_ICONS } from '../../../art/comets/tools.ts';
import type { Kind } from '../../../editing/comets/edits.ts';
import { COURSE_KINDS } from '../../../game/index.ts';
import { iconOf } from '../../../views/workshop/comets/field.ts';
import { t } from '../../../words/index.ts';
import type { Tool } from '../stage-editor.ts';

const SPEED_TOOLS = ['faster', 'slower'] as const;
const STRETCH_TOOLS = ['repeat', 'mirror', 'turn', 'fit', 'clear'] as const;

export type StretchTool = (typeof STRETCH_TOOLS)[number];

export const isKind = (id: string): id is Kind => COURSE_KINDS.some((kind) => kind === id);
export const isSpeedTool = (id: string): boolean => SPEED_TOOLS.some((tool) => tool === id);
export const isStretchTool = (id: string): id is StretchTool => STRETCH_TOOLS.some((tool) => tool === id);

const tool = (id: keyof typeof TOOL_ICONS): Tool => ({
  id,
  name: t(`comets.tool.${id}`),
  icon: TOOL_ICONS[id],
});

export function toolsOf(perform: () => void): Tool[] {
  const kinds = COURSE_KINDS.map((id) => ({ id, name: t(`comets.tool.${id}`), icon: iconOf(id) }));
  return [
    { id: 'comet', name: t('comets.tool.comet'), icon: iconOf('plain'), variants: kinds },
    { ...tool('faster'), id: 'speed', name: t('comets.tool.speed'), variants: SPEED_TOOLS.map(tool) },
    tool('erase'),
    { ...tool('repeat'), id: 'stretch', name: t('comets.tool.stretch'), variants: STRETCH_TOOLS.map(tool) },
    { ...tool('perform'), act: perform },
  ];
}
