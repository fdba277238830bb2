import { expect, test } from 'vitest';
import { ok } from '../../../testing/caller';
import { emptySalon } from '../../../testing/imports';
import { useTestApi } from '../../../testing/test-api';

const api = useTestApi();

const card = (...lines) => ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n');

// biome-ignore format: one line of a file to a line
const LISTS = {
  "Android's vCard 2.1": [
    card(
      'VERSION:2.1',
      'FN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:=E0=A4=89=E0=A4=\r\n=AE=E0=A4=BE',
      'TEL;HOME:020 2345 6789',
      'TEL;CELL;PREF:+91 90000 11111',
      'PHOTO;ENCODING=BASE64;JPEG:/9j/4AAQ\r\n SkZJRgAB\r\n',
    ),
    { name: 'उमा', notes: 'Other phone: 020 2345 6789' },
  ],
  "an iPhone's vCard 3.0": [
    card(
      'VERSION:3.0',
      'N:Bose;Ila;;;',
      'item1.EMAIL;type=INTERNET;type=pref:ila@example.com',
      'TEL;type=CELL;type=VOICE;type=pref:090000 11111',
      'NOTE:No ammonia\\, ever\\nMorn\r\n ings',
      'BDAY:1990-08-14',
    ),
    { name: 'Ila Bose', email: 'ila@example.com', notes: 'No ammonia, ever\nMornings', birthday: '08-14', birth_year: 1990 },
  ],
  'vCard 4.0, with a byte-order mark': [
    `\uFEFF${card('VERSION:4.0', 'FN:Ila Bose', 'TEL;VALUE=uri;TYPE="voice,cell":tel:+91-90000-11111')}`,
    { name: 'Ila Bose' },
  ],
  "Google's contacts": [
    'First Name,Middle Name,Last Name,Birthday,Notes,E-mail 1 - Label,E-mail 1 - Value,Phone 1 - Label,Phone 1 - Value\n' +
      'Ila,Rani,Bose,1990-08-14,Mornings,* Home,ila@example.com,Mobile,+91 90000 11111 ::: +91 90000 22222',
    { name: 'Ila Rani Bose', email: 'ila@example.com', birthday: '08-14', notes: 'Mornings\nOther phone: 90000 22222' },
  ],
  "Outlook's contacts": [
    'Title,First Name,Last Name,Business Phone,Home Phone,Mobile Phone,E-mail Address,E-mail 2 Address\n' +
      ',Ila,Bose,,9000022222,9000011111,ila@example.com,ila@example.org',
    { name: 'Ila Bose', notes: 'Other phone: 90000 22222\nOther email: ila@example.org' },
  ],
  'a register in Hindi': ['क्रम,नाम,मोबाइल नंबर,पता\n1,उमा,९००००१११११,बाणेर', { name: 'उमा', notes: 'पता: बाणेर' }],
  'a typed list with a remark': ['Clients\n1) Ila Bose 90000 11111 (no ammonia)', { name: 'Ila Bose', notes: 'no ammonia' }],
  'a phone that Excel formatted as an amount': ['Name,Phone\nIla Bose,"9,00,00,11,111.00"', { name: 'Ila Bose' }],
  'a number under its name': ['Ila Bose\n+91 90000 11111', { name: 'Ila Bose' }],
};

test.each(Object.entries(LISTS))('reads %s', async (_name, [file, client]) => {
  const salon = await emptySalon(api);
  expect(await ok(salon.preview('clients', file))).toMatchObject({
    rows: [{ phone: '+919000011111', ...client }],
    errors: [],
  });
});
