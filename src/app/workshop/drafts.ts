/** The ways into the editor, and what can be done with a draft from outside its field: send it, show it, delete it. */

import { COURSE_LIMITS, type Course, checkCourse, type RunOptions } from '../../game/index.ts';
import { RULES_VERSION } from '../../game/run.ts';
import { replayLink } from '../../handheld/link.ts';
import { share } from '../../handheld/share.ts';
import { withBoard } from '../../progress/boards.ts';
import { draftsOf, MOST_DRAFTS, revised, withDraft } from '../../progress/drafts.ts';
import type { Draft } from '../../progress/save.ts';
import { trialOf } from '../../progress/trials.ts';
import { encodeReplay, type Replay } from '../../replay/index.ts';
import { t } from '../../words/index.ts';
import { trialName } from '../../words/rules.ts';
import { type App, notify, now, today } from '../app.ts';
import { open, placeBefore } from '../navigation.ts';
import type { Place } from '../places.ts';
import { courseName } from '../run-words.ts';
import { leaveSession } from '../session.ts';
import { withName } from '../sharing.ts';
import { courseIn, freshName, type OpenDraft, openDraft } from './open-draft.ts';

/** As much of `text` as can name `course`. */
export function cleanCourseName(course: Course, text: string): string {
  const isAllowed = (name: string): boolean =>
    !checkCourse({ ...course, name }).some(({ code }) => code === 'bad-name');
  const allowed = [...text.normalize('NFC').slice(0, 2 * COURSE_LIMITS.name)].filter(isAllowed);
  return allowed.join('').trim().slice(0, COURSE_LIMITS.name).trim();
}

/** The Workshop's list: the one that the player came through, if they did. */
export function listBefore(place: Place): Place {
  const before = placeBefore(place, ['editor', 'draft', 'discard', 'course']);
  return before.screen === 'workshop' ? before : { screen: 'workshop' };
}

/** Says so, if there is no room for another draft. */
function hasRoom(app: App): boolean {
  app.store.refresh();
  const isFull = draftsOf(app.store.get()).length >= MOST_DRAFTS;
  if (isFull) notify(app, t('workshop.full', { most: MOST_DRAFTS }));
  return !isFull;
}

function editorFor(app: App, course: Course, draft?: Draft): Place<'editor'> {
  leaveSession(app);
  return { screen: 'editor', draft: openDraft(app.store, now, course, draft), back: listBefore(app.place) };
}

export function editDraft(app: App, course: Course, draft: Draft): void {
  open(app, editorFor(app, course, draft));
}

/** One of the stage's stock names, and while any is free, one that no draft has. */
function stockName({ store }: App, { stage }: Course): string {
  const names = t(`workshop.names.${stage}`).split(',');
  const taken = draftsOf(store.get()).map((draft) => courseIn(draft)?.name);
  const free = names.filter((name) => !taken.includes(name));
  const pool = free.length > 0 ? free : names;
  return pool[Math.floor(Math.random() * pool.length)] ?? '';
}

/** A new course begins with its performance. It has a name already, so that Share need not ask for one. */
export function newDraft(app: App, blank: Course): void {
  if (!hasRoom(app)) return;
  const editor = editorFor(app, { ...blank, name: cleanCourseName(blank, stockName(app, blank)) });
  open(app, { ...editor, doing: 'performance', back: editor });
}

/** Opens a copy of a trial or a made course. */
export function remix(app: App, options: RunOptions): void {
  const trial = trialOf(options);
  const course = trial
    ? { ...trial.course, name: cleanCourseName(trial.course, trialName(trial)) }
    : options.course;
  if (!course || !hasRoom(app)) return;
  const editor = editorFor(app, course);
  editor.draft.keep();
  open(app, editor);
}

export function deleteDraft(app: App, draft: Draft): void {
  app.store.update((save) => withDraft(save, revised(draft, freshName(), now(), {})));
}

/** Puts the proof on the course's board, where friends' answers will join it. */
function enterProof(app: App, proof: Replay): void {
  const entry = { date: now(), playedOn: today(), seed: 0, speed: 100, rules: RULES_VERSION } as const;
  const own = { ...entry, score: proof.score, continued: false, cleared: true, replay: encodeReplay(proof) };
  app.store.update((save) => withBoard(save, proof.options, now(), { own: [own] }));
}

export function showCard(app: App, draft: OpenDraft, options: RunOptions): void {
  const proof = draft.proof();
  if (proof) enterProof(app, proof);
  open(app, { screen: 'course', options, back: app.place });
}

export function shareDraft(app: App, proof: Replay): void {
  withName(app, async () => {
    const text = encodeReplay({ ...proof, name: app.store.get().settings.name });
    const line = t('workshop.message', { course: courseName(proof.options), score: proof.score });
    const outcome = await share(line, replayLink(location.href, text));
    if (outcome === 'copied') notify(app, t('workshop.copied'));
    enterProof(app, proof);
  });
}
