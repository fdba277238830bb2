import { type Remote, SIGHTING_PATH } from '@nikhaar/contract';

const sent = new Set<string>();

/** While a remote's release is watched, says once that this visitor opened it, and once that its page `failed`. */
export function sendSighting(remote: Remote | undefined, failed?: string): void {
  if (!remote?.ticket) return;
  const { name, version, ticket } = remote;
  const kind = `${name} ${failed === undefined}`;
  if (sent.has(kind)) return;
  sent.add(kind);
  const query = new URLSearchParams({ name, version, ticket, ...(failed !== undefined && { failed }) });
  navigator.sendBeacon(`${SIGHTING_PATH}?${query}`);
}
