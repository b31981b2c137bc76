/** Ridge in the Workshop: fly it, then sculpt it. */

import { EMPTY_SKY } from '../../../editing/ridge/flight.ts';
import type { RidgeCourse } from '../../../game/index.ts';
import { wrap } from '../../../game/integers.ts';
import { FUEL, REGIONS } from '../../../game/ridge/index.ts';
import { STEPS_PER_SECOND } from '../../../game/run.ts';
import { t } from '../../../words/index.ts';
import type { Setting, StageEditor } from '../stage-editor.ts';
import { EXAMPLES } from './examples.ts';
import { createField } from './field.ts';

/** The choices of fuel, in steps. They are few, so that a finger soon comes round to any. */
const FUELS = [1, 2, 4, 6, 8, 12, 16, 22, 30].map((seconds) => seconds * STEPS_PER_SECOND);

function fuelSetting(course: RidgeCourse, id: 'fuel' | 'canFuel'): Setting<RidgeCourse> {
  const [more, less] = [FUELS.find((fuel) => fuel > course[id]), FUELS.findLast((fuel) => fuel < course[id])];
  return {
    id,
    label: t(`ridgeEditor.${id}`),
    value: t('ridgeEditor.seconds', { seconds: Math.round(course[id] / STEPS_PER_SECOND) }),
    adjust: (by) => ({ ...course, [id]: (by > 0 ? (more ?? FUELS[0]) : less) ?? FUEL.tank }),
  };
}

function regionSetting(course: RidgeCourse): Setting<RidgeCourse> {
  return {
    id: 'region',
    label: t('ridgeEditor.region'),
    value: t(`region.${(REGIONS[course.region] ?? REGIONS[0]).id}.name`),
    adjust: (by) => ({ ...course, region: wrap(course.region + by, REGIONS.length) }),
  };
}

export const RIDGE_EDITOR: StageEditor<RidgeCourse> = {
  blank: () => EMPTY_SKY,
  createField,
  settings: (course) => [regionSetting(course), fuelSetting(course, 'fuel'), fuelSetting(course, 'canFuel')],
  examples: EXAMPLES,
};
