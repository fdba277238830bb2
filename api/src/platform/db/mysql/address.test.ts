import { readFileSync } from 'node:fs';
import mysql from 'mysql2';
import { expect, test } from 'vitest';
import { PRIVILEGES } from '../../../testing/servers/mysql-login';
import { readConfig } from '../../config/config';
import { readAddress } from './address';

const SERVER = 'mysql://salon:s3cret@db.invalid/nikhaar';

test.each([
  [
    `${SERVER}?ssl-mode=VERIFY`,
    /ssl-mode must be one of DISABLED, PREFERRED, REQUIRED, VERIFY_CA, VERIFY_IDENTITY/,
  ],
  [`${SERVER}?sslmode=`, /ssl-mode must be one of/],
  [`${SERVER}?ssl-mode=VERIFY_CA`, /VERIFY_CA needs ssl-ca/],
  [`${SERVER}?ssl-ca=missing.pem`, /ssl-ca must name a file of PEM certificates.*ENOENT/],
  [`${SERVER}?ssl-ca=package.json`, /ssl-ca must name a file of PEM certificates/],
  [`${SERVER}?ssl-mode=VERIFY_IDENTITY&ssl={}`, /either ssl or ssl-mode/],
  ...['s3cret#1', 's3cret/1', 's3cret?1', 's3cret%', '1/s3cret', 'a@b/s3cret'].map((password) => [
    `mysql://salon:${password}@db.invalid/nikhaar`,
    /percent-encoded.*DATABASE_PASSWORD/,
  ]),
])('%s is refused with its cause, and without the password', (DATABASE_URL, cause) => {
  const read = () => readAddress(readConfig({ DATABASE_URL }).databaseUrl);
  expect(read).toThrow(cause);
  expect(read).not.toThrow(/s3cret/);
});

test.each(['p@ss:w0rd', 'a&b+c=d;e!$*', '"<{[|^`]}>', 'two words ₹'])(
  'the password %s needs no encoding',
  (password) => {
    const { databaseUrl } = readConfig({ DATABASE_URL: `mysql://salon:${password}@db.invalid/nikhaar` });
    expect(new mysql.ConnectionConfig(readAddress(databaseUrl).options)).toMatchObject({
      password,
      host: 'db.invalid',
    });
  },
);

test('the docs name the privileges that the tests run with', () => {
  expect(readFileSync('docs/operating/running-the-site.md', 'utf8')).toContain(`GRANT ${PRIVILEGES} ON`);
});
