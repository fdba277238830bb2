// Model-written test data: invented menus and client lists, in shapes that owners bring.
import { expect, test } from 'vitest';
import { ok } from '../../testing/caller';
import { emptySalon, fixture } from '../../testing/imports';
import { useTestApi } from '../../testing/test-api';

const api = useTestApi();

async function preview(kind, content) {
  const salon = await emptySalon(api);
  const { rows, errors } = await ok(salon.preview(kind, content, { default_duration: 5 }));
  const partsOf = (row) =>
    kind === 'clients'
      ? [row.name, row.phone, row.email, row.notes]
      : [
          row.name,
          `${row.price_from ? 'from ' : ''}${row.price}`,
          row.category,
          row.duration !== 5 && `${row.duration} min`,
          row.audience !== 'everyone' && row.audience,
        ];
  return [rows.map((row) => partsOf(row).filter(Boolean).join(' | ')), errors.map(({ line }) => line)];
}

/** Each file's records, and the lines that are put to the owner. */
// biome-ignore format: a few records to a line
const FILES = {
  'services-whatsapp.txt': [[
    'Eyebrows | 40 | Threading', 'Upper lips | 20 | Threading', 'Side locks | 50 | Threading',
    'Full hand | 350 | Waxing', 'Half leg | 300 | Waxing', 'Underarms | 100 | Waxing', 'Gold facial | 800 | Facial',
  ], [13]],
  'services-pdf-text.txt': [[
    'Root Touch Up (up to 2 inches) | 1200 | Hair Coloring', 'Global Colour - Ammonia Free | 3500 | Hair Coloring',
    'Highlights (per streak) | 250 | Hair Coloring', 'O3+ Whitening Facial | 2200 | Facial | 60 min',
    '24K Gold Facial | 2800 | Facial | 75 min', 'Anti-Ageing Collagen Facial with Peel-off Mask | 3200 | Facial',
  ], []],
  'services-gents-ladies.xlsx': [[
    'Hair Cut | 200 | Hair | men', 'Hair Cut | 450 | Hair | women', 'Hair Wash | 100 | Hair | men', 'Hair Wash | 200 | Hair | women',
    'Beard Trim | 120 | Hair | men', 'Clean Up | 500 | Skin | men', 'Clean Up | 600 | Skin | women', 'Full Arms Wax | 400 | Skin | women',
  ], []],
  'services-length-columns.xlsx': [[
    'Smoothening (Upto Neck) | 3000 | Hair Styling | 180 min', 'Smoothening (Upto Shoulder) | 4000 | Hair Styling | 180 min',
    'Smoothening (Below Shoulder) | 5000 | Hair Styling | 180 min', 'Smoothening (Upto Waist) | from 6500 | Hair Styling | 180 min',
    'Nanoplastia (Upto Neck) | 4500 | Hair Styling | 240 min', 'Nanoplastia (Upto Shoulder) | 5500 | Hair Styling | 240 min',
    'Nanoplastia (Below Shoulder) | 7000 | Hair Styling | 240 min',
    'Global (Inoa) (Upto Neck) | 2000 | Hair Coloring | 90 min', 'Global (Inoa) (Upto Shoulder) | 2500 | Hair Coloring | 90 min',
    'Global (Inoa) (Below Shoulder) | 3200 | Hair Coloring | 90 min', 'Global (Inoa) (Upto Waist) | 4000 | Hair Coloring | 90 min',
  ], [4]],
  'services-marathi.txt': [[
    'साधी कटिंग | 100 | Haircut', 'दाढी | 60 | Beard', 'कटिंग + दाढी | 150 | Beard', 'लहान मुलांची कटिंग | 80 | Haircut | children',
    'केस काळे करणे | from 200 | Hair Coloring', 'डोक्याची मालिश | 120 | Massage | 20 min',
  ], [10]],
  'services-hindi-utf16.txt': [[
    'आइब्रो | 30 | Threading | 10 min', 'फ्रूट फेशियल | 450 | Facial | 60 min', 'दुल्हन मेकअप | from 8000 | Makeup | 180 min',
    'मेहंदी (दोनों हाथ) | from 500 | Mehndi | 90 min', 'ब्लीच | 200 | Facial | 30 min',
  ], []],
  'services-other-software.csv': [[
    'Creative Cut | 900 | Hair | 60 min | women', 'Beard Sculpt | 350 | Grooming | 25 min | men', 'Balayage | from 5500 | Colour | 150 min',
  ], []],
  'services-windows-1252.csv': [[
    'L’Oréal Hair Spa | 1200 | Hair Styling | 60 min', 'Kérastase Ritual – Fusio Dose | 2500 | Other | 45 min',
    'Crème Pedicure | 750 | Pedicure | 50 min', '“Signature” Blow-dry | from 600 | Hair Styling | 30 min',
  ], []],
  'services-dotted-two-columns.txt': [[
    'Full Arms (Honey) | 250 | Waxing', 'Full Arms (Rica) | 450 | Waxing', 'Full Legs (Honey) | 400 | Waxing', 'Full Legs (Rica) | 700 | Waxing',
    'Bleach (Face) | 250 | Facial', 'Bleach (Neck) | 150 | Facial', 'Bleach (Full Back) | 500 | Facial',
    'Gel Polish | from 600 | Manicure', 'Nail Art | 50 | Manicure', 'Acrylic Extensions | 1500 | Manicure',
  ], []],
  'services-packages.txt': [[
    'Silver Package | 7999 | Bridal', 'Gold Package | 14999 | Bridal', 'Pre-bridal (3 sittings) | from 6000 | Bridal',
    'Party makeup | from 1500 | Makeup', 'Haircut + Beard + Head massage | 499 | Beard', 'Any 3 services | 999 | Combo Offers',
  ], [11, 12, 13]],
  'clients-phone.vcf': [[
    'सीमा | +919822044556',
    'Dr. Lakshmi Iyer | +919840012345 | Allergic to ammonia, use Inoa\nPrefers Sunday\nOther phone: 044 2461 2345',
    'Farah Dubai 💅 | +971501234567',
  ], [18, 23]],
  'clients-google.csv': [[
    'Neha Kulkarni | +919850122334 | neha.k@example.com | Keratin in Jan\nShade 5.3',
    'Pooja Facial Client | +919765011223 | Other phone: 020 2543 1122',
  ], [5]],
  'clients-home-made.xlsx': [[
    "Sunita Patil | +919890012345", 'Mrs. Joshi | +919890054321 | Other phone: 98900 54322',
    'Rinku | +919890067890 | Phone: husband', 'Kavita',
  ], [7]],
};

