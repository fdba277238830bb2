import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { connect, isIP, type Socket } from 'node:net';
import type { ConnectionOptions } from 'mysql2';

const MODES = ['DISABLED', 'PREFERRED', 'REQUIRED', 'VERIFY_CA', 'VERIFY_IDENTITY'];
const MODE_OPTION = /^ssl[-_]?mode$/i;
const CA_OPTION = /^ssl[-_]?ca$/i;

/** What `DATABASE_URL` asks of the driver. */
export interface Address {
  options: ConnectionOptions;
  /** The options for a server that has no TLS, where that is allowed. */
  withoutTls?: ConnectionOptions;
}

/** Removes an option that the driver does not know, and returns its value. */
function takeOption({ searchParams }: URL, spelling: RegExp): string | undefined {
  const [name, value] = [...searchParams].findLast(([each]) => spelling.test(each)) ?? [];
  if (name) searchParams.delete(name);
  return value;
}

function readCa(file: string): string {
  try {
    const pem = readFileSync(file, 'utf8');
    // TLS would pass over a file that holds no certificate.
    new X509Certificate(pem);
    return pem;
  } catch (error) {
    throw new Error(`ssl-ca must name a file of PEM certificates (${(error as Error).message}).`);
  }
}

/** The driver gives TLS no name for an IP address, and Node would then check the certificate against `localhost`. */
function socketNamedByIp({ hostname, port, searchParams }: URL): Pick<ConnectionOptions, 'stream'> {
  const host = hostname.replace(/^\[|\]$/g, '');
  if (!isIP(host) || searchParams.has('socketPath')) return {};
  const options = { host, port: Number(port || 3306), noDelay: true, keepAlive: true };
  return { stream: (): Socket => Object.assign(connect(options), { _host: host }) };
}

/** Reads `ssl-mode` and `ssl-ca` as the `mysql` client does. Every other option is the driver's own. */
export function readAddress(databaseUrl: string): Address {
  const url = new URL(databaseUrl);
  const mode = takeOption(url, MODE_OPTION)?.toUpperCase();
  const caFile = takeOption(url, CA_OPTION);
  if (mode !== undefined && !MODES.includes(mode))
    throw new Error(`ssl-mode must be one of ${MODES.join(', ')}.`);
  if (mode === 'VERIFY_CA' && !caFile)
    throw new Error('VERIFY_CA needs ssl-ca, the file of the CA to trust.');

  const given = url.searchParams;
  const base = { uri: url.href, charset: 'utf8mb4', decimalNumbers: true, connectTimeout: 5000 };
  // A first login without TLS needs the server's public key. That trusts the network no more than unverified TLS does.
  const plain = { ...base, allowPublicKeyRetrieval: !given.has('allowPublicKeyRetrieval') };
  const verifies = mode === 'VERIFY_IDENTITY' || (caFile !== undefined && mode !== 'DISABLED');

  const ownSsl = given.get('ssl');
  if (ownSsl !== null && !/^(false|null|0|)$/.test(ownSsl)) {
    if (verifies) throw new Error('give either ssl or ssl-mode and ssl-ca, not both.');
    return { options: plain };
  }
  if (verifies) {
    const verifyIdentity = mode === 'VERIFY_IDENTITY';
    const ssl = { ca: caFile === undefined ? undefined : readCa(caFile), verifyIdentity };
    return { options: { ...base, ssl, ...socketNamedByIp(url) } };
  }

  const encrypted = { ...base, ssl: { rejectUnauthorized: false } };
  if (mode === 'REQUIRED') return { options: encrypted };
  if (mode === 'DISABLED' || ownSsl !== null || given.has('socketPath')) return { options: plain };
  return { options: encrypted, withoutTls: plain };
}
