import { expect, test } from 'vitest';
import { transact } from '../../platform/db/transaction';
import { openSalon } from '../../testing/open-salon';
import { useTestApi } from '../../testing/test-api';
import { stampReader } from './stamps';

const api = useTestApi();

test.each([1, 300])(
  'a search among %i salons of a city sees the revision of the latest write',
  async (count) => {
    const { id } = await openSalon(api);
    const stored = () => api.db('salons').where({ id }).first('id', 'revision', 'city_key');
    const before = await stored();
    const others = Array.from({ length: count - 1 }, (_, index) => ({ ...before, id: 1000 + index }));
    await transact(api.db, { salonId: id }, async () => {});
    const { revision } = await stored();

    const read = await stampReader(api.db, [before, ...others]);
    expect(revision).not.toBe(before.revision);
    expect(await read([before, ...others.slice(0, 5)])).toEqual([{ id, revision }]);
  },
);
