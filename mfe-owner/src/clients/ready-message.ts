import {
  birthdayIn,
  type Day,
  formatBirthday,
  formatDay,
  formatRupees,
  type ListedClient,
  type MessageReason,
  type MySalon,
  paths,
} from '@nikhaar/contract';
import { formatHeld } from '@nikhaar/shared-ui/salon';
import type { View } from './views';

/** Why this client is being written to: the reason that they are on the list, if it is true of them. */
export function reasonFor(client: ListedClient, { filters, sort }: View): MessageReason {
  if (filters.came_back === 'yes') return client.last_message?.came_back === 'visited' ? 'thanks' : 'general';
  if (client.due > 0 && (filters.min_due || sort === 'due')) return 'due';
  if (client.birthday && filters.birthday_within !== undefined) return 'birthday';
  if (client.next_expiry && (filters.expiring_within !== undefined || sort === 'expiring')) return 'expiring';
  return filters.not_seen_for && !client.open_visit_at ? 'lapsed' : 'general';
}

function birthdayWish(birthday: string, salon: string, today: Day): string {
  return birthdayIn(Number(today.slice(0, 4)), birthday) === today
    ? `happy birthday from all of us at ${salon}!`
    : `all of us at ${salon} wish you a happy birthday on ${formatBirthday(birthday)}.`;
}

function expiryNotice(
  { kind, name, left, expires_on }: NonNullable<ListedClient['next_expiry']>,
  salon: string,
): string {
  const rest = kind === 'membership' ? '' : `, and has ${formatHeld(kind, left)} left`;
  return `your ${name} at ${salon} is valid until ${formatDay(expires_on, 'd MMM yyyy')}${rest}.`;
}

/** It offers nothing, since only the salon can decide that. The sender can change it before it goes. */
export function readyMessage(
  client: ListedClient,
  reason: MessageReason,
  salon: MySalon,
  today: Day,
): string {
  const { name, phone_display } = salon;
  const toBook = salon.is_active
    ? `Book at ${location.origin}${paths.salon(salon.id)} or call ${phone_display}.`
    : `To book, call ${phone_display}.`;
  const bodies: Record<MessageReason, string> = {
    general: `this is ${name}.`,
    lapsed: `we have not seen you at ${name} for a while, and would love to have you back. ${toBook}`,
    birthday: `${client.birthday && birthdayWish(client.birthday, name, today)} ${toBook}`,
    due: `a gentle reminder from ${name} that ${formatRupees(client.due)} is due. For any question, call ${phone_display}.`,
    expiring: `${client.next_expiry && expiryNotice(client.next_expiry, name)} ${toBook}`,
    thanks: `thank you for coming back to ${name}. It was lovely to see you.`,
  };
  return `Hello ${client.name}, ${bodies[reason]}`;
}
