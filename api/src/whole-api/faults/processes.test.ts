import { expect, test } from 'vitest';
import { auditDiary, SOUND } from '../../testing/audit-diary';
import { prepareRush } from '../../testing/rush';
import { startApiProcesses } from '../../testing/servers/api-process';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

test('mixed bookings, moves and cancellations through two processes leave no overlap and no fault', async () => {
  const rush = await prepareRush(api.db, api.url, api.now);
  const { urls, stop } = await startApiProcesses(2, api.env, api.now);
  await rush.run(urls, (sent) => sent < 300).finally(stop);

  expect(Object.keys(rush.tally).sort()).toEqual([
    'book 409',
    'book done',
    'cancel done',
    'move 409',
    'move done',
  ]);
  expect(await auditDiary(api.db, rush.acknowledged)).toEqual(SOUND);
});

test('kill -9 during bookings loses none that was acknowledged, and leaves none half-written', async () => {
  const rush = await prepareRush(api.db, api.url, api.now);
  const { urls, children, stop } = await startApiProcesses(3, api.env, api.now);
  try {
    // Each process takes over what the one before it left, and is killed with twenty requests in hand.
    for (const [index, child] of children.entries()) {
      const doneBefore = rush.tally['book done'] ?? 0;
      await rush.run([urls[index]], (sent) => {
        if (sent === 55 + index) child.kill('SIGKILL');
        return !child.killed;
      });
      expect(rush.tally['book done']).toBeGreaterThan(doneBefore);
    }
  } finally {
    await stop();
  }

  expect(rush.tally['book 0']).toBeGreaterThan(0);
  expect(Object.keys(rush.tally).filter((outcome) => / 5/.test(outcome))).toEqual([]);
  expect(await auditDiary(api.db, rush.acknowledged)).toEqual(SOUND);
});

test('the audit notices each kind of damage', async () => {
  const rush = await prepareRush(api.db, api.url, api.now);
  await rush.run([api.url], (sent) => sent < 20);
  const [emptied, cancelled, first, second] = [...rush.acknowledged.keys()];
  const itemsOf = (id) => api.db('appointment_items').where('appointment_id', id);
  const { staff_id, starts_at, held_until } = await itemsOf(first).first();

  await itemsOf(emptied).delete();
  await api.db('appointments').where('id', cancelled).update({ status: 'cancelled' });
  await itemsOf(second).update({ staff_id, starts_at, held_until });
  expect(await auditDiary(api.db, rush.acknowledged)).toEqual({
    overlapping: expect.arrayContaining([first, second]),
    halfWritten: expect.arrayContaining([emptied, cancelled]),
    notAsAcknowledged: [cancelled],
  });
});
