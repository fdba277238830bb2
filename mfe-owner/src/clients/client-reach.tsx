import { getClientReach, PRODUCT_NAME, type SalonClient, setClientReach } from '@nikhaar/contract';
import { Checkbox } from '@nikhaar/shared-ui';
import { useChange } from '@nikhaar/shared-ui/dashboard';
import { apiQuery, useSendsCodes, useSendsWhatsApp } from '@nikhaar/shared-ui/data';
import { useQuery } from '@tanstack/react-query';
import type { ReactNode } from 'react';
import { Section } from '../kit/section';

/** What reaches a client's phone: the site's WhatsApp messages, and their own view of this record. */
export function ClientReach({ client: { id, phone_display } }: { client: SalonClient }): ReactNode {
  const sendsWhatsApp = useSendsWhatsApp();
  const isOffered = useSendsCodes() && phone_display !== null;
  const { data } = useQuery({ ...apiQuery(getClientReach, { params: { id } }), enabled: isOffered });
  const change = useChange(
    (write, body: { linked?: boolean; whatsapp_agreed?: boolean }) =>
      write(setClientReach, { params: { id }, body }),
    { done: { title: 'Client updated' }, failed: { title: 'Nothing was changed' } },
  );
  if (!isOffered || !data) return null;

  const shown = { ...data, ...(change.isPending && change.variables) };
  return (
    <Section title="On Their Phone">
      {sendsWhatsApp && (
        <Checkbox
          label={`They agreed to WhatsApp messages from ${PRODUCT_NAME}`}
          hint={
            data.whatsapp_stopped
              ? 'They have since replied STOP. Nothing goes until they send START.'
              : 'Ask them first. With Premium they then get confirmations, reminders and bills.'
          }
          checked={shown.whatsapp_agreed}
          onChange={({ target }) => change.mutate({ whatsapp_agreed: target.checked })}
        />
      )}
      <Checkbox
        label="Show their bookings and balances in their account"
        hint={`Whoever signs in with ${phone_display} sees them. Tick it when you know that this is them.`}
        checked={shown.linked}
        onChange={({ target }) => change.mutate({ linked: target.checked })}
      />
    </Section>
  );
}