test.each(Object.entries(FILES))('reads %s', async (name, expected) => {
  expect(await preview(name.split('-')[0], fixture(`shapes/${name}`))).toEqual(expected);
});

// biome-ignore format: one menu to a line
test.each([
  ['Side locks 50', ['Side locks | 50 | Threading']],
  ['FACE\nSide locks 50', ['Side locks | 50 | Threading']],
  ['FACE WAX\nSidelocks 90', ['Sidelocks | 90 | Waxing']],
  ['Service,Honey,Rica,Brazilian,GST\nBikini Wax,600,900,1400,108', ['Bikini Wax (Honey) | 600 | Waxing', 'Bikini Wax (Rica) | 900 | Waxing', 'Bikini Wax (Brazilian) | 1400 | Waxing']],
  ['Service,Price,Active\nShave,80,Yes\nFade,200,No', ['Shave | 80 | Beard']],
  ['मेहंदी 500 से 1500\nफेशियल 600 (दीड तास)', ['मेहंदी | from 500 | Mehndi', 'फेशियल | 600 | Facial | 90 min']],
  ['Service,Category,Price\nNeck,Bleach,150', ['Neck | 150 | Bleach']],
  ['Shampoo only 100', ['Shampoo only | 100 | Hair Styling']],
  ['Olaplex® Hair Spa ➡️ 1500', ['Olaplex® Hair Spa | 1500 | Hair Styling']],
  ['Massage\nDeep Tissue\n1 hr • ₹2,200', ['Deep Tissue | 2200 | Massage | 60 min']],
  ['Therapy 60 min 90 min\nThai Massage 2000 2800', ['Thai Massage | 2000 | Massage | 60 min', 'Thai Massage | 2800 | Massage | 90 min']],
  ['Groom makeup 5 hazar\nfacial 150 se 300\nChampi 90 rupaye', ['Groom makeup | 5000 | Makeup | men', 'facial | from 150 | Facial', 'Champi | 90 | Massage']],
  ['Facial 500 1/2 hr\nMakeup 900 (1 1/2 hrs)\nShave 60 20 mnts', ['Facial | 500 | Facial | 30 min', 'Makeup | 900 | Makeup | 90 min', 'Shave | 60 | Beard | 20 min']],
  ["Service,Price,Time\nAnti-dandruff Ritual,900,40'", ['Anti-dandruff Ritual | 900 | Hair Styling | 40 min']],
])('reads %j', async (menu, services) => {
  expect(await preview('services', menu)).toEqual([services, []]);
});

test('a price among unknown words, and a lone word with a price, are put to the owner', async () => {
  const menu = 'Shave 50\nFacial 500 mein\nhair colour garnier 200 loreal 350';
  expect(await preview('services', menu)).toEqual([
    ['Shave | 50 | Beard', 'hair colour garnier | 200 | Hair Coloring'],
    [2, 3],
  ]);
});

test('a country code in its own column completes the phone', async () => {
  const list = 'Name,Country Code,Mobile,Email,Anniv\nIsha,91,9000030001,noemail,5 May\nMaya,1,9175550123,,';
  expect(await preview('clients', list)).toEqual([
    ['Isha | +919000030001 | Anniv: 5 May', 'Maya | +19175550123'],
    [],
  ]);
});

test('a column that takes effect is not listed as ignored', async () => {
  const salon = await emptySalon(api);
  const menu = 'Service,Price,Status,Price Type,SKU\nShave,80,Active,From,A1';
  const { columns, ignored_columns } = await ok(salon.preview('services', menu));
  expect(ignored_columns).toEqual(['SKU']);
  expect(columns.flatMap(({ effect }) => effect ?? [])).toEqual([
    'Skips inactive services',
    'Marks from-prices',
  ]);
});

test('an upper limit alone, and hours in two words, are put to the owner', async () => {
  const menu = 'सेवा,रेट,समय\nमेहंदी,500 तक,30\nमेकअप,900,साढ़े तीन घंटे';
  expect(await preview('services', menu)).toEqual([[], [2, 3]]);
});
