import type { OutboxRow } from './outbox-row';

export const TIMEOUT_MS = 20_000;

/** The provider has refused this very message, so trying again would not help. */
export class Refused extends Error {}

export type Send = (message: OutboxRow) => Promise<void>;
