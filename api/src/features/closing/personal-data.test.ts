import { expect, test } from 'vitest';
import { tableNames } from '../../platform/db/tables';
import { useTestApi } from '../../testing/test-api';
import { PERSONAL_DATA } from './personal-data';

const api = useTestApi();

test("every table is claimed once, in its feature's personal-data.ts", async () => {
  expect(PERSONAL_DATA.flatMap(({ tables }) => tables).sort()).toEqual(await tableNames(api.db));
});
