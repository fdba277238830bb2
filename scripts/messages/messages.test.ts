import { describe, expect, test } from 'vitest';
import { OTHER_LANGUAGES, placeholdersOf, problemsOf, readCatalogue } from './catalogues';
import { scan } from './scan';
import { placeOf, readSource, SOURCES } from './sources';

describe.each(Object.keys(SOURCES))('%s (`npm run messages` brings it up to date)', (folder) => {
  const { wanted, messages, english } = readSource(SOURCES[folder]);

  test.each(OTHER_LANGUAGES)('%s has every message, with the same placeholders', (language) => {
    expect(problemsOf(wanted, readCatalogue(folder, language))).toEqual([]);
  });

  test('no English reaches a customer without passing through t()', () => {
    expect(english.map((found) => `${placeOf(found)} ${found.text}`)).toEqual([]);
  });

  test('every call gives a value for each placeholder', () => {
    const lacking = messages.filter(
      ({ text, given }) =>
        given && placeholdersOf(text).some((name) => !given.includes(name.replace(/[<>]/g, ''))),
    );
    expect(lacking.map(placeOf)).toEqual([]);
  });
});

test('a catalogue fails for a missing, altered, broken or unused message', () => {
  const wanted = [
    'Book',
    'Hello {name}',
    '<b>Free</b>',
    '{n, plural, one {# day} other {# days}}',
    'At {time}',
  ];
  const catalogue = {
    'Hello {name}': 'नमस्ते {naam}',
    '<b>Free</b>': 'मुफ़्त',
    '{n, plural, one {# day} other {# days}}': '{n, number} दिन',
    'At {time}': '{time बजे',
    Gone: 'गया',
  };
  expect(problemsOf(wanted, catalogue)).toEqual([
    'Not translated: Book',
    'Its placeholders differ: Hello {name}',
    'Its placeholders differ: <b>Free</b>',
    "Not in ICU's syntax: At {time}",
    'No longer used: Gone',
  ]);
});

test('English is found in markup, attributes, strings and formats, and code is left alone', () => {
  const { messages, english } = scan(
    'page.tsx',
    `const Box = styled.div\`margin: 0 auto;\`;
     // Not translated: the API's own name for it.
     const kind = 'Hair Styling';
     toast({ kind: 'success', title: 'Saved', text: \`\${count} left\` });
     const page = (
       <Box role="status" aria-label="filters" rel="noopener noreferrer" onKeyDown={(e) => e.key === 'Escape'}>
         Book now {isFree ? 'free' : t(isNew ? 'New' : 'Old')} {formatTime(at)} {t.day(day, 'd MMM')}
       </Box>
     );`,
  );
  expect(english.map(({ text }) => text)).toEqual([
    'Saved',
    '{} left',
    'filters',
    'Book now',
    'free',
    'formatTime()',
  ]);
  expect(messages.map(({ text }) => text)).toEqual(['New', 'Old']);
});
