import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

test.each([
  ['Anni', 'Annika Studio'],
  ['aur', 'Aura Studio'],
  ['Sham', 'Shamiana Studio'],
  ['subah', 'Subahini Studio'],
  ['ko', 'Komal Studio'],
])('"%s", which is also a word of its own, suggests %s', async (typed, name) => {
  await openSalon(api, { name });
  expect(await ok(api.visitor().get(`/api/salons/suggestions?search=${typed}`))).toContainEqual(
    expect.objectContaining({ kind: 'salon', name }),
  );
});
