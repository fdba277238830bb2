import { once } from 'node:events';
import { expect, inject, test } from 'vitest';
import { UserRow } from '../../features/identity/user-row';
import { isDatabaseAway } from '../../platform/db/dialect';
import { transact } from '../../platform/db/transaction';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

test.runIf(inject('mysqlUrl'))(
  'the loser of a deadlock runs again, and its work is stored once',
  async () => {
    const ids = [(await api.signIn('customer')).user.id, (await api.signIn('customer')).user.id];
    let attempts = 0;
    let release = () => {};
    const bothHoldOne = new Promise((resolve) => {
      release = resolve;
    });

    // Each takes one row, waits until the other has its own, and then asks for that one.
    const cross = (own, other) =>
      transact(api.db, { userId: own }, async (trx) => {
        await trx('settings').insert({ name: `work of ${own}`, value: '' });
        if (++attempts === 2) release();
        await bothHoldOne;
        await trx('users')
          .where('id', other)
          .update({ name: `Renamed by ${own}` });
      });
    await Promise.all([cross(ids[0], ids[1]), cross(ids[1], ids[0])]);

    expect(attempts).toBe(3);
    expect(await api.db('users').orderBy('id').pluck('name')).toEqual([
      `Renamed by ${ids[1]}`,
      `Renamed by ${ids[0]}`,
    ]);
    expect(await api.db('settings').where('name', 'like', 'work of %')).toHaveLength(2);
  },
);

test.runIf(inject('mysqlUrl'))(
  'a connection that is lost between two statements counts as the database being away',
  async () => {
    const failure = await transact(api.db, {}, async (trx) => {
      const [[{ id }]] = await trx.raw('select connection_id() as id');
      const closed = once(await trx.client.acquireConnection(), 'error');
      await api.db.raw('kill ?', [id]);
      await closed;
      await UserRow.query(trx);
    }).catch((error) => error);
    expect(isDatabaseAway(failure), String(failure) + JSON.stringify(failure)).toBe(true);
  },
);
