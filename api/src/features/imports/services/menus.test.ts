import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { emptySalon } from '../../../testing/imports';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

/** Each menu, its services as `name | price | category | audience`, and the lines that are put to the owner. */
// biome-ignore format: one service to a line
const MENUS = {
  'a WhatsApp message': [
    '✨ *Kesar Beauty Parlour* ✨\n📞 90000 11111\n\n*Threading*\n👉 Eyebrows - 40/-\n👉 Upper lips - 20/-\n\n*Waxing*\n👉 Full hands - 250/-\n👉 Half legs - 200/-\n\nGST extra. Thank you 🙏',
    ['Eyebrows | 40 | Threading', 'Upper lips | 20 | Threading', 'Full hands | 250 | Waxing', 'Half legs | 200 | Waxing'],
  ],
  'lengths under treatments': [
    'KERATIN\nShoulder length 4000\nWaist length 6500\nGlobal Colour\nShort Rs 2,000\nMedium Rs 2,800',
    [
      'Keratin (Shoulder length) | 4000 | Hair Styling',
      'Keratin (Waist length) | 6500 | Hair Styling',
      'Global Colour (Short) | 2000 | Hair Coloring',
      'Global Colour (Medium) | 2800 | Hair Coloring',
    ],
  ],
  'a page copied from a booking site': [
    'Massage\nDeep Tissue Massage\n1 hr\n₹2,200\nBook\nFoot Reflexology\n30 mins\nfrom ₹900\nBook',
    ['Deep Tissue Massage | 2200 | Massage', 'Foot Reflexology | 900 | Massage'],
  ],
  'a price for each of two waxes': [
    'Service\tHoney\tRica\nFull Arms Wax\t250\t450\nUnderarms Wax\t60\t-',
    ['Full Arms Wax (Honey) | 250 | Waxing', 'Full Arms Wax (Rica) | 450 | Waxing', 'Underarms Wax (Honey) | 60 | Waxing'],
  ],
  'men and women side by side': [
    'Service,Gents,Ladies\nHaircut,200,450\nHead Massage,250,350',
    ['Haircut | 200 | Haircut | men', 'Haircut | 450 | Haircut | women', 'Head Massage | 250 | Massage | men', 'Head Massage | 350 | Massage | women'],
  ],
  'a barber’s board in Marathi': [
    'दरपत्रक\nकेस कापणे १२० रु.\nदाढी ६० रु.\nफेशियल ५००/-',
    ['केस कापणे | 120 | Haircut', 'दाढी | 60 | Beard', 'फेशियल | 500 | Facial'],
  ],
  'several services to a line': [
    'Eyebrow threading 40, Upper lip 20, Chin wax 50\nManicure ₹400 | Pedicure ₹550',
    ['Eyebrow threading | 40 | Threading', 'Upper lip | 20 | Threading', 'Chin wax | 50 | Waxing', 'Manicure | 400 | Manicure', 'Pedicure | 550 | Pedicure'],
  ],
  'an audience that ends': [
    'FOR MEN\nBeard Trim 120\nHair Colour 500\nFACIALS\nFruit Facial 600\nKIDS\nMushroom Cut 150\nNAILS\nGel Polish 700',
    ['Beard Trim | 120 | Beard | men', 'Hair Colour | 500 | Hair Coloring | men', 'Fruit Facial | 600 | Facial', 'Mushroom Cut | 150 | Haircut | children', 'Gel Polish | 700 | Manicure'],
  ],
  'services without prices among others': [
    'HAIR\nBlow Dry 350\nNanoplastia\nOlaplex - on consultation\nMAKEUP\nParty Makeup 2500/- onwards\nAirbrush Makeup',
    ['Blow Dry | 350 | Hair Styling', 'Party Makeup | 2500 | Makeup'],
    [3, 4, 7],
  ],
  'a table in Markdown': [
    '| Service | Price |\n|---|---|\n| Gold Facial | ₹1,200 |\n| Chin Wax | ₹60 |',
    ['Gold Facial | 1200 | Facial', 'Chin Wax | 60 | Waxing'],
  ],
  'prices before names': [
    '₹150 Haircut\n₹80 - Shave\nRs. 300 Head Massage',
    ['Haircut | 150 | Haircut', 'Shave | 80 | Beard', 'Head Massage | 300 | Massage'],
  ],
  'lengths in a heading': [
    'Hair Colour (Short / Medium / Long)\nGlobal 1500/2000/2500\nRoot Touch Up 900',
    ['Global (Short) | 1500 | Hair Coloring', 'Global (Medium) | 2000 | Hair Coloring', 'Global (Long) | 2500 | Hair Coloring', 'Root Touch Up | 900 | Hair Coloring'],
  ],
  'a first word that is also a file’s signature': [
    'GIFT FACIAL 900\nMAC Makeup 4000',
    ['GIFT FACIAL | 900 | Facial', 'MAC Makeup | 4000 | Makeup'],
  ],
};

test.each(Object.entries(MENUS))('reads %s', async (_name, [menu, services, doubtful = []]) => {
  const salon = await emptySalon(api);
  const { rows, errors } = await ok(salon.preview('services', menu, { default_duration: 30 }));
  const read = rows.map(({ name, price, category, audience }) =>
    [name, price, category, audience].filter((part) => part !== 'everyone').join(' | '),
  );
  expect({ read, doubtful: errors.map(({ line }) => line) }).toEqual({ read: services, doubtful });
});

test('one of a line’s services is corrected or left out alone, and a heading can be made a service', async () => {
  const salon = await emptySalon(api);
  const menu = 'Hair Spa Short 800 Medium 1000 Long 1200\nHair Botox\nBlow Dry 350';
  expect((await ok(salon.preview('services', menu))).skipped).toMatchObject([{ line: 2, can_keep: true }]);

  const corrections = [
    { line: 1, part: 2, values: { price: '1300' } },
    { line: 2, values: { price: '5000' } },
  ];
  const leave_out_parts = [{ line: 1, part: 1 }];
  await ok(salon.import('services', menu, { corrections, leave_out_parts, default_duration: 30 }));
  expect((await salon.list('services')).map(({ name, price }) => `${name} ${price}`)).toEqual([
    'Hair Spa (Short) 800',
    'Hair Spa (Long) 1300',
    'Hair Botox 5000',
    'Blow Dry 350',
  ]);
});
