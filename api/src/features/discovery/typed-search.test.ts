import { addDays } from '@nikhaar/contract';
import { beforeAll, describe, expect, test } from 'vitest';
import { seedIfEmpty } from '../../demo/seed-if-empty';
import { ok } from '../../testing/caller';
import { at, MONDAY, THURSDAY, TUESDAY, useTestApi } from '../../testing/test-api';

const api = useTestApi();
const ask = (path, query) => ok(api.visitor().get(`/api/salons${path}?${new URLSearchParams(query)}`));
const find = (search, filters = {}) => ask('', { search, per_page: 100, ...filters });
const names = async (search, filters) => (await find(search, filters)).map(({ name }) => name);
const read = (search, filters = {}) => ask('/reading', { search, ...filters });
const cards = async (search, filters) =>
  (await find(search, filters)).map(({ name, match }) => [name, match?.name, match?.slots]);

const SATURDAY = addDays(MONDAY, 5);
const BARBERS = [
  'Causeway Barber Company',
  'Fade Theory',
  'Katta Barbers',
  'Moonchh Barber Shop',
  'Nawab’s Chair',
  'Ustad & Sons',
];

beforeAll(() => seedIfEmpty(api.db, api.now, () => {}), 120_000);

describe('on the demo data', () => {
  const offered = async ({ id, match }, more = {}) => {
    const service_id = [match, ...match.also].map((each) => each.service_id).join();
    return (await ask(`/${id}/availability`, { service_id, date: THURSDAY, ...more })).slots.slice(0, 3);
  };

  test.each([
    ['mani pedi', /Manicure.*Pedicure/],
    ['haircut and beard pune', /Haircut.*Beard/],
  ])('"%s" offers both services, at times that have room for both', async (search, services) => {
    const found = await find(search, { date: THURSDAY });
    expect(found).not.toEqual([]);
    for (const salon of found) {
      expect([salon.match, ...salon.match.also].map(({ name }) => name).join()).toMatch(services);
      expect(salon.match.slots).toEqual(await offered(salon));
    }
  });

  test.each([
    ['massage by female therapist', 'woman', []],
    ['lady stylist for mens haircut', 'woman', ['men']],
    ['haircut by a man', 'man', []],
  ])('"%s" asks who does the work, and not whom it is for', async (search, staff_gender, audiences) => {
    const { parts } = await read(search);
    expect(parts.filter(({ kind }) => kind === 'audience').map(({ name }) => name)).toEqual(audiences);
    const found = await find(search, { date: THURSDAY });
    expect(found).not.toEqual([]);
    for (const salon of found) {
      expect(salon.match).toMatchObject({ staff_gender, slots: await offered(salon, { staff_gender }) });
    }
  });

  test.each([
    ['ladies hairdresser', 'women'],
    ['mens stylist', 'men'],
    ['womens hair stylist', 'women'],
    ['male salon', 'men'],
  ])('"%s" is for %s', async (search, name) => {
    expect((await read(search)).parts).toContainEqual(expect.objectContaining({ kind: 'audience', name }));
  });

  test.each([
    ['haircut in pune', { date: THURSDAY, max_price: 800 }, /Haircut/],
    ...[{ date: THURSDAY }, { sort: 'price' }].flatMap((filters) => [
      ['womens haircut', filters, /^(Women’s|Ladies’) Haircut/],
      ['kids haircut', filters, /^Kids’ Haircut/],
      ['bridal makeup', filters, /^Bridal Makeup/],
    ]),
    ['facial kesar', {}, /Facial/],
    ['bridal', {}, /^Bridal (?!Trial)/],
    ['bridal trial', {}, /^Bridal Trial/],
    ['keratin treatment', {}, /^Keratin/],
    ['engagement makeup', {}, /^Engagement Makeup/],
  ])('each card for "%s" with %j offers %s', async (search, filters, service) => {
    const found = await find(search, filters);
    expect(found).not.toEqual([]);
    for (const { match } of found) expect(match.name).toMatch(service);
  });

  test.each([
    ['gents haircut pune', ['Katta Barbers', 'Tekdi Hair Studio']],
    ['mens haircut pune', ['Katta Barbers', 'Tekdi Hair Studio']],
    ['makeup artist chennai', ['Malli Bridal Studio']],
    ['barber shop', BARBERS],
    ['nai ki dukan', BARBERS],
    ['d-tan jaipur', ['Kesar Skin Studio']],
    ['detan jaipur', ['Kesar Skin Studio']],
    ['मेकअप जयपुर', ['Gulabi Mehndi & Bridal']],
    ['threading wali delhi', ['Pammi’s Parlour', 'Roshni Skin Clinic']],
    ['t nagar', ['Malli Bridal Studio']],
    ['tnagar', ['Malli Bridal Studio']],
    ['411038', ['Parijat Ayurveda']],
    ['रोशनी', ['Roshni Skin Clinic']],
    ['xyzzy', []],
  ])('"%s" finds %j', async (search, expected) => {
    expect((await names(search)).sort()).toEqual(expected);
  });

  test.each([
    ['ब्यूटी पार्लर', 'beauty parlour'],
    ['पुणे', 'pune'],
    ['फेशियल', 'facial'],
    ['केस कापणे', 'haircut'],
    ['हेयर कट', 'haircut'],
    ['baal katna', 'haircut'],
    ['pune mein parlour', 'pune parlour'],
    ['dulhan ka makeup', 'dulhan makeup'],
    ['dulhan ka makeup', 'bridal makeup'],
    ['थाई मसाज', 'thai massage'],
    ['bombay', 'mumbai'],
    ['कोथरूड', 'kothrud'],
    ['इंदिरानगर', 'indira nagar'],
    ['केराटिन', 'keratin'],
    ['पुण्यात दाढी', 'beard pune'],
    ['mulansathi haircut', 'kids haircut'],
    ['bacchon ke baal katna', 'kids haircut'],
    ['haircutt in banglore', 'haircut bengaluru'],
    ['pedicur chenai', 'pedicure chennai'],
    ['मुंबई में फेशियल १५०० से कम', 'facial in mumbai below ₹1,500'],
    ['udya sakali kes kapayche', 'haircut tomorrow morning'],
  ])('"%s" finds what "%s" finds', async (search, other) => {
    const expected = await cards(other);
    expect(expected).not.toEqual([]);
    expect(await cards(search)).toEqual(expected);
  });

  test.each([
    ['haircut under 300', { max_price: 300 }],
    ['cheap haircut', { sort: 'price' }],
    ['haircut kal', { date: TUESDAY }],
    ['haircut tomorrow evening', { date: TUESDAY, from: '17:00' }],
    ['haircut saturday after 5', { date: SATURDAY, from: '17:00' }],
    ['कल शाम 5 बजे बाल कटवाना है', { date: TUESDAY, from: '17:00', to: '18:00' }],
    ['haircut 12 jan before 11am', { date: SATURDAY, to: '11:00' }],
  ])('"%s" is a haircut with %j', async (search, filters) => {
    const expected = await cards('haircut', filters);
    expect(expected).not.toEqual([]);
    expect(expected).not.toEqual(await cards('haircut'));
    expect(await cards(search)).toEqual(expected);
  });

  test.each([
    ['उद्या साडेचार वाजता हेअरकट', { from: '16:30', to: '17:30' }],
    ['उद्या साडेचारला हेअरकट', { from: '16:30', to: '17:30' }],
    ['उद्या दीड वाजता हेअरकट', { from: '13:30', to: '14:30' }],
    ['उद्या सव्वादहा वाजल्यापासून हेअरकट', { from: '10:15' }],
    ['कल ढाई बजे के बाद हेयरकट', { from: '14:30' }],
    ['haircut kal sadhe 4 baje', { from: '16:30', to: '17:30' }],
    ['haircut kal paune paanch baje tak', { to: '16:45' }],
    ['haircut kal sava baje', { from: '13:15', to: '14:15' }],
    ['haircut kal paune ek baje', { from: '12:45', to: '13:45' }],
    ['haircut sadhe teen sau tak', { price: 350 }],
    ['haircut dedh hazar ke andar', { price: 1500 }],
    ['हेअरकट अडीचशे रुपयांत', { price: 250 }],
    ['हेअरकट पाचशेच्या आत', { price: 500 }],
  ])('"%s" says %j in words', async (search, said) => {
    const { parts, left_out } = await read(search);
    const { from, to, max_price: price } = parts.find(({ kind }) => kind === 'time' || kind === 'max_price');
    expect({ from, to, price, left_out }).toEqual({ ...said, left_out: [] });
  });

  test.each(['salon for men', 'male salon', 'mens salon'])('"%s" finds no bridal studio', async (search) => {
    const found = await names(search);
    expect(found).toEqual(expect.arrayContaining([...BARBERS, 'Tekdi Hair Studio']));
    expect(found.join()).not.toContain('Bridal');
    expect((await read(search)).parts).toMatchObject([{ kind: 'audience', name: 'men' }]);
  });

  test("a ladies' parlour may be a unisex studio, and is never a barber", async () => {
    const found = await names('ladies parlour in pune');
    expect(found[0]).toBe('Tekdi Hair Studio');
    expect(found).not.toContain('Katta Barbers');
  });

  test('a full stop changes nothing, and a hair spa does not make a spa', async () => {
    const found = await names('spa.');
    expect(found).toContain('Chameli Day Spa');
    for (const name of found) expect(name).toMatch(/Spa|Ayurveda|Wellness/);
  });

  test("a city's name in a street is not that city", async () => {
    expect(new Set((await find('mumbai')).map(({ city }) => city))).toEqual(new Set(['Mumbai']));
    expect((await find('old mumbai highway')).map(({ city }) => city)).toEqual(['Hyderabad']);
  });

  test('a word matches by its start, and never in its middle', async () => {
    expect(await names('tekd')).toEqual(['Tekdi Hair Studio']);
    expect(await names('gagement')).toEqual([]);
  });

  test('"open now" finds only salons that are open, with times today', async () => {
    const found = await find('open now');
    expect(found).not.toEqual([]);
    for (const { open_now, match } of found)
      expect([open_now, match.slots[0] < at(TUESDAY, '00:00')]).toEqual([true, true]);
  });

  test('every salon is first for its own name', async () => {
    for (const name of await names('')) expect((await names(name.toLowerCase()))[0]).toBe(name);
  });

  test('the best match is first, unless a sort was chosen', async () => {
    expect((await names('nails')).slice(0, 3).join()).not.toContain('Family');
    const ratings = (await find('facial', { sort: 'rating' })).map(({ rating }) => rating);
    expect(ratings).toEqual(ratings.toSorted((a, b) => b - a));
    expect((await find('facial')).map(({ rating }) => rating)).not.toEqual(ratings);
  });

  test('each part comes with the line that is left without it', async () => {
    const { parts, near_me } = await read('haircut in pune under 500 near me');
    expect(near_me).toBe(true);
    expect(parts).toEqual([
      { kind: 'service', name: 'Haircut', text: 'haircut', without: 'in pune under 500 near me' },
      { kind: 'city', name: 'Pune', text: 'pune', without: 'haircut under 500 near me' },
      { kind: 'max_price', max_price: 500, text: 'under 500', without: 'haircut in pune near me' },
    ]);
  });

  test.each([
    ['pune', { city: 'Delhi' }],
    ['under 100', { max_price: 900 }],
    ['tomorrow', { date: THURSDAY }],
    ['ladies', { audience: 'men' }],
    ['morning', { date: THURSDAY, from: '17:00' }],
  ])('"%s" gives way to %j', async (typed, byHand) => {
    expect(await cards(`haircut ${typed}`, byHand)).toEqual(await cards('haircut', byHand));
    expect((await read(`haircut ${typed}`, byHand)).overruled).toEqual([typed]);
  });

  test('a word that matches nothing is left out, and named', async () => {
    expect(await names('haircut Xyzzy pune')).toEqual(await names('haircut pune'));
    expect((await read('haircut Xyzzy pune')).left_out).toEqual(['Xyzzy']);
  });

  test('a suggestion completes the end of a line, and keeps the rest', async () => {
    expect(await ask('/suggestions', { search: 'haircut in pun' })).toContainEqual({
      kind: 'city',
      name: 'Pune',
      search: 'haircut',
    });
    expect(await ask('/suggestions', { search: 'फेशियल' })).toContainEqual({
      kind: 'service',
      name: 'Facial',
    });
  });

  test.each([
    ['haircut in ko', 'Kolkata'],
    ['पु', 'Pune'],
    ['मुं', 'Mumbai'],
    ['मेक', 'Makeup'],
    ['फेशि', 'Facial'],
    ['स्पा कोरे', 'Koregaon Park'],
  ])('typing "%s" suggests %s', async (search, name) => {
    const suggested = (await ask('/suggestions', { search })).map((each) => each.name);
    expect(suggested.slice(0, 3)).toContain(name);
  });

  test('an empty result offers the line without the part that emptied it', async () => {
    expect(await ask('/alternatives', { search: 'haircut in pune under 50' })).toContainEqual({
      filter: 'max_price',
      search: 'haircut in pune',
      total: 2,
    });
  });
});

