import type { OutboxStatus } from '@nikhaar/contract';
import type { Tone } from '@nikhaar/shared-ui';

export const OUTBOX_LOOKS: Record<OutboxStatus, { label: string; tone: Tone; means: string }> = {
  waiting: { label: 'Waiting', tone: 'warning', means: 'These are about to go, or will be tried again.' },
  sent: { label: 'Sent', tone: 'success', means: 'The mail server or the provider accepted these.' },
  kept: {
    label: 'Kept',
    tone: 'neutral',
    means: 'These were not sent: this is a demo, or no provider was set.',
  },
  failed: { label: 'Failed', tone: 'error', means: 'These were refused, or every attempt failed.' },
  withdrawn: { label: 'Withdrawn', tone: 'neutral', means: 'These were out of date before they could go.' },
};
