import { expect, test } from 'vitest';
import { createSignal } from '../../src/handheld/signal.ts';

test('news reaches neither a listener that it added nor one that it removed', () => {
  const signal = createSignal<[string]>();
  const heard = [];
  const leaveTitle = signal.on((news) => {
    heard.push(`title ${news}`);
    leaveTitle();
    leaveDemo();
    signal.on((later) => heard.push(`menu ${later}`));
  });
  const leaveDemo = signal.on((news) => heard.push(`demo ${news}`));
  signal.emit('first');
  signal.emit('second');
  expect(heard).toEqual(['title first', 'menu second']);
});
