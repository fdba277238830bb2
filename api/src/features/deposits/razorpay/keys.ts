import type { Knex } from 'knex';
import type { Config } from '../../../platform/config/config';
import { conflict, invalid } from '../../../platform/http/refusals';
import { seal, unseal } from '../../../platform/seal';
import { RazorpayKeysRow } from '../deposit-rows';
import { razorpayAway } from './away';
import { findLink, type Gateway, GatewayError } from './client';

const LIVE_URL = 'https://api.razorpay.com/v1';

/** Undefined on a site that cannot keep keys. A demo moves no real money, so it goes only to a stand-in. */
export function razorpayOf({
  encryptionKey,
  razorpayUrl,
  demo,
}: Config): { url: string; siteKey: string } | undefined {
  const url = razorpayUrl ?? (demo ? undefined : LIVE_URL);
  return url && encryptionKey ? { url, siteKey: encryptionKey } : undefined;
}

const placeOf = (salonId: number): string => `razorpay keys of salon ${salonId}`;

export async function gatewayOf(db: Knex, config: Config, salon_id: number): Promise<Gateway | undefined> {
  const site = razorpayOf(config);
  const keys = site && (await RazorpayKeysRow.query(db).findOne({ salon_id }));
  const secrets = keys && unseal(site.siteKey, placeOf(salon_id), keys.sealed);
  return secrets ? { ...JSON.parse(secrets), key_id: keys.key_id, url: site.url } : undefined;
}

/** A slip in the keys is found now, and not by the first customer. */
export async function tryAndSeal(
  config: Config,
  salonId: number,
  keys: Omit<Gateway, 'url'>,
): Promise<string> {
  const site = razorpayOf(config);
  if (!site) throw conflict('not_payable', 'This site is not set up for Razorpay');
  await findLink({ ...keys, url: site.url }, 'none').catch((error: unknown) => {
    if (!(error instanceof GatewayError && error.isRefusal)) throw razorpayAway();
    throw invalid('key_secret', 'Razorpay did not accept this key ID and secret');
  });
  const { key_secret, webhook_secret } = keys;
  return seal(site.siteKey, placeOf(salonId), JSON.stringify({ key_secret, webhook_secret }));
}
