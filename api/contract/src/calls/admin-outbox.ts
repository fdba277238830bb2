export const OUTBOX_STATUSES = ['waiting', 'sent', 'kept', 'failed', 'withdrawn'] as const;
export type OutboxStatus = (typeof OUTBOX_STATUSES)[number];
