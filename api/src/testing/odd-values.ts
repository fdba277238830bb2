import fc from 'fast-check';
import { formsOf } from './input-fields';
import { at, WEDNESDAY } from './test-api';

export const ODD_TEXT = [
  'a\0b c',
  'lone \ud800 half',
  '\udfff',
  '\u202e\u200b\ufeff',
  '\u200d\u200d\u200d',
  'İİİ ß ǅ',
  'e\u0301'.repeat(20),
  'नमस्ते १२३',
  '%_\\\'"`? :id',
  '</script><b>',
  '=1+1',
  'line\r\nbreak',
  '../..',
  '__proto__',
  'constructor',
];

/** What few fields expect. None may cause a fault. */
// biome-ignore format: one kind a line
export const ODD_VALUES = [
  ...ODD_TEXT,
  undefined, null, true, false, '', ' ',
  0, -1, 1, 2, 1.5, 2 ** 31, 2 ** 53, 1e308, '1e999', '9'.repeat(400),
  [], [[]], [null], [1, 1], ['a', 'b'], {}, { toString: null }, { length: 1e9 },
  '0000-00-00', '2030-02-30', '9999-12-31T23:59:59Z', '24:00',
  'x'.repeat(12_000), Array(5000).fill(1),
];

export const oddValue = fc.oneof(
  { weight: 4, arbitrary: fc.constantFrom(...ODD_VALUES) },
  { weight: 1, arbitrary: fc.jsonValue({ maxDepth: 2 }) },
  { weight: 1, arbitrary: fc.string({ unit: 'binary' }) },
);

const FORMATS = {
  date: [WEDNESDAY, '2000-01-01', '2199-12-31'],
  'date-time': [at(WEDNESDAY, '18:00'), '2000-01-01T00:00:00+23:59', '2199-12-31T23:59:59.999-23:59'],
  email: ['odd@example.com', `${'a'.repeat(242)}@example.com`],
  uri: ['https://example.com', `https://example.com/${'नम'.repeat(140)}`],
};

/** An ordinary value, and then the furthest ones that the schema allows. `ids` has real ones by field name. */
export function allowedValues(whole, name, ids) {
  const [schema] = formsOf(whole);
  const { type, minimum, maximum, maxLength = 20 } = schema;
  if (schema.enum) return schema.enum;
  if (type === 'boolean') return [true, false];
  if (type === 'integer' || type === 'number') return [ids[name] ?? Math.max(minimum, 1), minimum, maximum];
  if (type === 'array') {
    const items = allowedValues(schema.items, name, ids);
    const full = Array(Math.min(schema.maxItems, 200));
    return [[items[0]], [], [...full].fill(items[0]), [...full].fill(items.at(-1))];
  }
  if (type === 'object') {
    const entryOf = (key) => [key, allowedValues(schema.properties[key], key, ids)[0]];
    const ordinary = Object.fromEntries((schema.required ?? []).map(entryOf));
    return [
      {
        ...ordinary,
        ...('close' in ordinary && { close: '20:00' }),
        ...('end' in ordinary && { end: '11:00' }),
      },
    ];
  }
  if (schema.pattern?.includes(':') && !schema.format) return ['10:00', '00:00', '23:59'];
  // The last is one character that folds to eighteen.
  const longest = ['x'.repeat(maxLength), '💇'.repeat(maxLength / 2), 'ﷺ'.repeat(maxLength)];
  return FORMATS[schema.format] ?? ['Plain text', ODD_TEXT.join('').slice(0, maxLength), ...longest];
}
