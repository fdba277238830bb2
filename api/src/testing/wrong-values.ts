// What a field must refuse. A schema cannot be its own judge, so these rules are written from docs/building/api.md:
// they go by what a field is called and by its kind of value, and hold whatever limits its schema states.

const TOO_LONG = 'x'.repeat(12_000);
const MAY_BE_NEGATIVE_OR_PART = /^(latitude|longitude)$/;

/** The first row whose pattern fits a field's name lists text that is no such thing. */
const TEXT_BY_NAME = [
  [/(^|_)email$/, ['tara', 'tara@', 'tara@example.com, zoya@example.com']],
  [/(^|_)phone$/, ['call me', '12345', '98765 43210 98765 43210']],
  [/^website$/, ['javascript:alert(1)', 'not an address']],
  [/^redirect$/, ['https://example.org/', '//example.org']],
  [/^upi_id$/, ['gulmohar', 'a b@bank']],
  [/^gstin$/, ['27AAPFU0939F1ZW', '27AAPFU0939F1Z']],
  [/^month$/, ['2030-13', 'January']],
  [/^near$/, ['north', '91,181']],
  [/^dry_run$/, ['perhaps']],
  [/_id$/, ['12abc', '0']],
  [/^pin_code$/, ['4000', 'Mumbai']],
  [/^(open|close|start|end)$/, ['25:00', '10:60', 'noon']],
  [/^(from|to)$/, ['25:00', '2030-02-30']],
  [/(^date|_day|_at)$/, ['2030-02-30', '2030-02-30T10:00:00Z', '2030-01-09T17:00:00', '09/01/2030']],
];

const nameOf = (path) => path.findLast((key) => key !== 0);
const isId = (name) => /(^|_)ids?$/.test(name);

function wrongNumbers(name) {
  if (MAY_BE_NEGATIVE_OR_PART.test(name)) return ['north', 181, -181];
  if (/_percent$|^(services|products|above_target)$/.test(name)) return ['12abc', -1, 1.555, 101];
  // A drawer's book can go below zero.
  if (name === 'expected_cash') return ['12abc', 1.5, 2 ** 31];
  return ['12abc', -1, 1.5, 2 ** 31, ...(isId(name) || /^(page|per_page|rating)$/.test(name) ? [0] : [])];
}

function wrongByMeaning(name, schema) {
  if (schema.enum || 'const' in schema) return ['none-of-these'];
  if (schema.type === 'integer' || schema.type === 'number') return wrongNumbers(name);
  if (schema.type !== 'string') return [];
  return [TOO_LONG, ...(TEXT_BY_NAME.find(([pattern]) => pattern.test(name))?.[1] ?? [])];
}

/** Values that a careless reading would turn into the right kind, as `Number(true)` or `String([])` does. */
const OTHER_KINDS = {
  string: [{}, true],
  integer: [true, [1]],
  number: [true, [1]],
  boolean: ['no', 2],
  array: [{}, true],
  object: [true, []],
};

/** One step past each limit that the OpenAPI document promises, which the server must then enforce. */
function pastStatedLimits({ type, minimum, maximum, maxLength, format, pattern }) {
  if (type === 'integer') return [minimum - 1, maximum + 1];
  return maxLength && !format && !pattern ? ['x'.repeat(maxLength + 1)] : [];
}

/** The wrong values of the field at `path`, whose schema has these forms. */
export function valuesToRefuse(path, forms) {
  const kinds = forms.map(({ type }) => type);
  // Outside a body everything is text, and the only other kind is a parameter that is given twice.
  const twice = path[0] === 'query' && path.length === 2 && !kinds.includes('array') ? [['1', '2']] : [];
  const otherKinds = path[0] === 'body' ? (OTHER_KINDS[kinds[0]] ?? []) : twice;
  if (forms.length > 1) return [...otherKinds.filter((value) => !kinds.includes(typeof value)), TOO_LONG];
  return [
    ...new Set([...otherKinds, ...wrongByMeaning(nameOf(path), forms[0]), ...pastStatedLimits(forms[0])]),
  ];
}

/** Whether the field holds the id of a record, which must then exist. */
export const namesRecord = ({ path, schema }) =>
  path[0] !== 'query' && schema.type === 'integer' && isId(nameOf(path));
