import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createHistory, redo, UNDO_STEPS, undo, withStep } from '../../src/editing/history.ts';

const after = (documents) => documents.reduce(withStep, createHistory(0));

test('any edits, undos and redos leave what a list with a pointer would', () => {
  const action = fc.oneof(fc.nat(3), fc.constantFrom(undo, redo));
  fc.assert(
    fc.property(fc.array(action, { maxLength: 80, size: 'max' }), (actions) => {
      let [history, list, at] = [createHistory(0), [0], 0];
      for (const each of actions) {
        history = typeof each === 'number' ? withStep(history, each) : each(history);
        if (each === undo) at = Math.max(0, at - 1);
        else if (each === redo) at = Math.min(list.length - 1, at + 1);
        else if (each !== list[at]) list = [...list.slice(0, ++at), each];
        expect(history.present).toBe(list[at]);
      }
    }),
    { seed: 1 },
  );
});

test('undo reaches 100 steps back and no further, and redo returns all the way', () => {
  const repeated = (move, from) => Array.from({ length: 150 }).reduce((history) => move(history), from);
  const oldest = repeated(undo, after(Array.from({ length: 130 }, (_, i) => i + 1)));
  expect([UNDO_STEPS, oldest.present]).toEqual([100, 30]);
  expect(repeated(redo, oldest).present).toBe(130);
});

test('an edit that changes nothing is no step, and keeps what can be redone', () => {
  const history = undo(after([{ x: 1 }, { x: 2 }]));
  expect(withStep(history, { x: 1 })).toBe(history);
});
