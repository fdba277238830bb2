import { useState } from 'react';

/** One key for as long as a dialog is open, so that a second tap or a retry records nothing twice. */
export function useRequestKey(): { 'idempotency-key': string } {
  // `crypto.randomUUID` is missing on plain HTTP.
  const [key] = useState(() => crypto.getRandomValues(new Uint32Array(4)).join('-'));
  return { 'idempotency-key': key };
}
