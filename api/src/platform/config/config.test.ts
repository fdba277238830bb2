import { expect, test } from 'vitest';
import { readConfig, StartError } from './config';

test('with no settings, or blank ones, the site serves the embedded database on loopback', () => {
  const defaults = { port: 3000, host: '127.0.0.1', databaseUrl: undefined, demo: undefined };
  expect(readConfig({})).toMatchObject(defaults);
  expect(readConfig({ PORT: '', HOST: ' ', DATABASE_URL: '', DEMO: '' })).toMatchObject(defaults);
});

test('an operator sets the port, the demo and the public address', () => {
  expect(readConfig({ PORT: ' 8080 ', DEMO: 'false', PUBLIC_URL: 'https://salons.example/' })).toMatchObject({
    port: 8080,
    demo: false,
    publicUrl: 'https://salons.example',
  });
});

test.each([
  ['PORT', 'eighty'],
  ['PORT', '70000'],
  ['PORT', '-1'],
  ['DATABASE_URL', 'postgres://salon:s3cret@db.example/nikhaar'],
  ['DATABASE_URL', 'mysql://salon:s3cret@db.example'],
  ['DATABASE_URL', 's3cret'],
  ['DEMO', 'maybe'],
  ['PUBLIC_URL', 'salons.example'],
  ['LOG_LEVEL', 'loud'],
  ['INSTAGRAM_URL', 'javascript:alert(1)'],
])('%s=%s stops the start with one line that names the setting', (name, value) => {
  const read = () => readConfig({ [name]: value });
  expect(read).toThrow(StartError);
  expect(read).toThrow(new RegExp(`^${name} must (?!.*s3cret).+$`));
});
