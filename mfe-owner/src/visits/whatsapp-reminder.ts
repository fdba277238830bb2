import type { Visit } from '@nikhaar/contract';
import { formatDate, formatTime } from '@nikhaar/shared-ui';

/** Opens WhatsApp with a reminder ready to send. Only a confirmed visit that is still to come has one. */
export function whatsAppReminder(visit: Visit, now: number): string | undefined {
  const { client_phone, client_name, status, date, items, salon } = visit;
  if (!client_phone || status !== 'confirmed' || Date.parse(date) <= now) return undefined;

  const services = items.map((item) => item.name).join(', ');
  const when = `${formatDate(date, 'EEE, d MMM')} at ${formatTime(date)}`;
  const text = `Hello ${client_name}, a reminder of your appointment at ${salon.name} on ${when}: ${services}. To change it, call ${salon.phone_display}.`;
  return `https://wa.me/${client_phone.replace('+', '')}?text=${encodeURIComponent(text)}`;
}
