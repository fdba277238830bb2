import { dayOf } from '@nikhaar/contract';
import { expect, inject, onTestFinished, test } from 'vitest';
import { checkBooks } from '../../../features/sales';
import { createCaller, ok } from '../../../testing/caller';
import { createTestDatabase } from '../../../testing/database';
import { layOut, recordingOf } from '../../../testing/releases/recordings';
import { serveApi } from '../../../testing/serve';
import { openDatabase } from '../open-database';

test('visits that were completed without a receipt keep their takings, and use up no number', async () => {
  const recording = recordingOf('format-1', inject('mysqlUrl') ? 'mysql' : 'embedded');
  const { rows, answers, cookies, now } = recording;
  const voided = rows.payments.filter(({ amount, kind }) => amount < 0 && kind !== 'refund');
  const payments = rows.payments
    .filter((each) => !each.receipt_id || !voided.some(({ receipt_id }) => receipt_id === each.receipt_id))
    .map((each) => ({ ...each, receipt_id: null }));
  const { env, drop } = await createTestDatabase();
  const site = await serveApi(
    env,
    () => now,
    async (config) => {
      const old = await openDatabase(config, { migrates: false });
      await layOut(old, { ...recording, rows: { ...rows, payments, receipts: [] } }).finally(() =>
        old.destroy(),
      );
      return openDatabase(config);
    },
  );
  onTestFinished(() => site.close().then(drop));
  const owner = createCaller(site.url, cookies.owner);

  const { path, body } = answers.find((each) => each.person === 'owner' && each.body?.takings?.amount > 0);
  expect((await ok(owner.get(path))).takings).toMatchObject(body.takings);
  const completed = rows.appointments.filter(({ status }) => status === 'completed');
  expect(await site.db('sales').orderBy('work_day').select('work_day', 'serial')).toEqual(
    completed
      .map(({ starts_at }) => dayOf(starts_at))
      .sort()
      .map((work_day) => ({ work_day, serial: null })),
  );
  for (const { id } of rows.salons) expect(await checkBooks(site.db, id)).toEqual([]);

  const { id } = rows.appointments.find(({ status }) => status === 'confirmed');
  await ok(owner.put(`/api/appointments/${id}/status`, { status: 'completed' }));
  expect(await site.db('sales').whereNotNull('serial').pluck('serial')).toEqual([1]);
});
