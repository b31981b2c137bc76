/** The Comets editor: perform a course, then tidy it. */

import { newComet, TIMES } from '../../../editing/comets/edits.ts';
import { BARGAIN_IDS } from '../../../game/comets/index.ts';
import { COURSE_LIMITS, type CometsCourse } from '../../../game/index.ts';
import { wrap } from '../../../game/integers.ts';
import { sentences, t } from '../../../words/index.ts';
import type { Setting, StageEditor } from '../stage-editor.ts';
import { EXAMPLES } from './examples.ts';
import { createField } from './field.ts';

function sky(course: CometsCourse): Setting<CometsCourse> {
  const skies = COURSE_LIMITS.comets.sky[1] + 1;
  return {
    id: 'sky',
    label: t('comets.sky'),
    value: t('comets.skyOf', { sky: course.sky + 1, skies }),
    adjust: (by) => ({ ...course, sky: wrap(course.sky + by, skies) }),
  };
}

function bargain({ bargain: held, ...course }: CometsCourse): Setting<CometsCourse> {
  const choices = [undefined, ...BARGAIN_IDS];
  return {
    id: 'bargain',
    label: t('comets.bargainRow'),
    value: t(held ? `bargain.${held}.name` : 'comets.noBargain'),
    note: held && sentences(t(`bargain.${held}.gain`), t(`bargain.${held}.cost`)),
    adjust(by) {
      const next = choices[wrap(choices.indexOf(held) + by, choices.length)];
      return next ? { ...course, bargain: next } : course;
    },
  };
}

export const COMETS_EDITOR: StageEditor<CometsCourse> = {
  blank: () => ({ stage: 'comets', name: '', sky: 0, comets: [newComet('plain', TIMES.enough, 0)] }),
  createField,
  settings: (course) => [sky(course), bargain(course)],
  examples: EXAMPLES,
};
