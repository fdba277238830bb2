import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { openSalon } from '../../testing/open-salon';
import { MONDAY, useTestApi, WEDNESDAY } from '../../testing/test-api';

const api = useTestApi();
const find = (search) => ok(api.visitor().get(`/api/salons?${new URLSearchParams({ search })}`));

test('a card has the lowest price on its menu', async () => {
  const salon = await openSalon(api, { city: 'Kochi' });
  const trim = await salon.addService({ name: 'Fringe', category: 'Haircut', price: 150, duration: 15 });
  expect(await find('kochi')).toMatchObject([{ lowest_price: 150 }]);
  await ok(salon.owner.delete(`/api/services/${trim.id}`));
  expect(await find('kochi')).toMatchObject([{ lowest_price: 500 }]);
});

test.each([
  ['09:00', { date: MONDAY, open: '10:00' }, 'Agra'],
  ['12:00', null, 'Surat'],
  ['20:00', { date: WEDNESDAY, open: '10:00' }, 'Patna'],
])('at %s on the day before its weekly holiday, a salon next opens at %j', async (time, opening, city) => {
  await openSalon(api, { city });
  api.setTime(MONDAY, time);
  expect((await find(city))[0].next_opening).toEqual(opening);
});

test('places and services that no list has are found across scripts, both ways', async () => {
  const latin = await openSalon(api, { name: 'Neem Rooms', city: 'Ramgarh', locality: 'Tilkamanjhi' });
  await latin.addService({ name: 'Shirodhara', category: 'Other', price: 900, duration: 30 });
  const hindi = await openSalon(api, { name: 'सुहानी पार्लर', city: 'सतना', locality: 'भरहुत नगर' });
  await hindi.addService({ name: 'मुल्तानी लेप', category: 'Other', price: 200, duration: 30 });
  await hindi.addService({ name: 'फेशियल', category: 'Other', price: 400, duration: 30 });

  for (const [search, salon, service] of [
    ['रामगढ़', latin],
    ['तिलकामांझी', latin],
    ['शिरोधारा', latin, 'Shirodhara'],
    ['suhani', hindi],
    ['satna', hindi],
    ['bharhut nagar', hindi],
    ['multani lep', hindi, 'मुल्तानी लेप'],
    ['facial satna', hindi, 'फेशियल'],
  ]) {
    const found = (await find(search)).map(({ id, match }) => [id, match?.name]);
    expect(found, search).toEqual([[salon.id, service]]);
  }
});
