/** Ridge's five tools, and the variants of each. */

import type { ToolId } from '../../../editing/ridge/strokes.ts';
import { icons } from '../../../views/workshop/ridge/icons.ts';
import { t } from '../../../words/index.ts';
import type { Tool } from '../stage-editor.ts';

const KINDS = {
  sculpt: ['pull', 'pinch', 'draw'],
  land: ['hill', 'mountain', 'crag', 'spire', 'overhang', 'island', 'arch', 'bore', 'gate'],
  things: ['can', 'camp', 'boulder', 'updraught', 'downdraught', 'tunnel', 'start', 'finish'],
} as const satisfies Record<string, readonly ToolId[]>;

const toolOf = (id: ToolId): Tool => ({ id, name: t(`ridgeEditor.${id}`), icon: icons()[id] });

function family(id: keyof typeof KINDS | 'grow', variants: readonly Tool[]): Tool {
  return { id, name: t(`ridgeEditor.${id}`), icon: (variants[0] as Tool).icon, variants };
}

/** `flying` are the commands that fly again, and grow the rock anew. */
export function toolsWith(flying: readonly Tool[]): Tool[] {
  const families = (['sculpt', 'land', 'things'] as const).map((id) => family(id, KINDS[id].map(toolOf)));
  return [...families, toolOf('erase'), family('grow', flying)];
}