/** Model-written test data: a line, the first word of each salon found (any, if none), each card's service, and the words left out. */
// biome-ignore format: one case to a line
const LINES = [
  ['hair cutting near koramangla', 'Tabebuia', /Haircut/, []],
  ['eyebrow karwana hai powai', 'Lakeside', /Threading/, []],
  ['dadhi banwani hai jaipur me', 'Moonchh', /Beard/, []],
  ['मुलांचे केस कापणे मुंबई', 'Lakeside', /Kids/, []],
  ['नवरीचा मेकअप दादर', 'Nath', /Bridal Makeup/, []],
  ['full body massage banglore', 'Rain Tulasi', /Massage|Abhyanga/, []],
  ['mehendi wali for karwa chauth delhi', 'Zardozi', /Festive Mehndi/, ['chauth']],
  ['pedicure 500 rs tak', 'Alta Tower', /Pedicure/, []],
  ['hair straightning hyd', 'Deccan', /Keratin/, []],
  ['nail extention andheri', 'Tint', /Nail Extensions/, []],
  ['mani pedi gurgaon', 'Alta Cuticle Lakeside Pammi’s The Tint Tower', /Manicure/, ['gurgaon']],
  ['ladies beauty parlar anna nagar', 'Tower', /^/, []],
  ['kerala ayurvedic massage chennai', 'Vetiver', /Abhyanga/, ['kerala']],
  ['sunday subah haircut pune', 'Katta Tekdi', /Haircut/, []],
  ['aaj raat 8 baje shave', '', /Shave/, []],
  ['udya sakali facial pune', 'Banyan Parijat', /Facial|Lepam|Clean-up/, []],
  ['pammi parlor', 'Pammi’s', /^/, []],
  ['nawabs chair gachibowli', 'Nawab’s', /^/, []],
  ['tint and tips', 'Tint', /^/, []],
  ['hair colour for gents below 1000 rupees in kolkatta', 'Park Shiuli', /Root|Colour/, []],
  ['baby haircut malleswaram', 'Sampige', /Kids/, []],
  ['tan removal lower parel', 'Clear', /De-tan/, []],
  ['सिर की मालिश दिल्ली', 'Khus Ustad', /Champi|Head/, []],
  ['हाथ पैर की वैक्सिंग', '', /Arms and Legs Waxing/, []],
  ['saree pehnane wali chennai', 'Malli', /Draping/, []],
  ['hydrafacial price in jubilee hills', 'Moti', /Hydra/, []],
  ['barber in CP', 'Ustad', /^/, []],
  ['spa in KP pune', 'Banyan', /^/, []],
  ['sagai makeup jaipur', 'Gulabi', /Engagement/, []],
  ['दाढी करायची आहे शिवाजीनगर', 'Katta', /Beard/, []],
  ['स्वस्त पार्लर कोथरूड', 'Parijat', /^/, []],
  ['foot massage salt lake', 'Bhalo', /Reflexology/, []],
  ['eyelash extension indira nagar', 'The', /Lash Extensions/, []],
  ['safed baal colour colaba', 'Causeway', /Grey/, []],
  ['hair spa this weekend bandra', 'Gulmohar', /Hair Spa/, []],
  ['facial between 500 and 1000 bangalore', 'Sampige', /Facial/, []],
  ['gel nails 5.30 pm tmrw', '', /Gel Manicure/, []],
  ['ladko ka salon hsr', 'Fade', /^/, []],
  ['highlights hauzkhas', 'Amaltas', /Balayage/, []],
  ['bridal makeup 15 hazar ke andar', 'Gulabi', /Bridal Makeup/, []],
];

describe('lines as people type them', () => {
  test.each(LINES)('%s', async (search, salons, service, leftOut) => {
    const found = await find(search);
    expect(found).not.toEqual([]);
    const firstWords = found.map(({ name }) => name.split(' ')[0]).sort();
    if (salons) expect(firstWords.join(' ')).toBe(salons);
    for (const { match } of found) expect(match?.name ?? '').toMatch(service);
    expect((await read(search)).left_out).toEqual(leftOut);
  });

  test.each([
    ['saree pehnane wali', ['Saree Draping']],
    ['saree pahnaane wali', ['Saree Draping']],
    ['ladkj haircut', ['Haircut']],
  ])('"%s" is read as no more than %j', async (search, expected) => {
    expect((await read(search)).parts.map(({ name }) => name)).toEqual(expected);
  });
});
